# One page to photocopy for a class, in book.pdf, and its answer sheet, in answers.pdf.
# `bookgen build --fresh` draws new puzzles for the next lesson.
id: sudoku-worksheet   # names the folder, which the long subtitle would otherwise do
title: Sudoku Worksheet
subtitle: Fill each row, column and box with the digits 1 to 9.

print: {trim: letter}   # or a4
style: {name_line: true}
front_matter: []

# For younger pupils, try size: 6 or size: 4, with symbols: shapes.
sections:
  - {difficulty: easy, count: 4, per_page: 4}

answers: {place: separate, per_page: 4}
