# A book of number puzzles from the shelf beside Sudoku, with lessons and hints.

title: Logic Break
subtitle: "{count} number puzzles, from easy to expert"

print:
  printer: kdp
  trim: 6x9in

style:
  theme: modern

sections:
  - {kind: calcudoku, size: 5, difficulty: easy, count: 12}     # operations: [add, subtract] limits them
  - {kind: calcudoku, size: 6, difficulty: medium, count: 16}
  - {kind: calcudoku, size: 7, difficulty: hard, count: 12}
  - {kind: calcudoku, size: 9, difficulty: expert, count: 4}
  - {kind: futoshiki, size: 5, difficulty: easy, count: 12}
  - {kind: futoshiki, size: 6, difficulty: medium, count: 16}
  - {kind: futoshiki, size: 7, difficulty: hard, count: 12}
  - {kind: futoshiki, size: 7, difficulty: expert, count: 4}
  - {kind: kakuro, size: 8, difficulty: easy, count: 12}        # the clue border counts
  - {kind: kakuro, size: 10, difficulty: medium, count: 12}
  - {kind: kakuro, size: 10x14, difficulty: hard, count: 6}     # width by height
  - {kind: kakuro, size: 10x14, difficulty: expert, count: 2}

hints: true
