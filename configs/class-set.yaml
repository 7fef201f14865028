# A different sheet for every pupil, all equally hard, in book.pdf. The key is in answers.pdf.
# `bookgen build --fresh` draws new puzzles for the next lesson.
id: class-set
title: Sudoku Practice
subtitle: Fill each row, column and box with the digits 1 to 6.

copies: 30              # or a file with a name on each line, such as class.txt

print: {trim: letter}   # or a4
style:
  name_line: true
  caption: "{number}"   # hides the level; "{number} {level}" shows it

sections:               # a count is for one sheet
  - {size: 6, difficulty: easy, count: 2}
  - {size: 6, difficulty: medium, count: 2}

answers: {place: separate, per_page: 24}   # up to 30; with 24, each row of the key is one pupil's sheet
