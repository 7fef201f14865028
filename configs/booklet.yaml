# A folded A5 booklet. Print booklet.pdf on both sides of A4 at actual size, fold the stack and staple it.
title: Pocket Sudoku
subtitle: "{count} puzzles for the journey"
# author: Your name

print:
  trim: a5        # half-letter makes a booklet from letter paper
  booklet: true
  flip: short     # as in your print dialog; if the backs come out upside down, write long

front_matter: [title, how-to-play, levels]   # `rules` would also teach every technique, on several more pages

sections:
  - {difficulty: easy, count: 8, per_page: 2}
  - {difficulty: medium, count: 8, per_page: 2}
  - {difficulty: hard, count: 6, per_page: 2}

# The pages are made up to a multiple of four, and no answer lands on the back.
answers: {place: back, per_page: 12}
