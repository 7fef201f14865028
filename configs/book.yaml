# A puzzle book for an office printer. Only `title` and `sections` are required.
#   bookgen check FILE      shows the pages and cell sizes
#   bookgen preview FILE    makes a picture of each kind of page
#   bookgen build FILE      makes output/<id>/book.pdf

title: Sunday Sudoku
subtitle: "{count} puzzles, from beginner to expert"
# author: Your name
# id: sunday-sudoku         # the book's folder; by default, made from the title and subtitle
# seed: 2027                # by default, drawn at random and kept in the edition

print:
  printer: home             # or kdp, ingramspark, lulu
  trim: letter              # or a4, a5, 6x9in, 148x210mm ...

style:
  theme: classic            # or modern, playful
  color: false

sections:                   # in book order; leave per_page out for a comfortable size
  - {difficulty: beginner, count: 20, per_page: 4}
  - {difficulty: easy, count: 32, per_page: 4}
  - {difficulty: medium, count: 32, per_page: 4}
  - {difficulty: hard, count: 20, per_page: 4}
  - {difficulty: expert, count: 12, per_page: 4}

  # Bonus pages. Every deal can be won, and the answers show how.
  - {kind: klondike, draw: 3, count: 2}
  - {kind: freecell, count: 2}
  - {kind: match3, mode: swaps, count: 2}

hints: true

answers:
  place: back               # or section, separate, none
  # per_page: 6

# exports: [html, csv, svg, png]
