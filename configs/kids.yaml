# A first Sudoku book: shapes before digits, small grids before large ones, and big cells throughout.

title: My First Sudoku
subtitle: "{count} puzzles with shapes, letters and numbers"
# author: Your name

print:
  printer: home             # or kdp, ingramspark, lulu
  trim: letter              # or a4

style:
  theme: playful
  color: true               # false prints the shapes in black

front_matter: [title, contents, rules]

sections:
  # symbols: shapes, letters or digits (the default). Shapes come with a key below each grid.
  - {title: Four Shapes, size: 4, symbols: shapes, difficulty: beginner, count: 12, per_page: 4}
  - {title: One to Four, size: 4, difficulty: easy, count: 12, per_page: 6}
  - {title: Six Shapes, size: 6, symbols: shapes, difficulty: beginner, count: 8, per_page: 4}
  - {title: A to F, size: 6, symbols: letters, difficulty: beginner, count: 8, per_page: 4}
  - {title: One to Six, size: 6, difficulty: easy, count: 12, per_page: 4}
  - {title: The Big Grid, difficulty: beginner, count: 8, per_page: 2}

answers:
  place: back               # `separate` keeps them in a file of their own, for a parent or teacher

# exports: [html]           # the same puzzles as a game for a tablet
