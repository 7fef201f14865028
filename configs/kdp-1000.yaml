# 1,000 puzzles in rising levels at 8.5 x 11 inches for KDP. Upload book.pdf and cover.pdf as they are.
title: The Big Sudoku Book
subtitle: Five levels, from beginner to expert
# author: Your name
# isbn: Your own, if you are not taking KDP's free one

print: {printer: kdp, trim: 8.5x11in, paper: white, price: 11.99}   # `bookgen check` shows the royalty
style: {theme: modern}   # or classic, or playful

# Within each level, the puzzles rise in effort. 198 fill their pages, and leave no blank one before the next level.
sections:
  - {difficulty: beginner, count: 198, per_page: 6}
  - {difficulty: easy, count: 198, per_page: 6}
  - {difficulty: medium, count: 198, per_page: 6}
  - {difficulty: hard, count: 198, per_page: 6}
  - {difficulty: expert, count: 208, per_page: 6}

# Printing is paid by the page: four puzzles a page have larger cells, and need a higher price.
answers: {place: back, per_page: 12}

cover:
  color: "#00657a"    # keep the quotes, or YAML reads the rest as a comment
  # background: front.jpg  # your own art under the title, at 300 dpi or more
  blurb: >
    From your first grid to patterns that will keep you up at night. These {count} puzzles are graded by the
    reasoning that they need, not by their number of clues, so each level is a true step up from the last.
    You will never have to guess.
