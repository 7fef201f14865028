# A paperback of the number puzzles from the shelf beside Sudoku, with lessons, hints and a cover.

title: Logic Break
subtitle: "{count} Calcudoku, Futoshiki and Kakuro puzzles"
# author: Your name

print:
  printer: kdp
  trim: 6x9in

style:
  theme: modern             # or classic, playful

sections:                   # each kind also has difficulty: expert
  - {kind: calcudoku, size: 5, difficulty: easy, count: 12}     # operations: [add, subtract] limits them
  - {kind: calcudoku, size: 6, difficulty: medium, count: 12}
  - {kind: calcudoku, size: 7, difficulty: hard, count: 12}
  - {kind: futoshiki, size: 5, difficulty: easy, count: 12}
  - {kind: futoshiki, size: 6, difficulty: medium, count: 12}
  - {kind: futoshiki, size: 7, difficulty: hard, count: 12}
  - {kind: kakuro, size: 8, difficulty: easy, count: 22}        # the clue border counts
  - {kind: kakuro, size: 10, difficulty: medium, count: 18}
  - {kind: kakuro, size: 10x14, difficulty: hard, count: 8}     # width by height

hints: true

cover:
  blurb: >-
    Three kinds of number puzzle for anyone who enjoys Sudoku. Each climbs from easy to hard, and
    illustrated lessons teach every technique that you will need.
