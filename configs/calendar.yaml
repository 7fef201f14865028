# A puzzle for every day of a year, as a paperback. Each answer stands under the next day's puzzle.

id: sudoku-a-day-2027
title: A Sudoku a Day 2027
subtitle: "{count} puzzles that get harder through the week"
language: en                # the dates are written in this language: en, de, es, fr or zh

calendar: {from: 2027-01-01, until: 2027-12-31}

print: {printer: kdp, trim: 6x9in}
style: {theme: modern}

sections:                   # a count is for one day, and a section with no `days` is printed every day
  - {difficulty: easy, count: 1, days: [mon, tue]}
  - {difficulty: medium, count: 1, days: [wed, thu, fri]}
  - {difficulty: hard, count: 1, days: [sat]}
  - {difficulty: expert, count: 1, days: [sun]}

answers: {place: next}      # or back, or section for the end of each month
cover: true
