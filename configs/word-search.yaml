# 100 large-print word searches at 8.5 x 11 inches for KDP. Upload book.pdf and cover.pdf as they are.
title: Large Print Word Search
subtitle: Themed puzzles from easy to hard
# author: Your name
# isbn: Your own, if you are not taking KDP's free one

print: {printer: kdp, trim: 8.5x11in, paper: white, price: 9.99}   # `bookgen check` shows the royalty

# Every character is 16 pt or more, answers and page numbers included.
style: {theme: modern, large_print: true}

# No built-in theme is used twice. For your own words, give a section `from: lists.txt`.
sections:
  - {kind: wordsearch, difficulty: easy, size: 14, count: 30}
  - {kind: wordsearch, difficulty: medium, size: 15, count: 40}
  - {kind: wordsearch, difficulty: hard, size: 16, count: 30}

cover:
  color: "#1b5e4b"    # keep the quotes, or YAML reads the rest as a comment
  # image: front.jpg  # your own picture in place of a puzzle, at 300 dpi or more
  blurb: >
    Settle in with a pencil and a cup of tea. Each of these {count} puzzles has a page and a theme to itself,
    with big, bold letters that are kind to the eyes. They start gently and grow trickier as you go, and
    every answer is at the back.
