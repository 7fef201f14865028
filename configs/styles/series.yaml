# The house style of a series. Each volume extends it, and adds its number and its sections.
series: {name: Coffee Break}
title: "{series} Sudoku"
subtitle: Easy to hard
# author: Your name
# logo: logo.png

print: {printer: kdp, trim: 6x9in, paper: cream, price: 9.99}   # `bookgen check` shows the royalty
style: {theme: classic}

formats:                     # each goes into a folder of its name, with its own cover
  hardcover:
    print: {binding: hardcover, price: 17.99}

answers: {place: back, per_page: 12}

back_matter:
  - title: Enjoyed it?
    text: A short review helps other solvers to find {series}. Thank you!
    # qr: https://example.com/review
  - also-in-series           # the other volumes in the output folder

cover:
  color: "#5b2a1e"           # keep the quotes, or YAML reads the rest as a comment
  # background: front.jpg    # your own art behind the title, at 300 dpi or more
  blurb: >
    Pour a cup and pick up a pencil. The {count} puzzles of this volume start gently and grow harder page by
    page, and none of them is in any other book of the series.

exports: [listing]           # pictures of the cover and some pages, for the book's page in a store
