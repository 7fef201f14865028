# A first puzzle book: shapes before digits, small grids before large ones, and big cells throughout.

title: My First Puzzle Book
subtitle: "{count} mazes, word searches and Sudoku"
# author: Your name

print:
  printer: home             # or kdp, ingramspark, lulu
  trim: letter              # or a4

style:
  theme: playful
  color: true               # false prints the shapes in black

front_matter: [title, contents, rules]

sections:
  # A maze is square, round or hexagonal. `mask: cat.png` gives it the shape of your own picture.
  - {title: First Mazes, kind: maze, difficulty: beginner, count: 8, per_page: 4}
  # symbols: shapes, letters or digits (the default). Shapes come with a key below each grid.
  - {title: Four Shapes, size: 4, symbols: shapes, difficulty: beginner, count: 12, per_page: 4}
  - {title: Find the Words, kind: wordsearch, difficulty: beginner, count: 4, per_page: 1, themes: [pets, fruit, on the farm, bedtime]}
  - {title: One to Four, size: 4, difficulty: easy, count: 12, per_page: 6}
  - {title: Round and Round, kind: maze, shape: round, difficulty: easy, size: 12, count: 4}
  - {title: Six Shapes, size: 6, symbols: shapes, difficulty: beginner, count: 8, per_page: 4}
  - {title: Honeycombs, kind: maze, shape: hexagonal, difficulty: medium, size: 13, count: 4, per_page: 1}
  - {title: A to F, size: 6, symbols: letters, difficulty: beginner, count: 8, per_page: 4}
  - {title: Word Hunt, kind: wordsearch, difficulty: easy, count: 4, per_page: 1, themes: [safari, space, pirates, the circus]}
  - {title: One to Six, size: 6, difficulty: easy, count: 12, per_page: 4}
  - {title: The Big Grid, difficulty: beginner, count: 6, per_page: 2}

answers:
  place: back               # `separate` keeps them in a file of their own, for a parent or teacher

# exports: [html]           # the same puzzles as a game for a tablet
