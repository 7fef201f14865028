# Every family of puzzle in one 8.5 x 11 inch book for KDP. Upload book.pdf and cover.pdf as they are.
title: The Big Activity Book
subtitle: "{count} word, number and picture puzzles"
# author: Your name
# isbn: Your own, if you are not taking KDP's free one

print: {printer: kdp, trim: 8.5x11in, paper: white, price: 9.99}   # `bookgen check` shows the royalty

style: {theme: modern}

# The kinds take turns page by page, and grow harder together. Sections with one title share a line of the contents.
interleave: true

front_matter: [title, copyright, contents, how-to-play, levels]

sections:                   # take out any kind that you do not want
  - {kind: wordsearch, title: Word Search, difficulty: easy, count: 4, per_page: 1}
  - {kind: wordsearch, title: Word Search, difficulty: medium, count: 4, per_page: 1}
  - {kind: wordsearch, title: Word Search, difficulty: hard, count: 4, per_page: 1}

  - {kind: maze, title: Mazes, difficulty: easy, size: 16x20, count: 2}
  - {kind: maze, title: Mazes, difficulty: easy, shape: round, size: 16, count: 1}
  - {kind: maze, title: Mazes, difficulty: medium, size: 23x29, count: 2}
  - {kind: maze, title: Mazes, difficulty: medium, shape: round, size: 24, count: 1}
  - {kind: maze, title: Mazes, difficulty: medium, shape: hexagonal, size: 21, count: 1}
  - {kind: maze, title: Mazes, difficulty: hard, size: 32x40, count: 1}
  - {kind: maze, title: Mazes, difficulty: hard, shape: round, size: 34, count: 1}
  - {kind: maze, title: Mazes, difficulty: hard, shape: hexagonal, size: 31, count: 1}

  - {title: Sudoku, difficulty: easy, count: 12, per_page: 4}
  - {title: Sudoku, difficulty: medium, count: 12, per_page: 4}
  - {title: Sudoku, difficulty: hard, count: 12, per_page: 4}

  - {kind: crossword, title: Crosswords, count: 6, per_page: 1}      # from: clues.csv takes your own clues

  - {kind: fill-in, title: Fill-Ins, difficulty: easy, count: 2, per_page: 1}
  - {kind: fill-in, title: Fill-Ins, difficulty: medium, count: 2, per_page: 1}
  - {kind: fill-in, title: Fill-Ins, difficulty: hard, count: 2, per_page: 1}

  - {kind: calcudoku, title: Calcudoku, size: 5, difficulty: easy, count: 4, per_page: 4}
  - {kind: calcudoku, title: Calcudoku, size: 6, difficulty: medium, count: 4, per_page: 4}
  - {kind: calcudoku, title: Calcudoku, size: 7, difficulty: hard, count: 4, per_page: 4}

  - {kind: futoshiki, title: Futoshiki, size: 5, difficulty: easy, count: 4, per_page: 4}
  - {kind: futoshiki, title: Futoshiki, size: 6, difficulty: medium, count: 4, per_page: 4}
  - {kind: futoshiki, title: Futoshiki, size: 7, difficulty: hard, count: 4, per_page: 4}

  - {kind: kakuro, title: Kakuro, size: 8, difficulty: easy, count: 4, per_page: 4}
  - {kind: kakuro, title: Kakuro, size: 10, difficulty: medium, count: 2, per_page: 2}
  - {kind: kakuro, title: Kakuro, size: 10, difficulty: hard, count: 2, per_page: 2}

  - {kind: match3, title: Match Three, count: 12, per_page: 4}
  - {kind: klondike, title: Solitaire, count: 3}                     # or kind: freecell

answers: {per_page: 9}

cover:
  color: "#0b5c7a"    # keep the quotes, or YAML reads the rest as a comment
  blurb: >
    Turn the page and try something new. Hunt for words, thread a maze, fill a crossword, then sharpen your
    pencil for the number puzzles. They start gently and grow harder as you go, every kind has its rules at the
    front, and every answer is at the back.
