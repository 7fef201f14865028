# One page to photocopy for a class, in book.pdf, and its answer sheet, in answers.pdf.
# `bookgen build --fresh` draws new puzzles for the next lesson.
title: Sudoku Worksheet

print: {trim: letter}   # or a4
front_matter: []

# For younger pupils, try size: 6 or size: 4, with symbols: shapes.
sections:
  - {difficulty: easy, count: 4, per_page: 4}

answers: {place: separate, per_page: 4}
