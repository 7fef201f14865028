# Every variant and the large grids, in one book for an office printer.
# Variants combine, as in [jigsaw, diagonal]. `bookgen check` says so if a mix or a level cannot be made.

title: Sudoku Variety
subtitle: "{count} puzzles with a twist"
# author: Your name

print:
  printer: home             # or kdp, ingramspark, lulu
  trim: letter              # or a4; a samurai needs a large page

style:
  theme: modern             # or classic, playful

sections:                   # the rules pages explain just the sizes and variants listed here
  - {variants: [diagonal], difficulty: medium, count: 8}          # both long diagonals hold every digit
  - {variants: [hyper], difficulty: medium, count: 8}             # four extra shaded windows
  - {variants: [disjoint], difficulty: medium, count: 8}          # the same place in each box is a group
  - {variants: [jigsaw], difficulty: medium, count: 8}            # irregular regions replace the boxes
  - {variants: [jigsaw, diagonal], difficulty: hard, count: 4}
  - {variants: [killer], size: 6, difficulty: easy, count: 12}    # cages with sums
  - {variants: [killer], difficulty: medium, count: 8}            # from medium up, no digits are given
  - {size: 12, difficulty: easy, count: 2}                        # 1 to 9, then A to C
  - {size: 16, difficulty: easy, count: 2}                        # 1 to 9, then A to G
  - {variants: [samurai], difficulty: medium, count: 2}           # five grids on a full page

hints: true

# exports: [html]           # the same puzzles as a game for a browser
