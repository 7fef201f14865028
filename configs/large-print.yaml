# 300 large-print puzzles at 8.5 x 11 inches for KDP. Upload book.pdf and cover.pdf as they are.
title: Large Print Sudoku
subtitle: Easy to hard, two puzzles a page
# author: Your name
# isbn: Your own, if you are not taking KDP's free one

print: {printer: kdp, trim: 8.5x11in, paper: white, price: 11.99}   # `bookgen check` shows the royalty

# Every character is 16 pt or more, answers and page numbers included.
style: {theme: classic, large_print: true}

sections:
  - {difficulty: easy, count: 100, per_page: 2}
  - {difficulty: medium, count: 100, per_page: 2}
  - {difficulty: hard, count: 100, per_page: 2}

# Printing is paid by the page: one puzzle a page has larger cells, and needs a higher price.
answers: {place: back, per_page: 6}

cover:
  color: "#1d3557"    # keep the quotes, or YAML reads the rest as a comment
  # background: front.jpg  # your own art under the title, at 300 dpi or more
  blurb: >
    Put the magnifying glass away. Each of these {count} puzzles has half a page to itself, with bold digits and
    plenty of room for pencil marks. They start gently and grow harder as you go, and logic alone will solve
    every one.
