# One volume of a series for KDP, as a paperback and a hardcover with the same puzzles.
# For the next one, copy this file and change `volume`. Volumes in one output folder share no puzzle.
extends: styles/series.yaml   # what all volumes have in common

series: {volume: 1}
# isbn: The paperback's, if you are not taking KDP's free one

sections:
  - {difficulty: easy, count: 100}
  - {difficulty: medium, count: 100}
  - {difficulty: hard, count: 100}

# formats:
#   hardcover: {isbn: The hardcover's own}
