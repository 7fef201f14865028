# 1,000 puzzles in rising levels at 6 x 9 inches for KDP. Upload book.pdf and cover.pdf as they are.
title: The Big Sudoku Book
subtitle: Five levels, from beginner to expert
# author: Your name
# isbn: Your own, if you are not taking KDP's free one

print: {printer: kdp, trim: 6x9in, paper: white}   # cream paper makes a wider spine
style: {theme: modern}                             # or classic, or playful

# Within each level, the puzzles rise in effort.
sections:
  - {difficulty: beginner, count: 200, per_page: 2}
  - {difficulty: easy, count: 200, per_page: 2}
  - {difficulty: medium, count: 200, per_page: 2}
  - {difficulty: hard, count: 200, per_page: 2}
  - {difficulty: expert, count: 200, per_page: 2}

# Printing is paid by the page: `bookgen check` shows what another density would save.
answers: {place: back, per_page: 12}

cover:
  color: "#00657a"    # keep the quotes, or YAML reads the rest as a comment
  # image: front.jpg  # your own picture in place of a puzzle, at 300 dpi or more
  blurb: >
    From your first grid to patterns that will keep you up at night. These {count} puzzles are graded by the
    reasoning that they need, not by their number of clues, so each level is a true step up from the last.
    You will never have to guess.
