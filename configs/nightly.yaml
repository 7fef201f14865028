# A small dated book every night, which gets harder through the week.
#   bookgen batch FILE                            makes tonight's, in output/<id>-<date>/
#   bookgen batch FILE --site                     also keeps a website there, with an archive and a feed
#   bookgen schedule FILE --at 03:00 --for cron   prints the scheduler's entry

id: daily-sudoku            # each night's date is added to it
title: Daily Sudoku
subtitle: "{date}"
language: en                # the date is written in this language: en, de, es, fr or zh

print: {trim: a4}
style: {theme: modern, times: true}
front_matter: []

sections:                   # a section with no `days` is printed every night
  - {title: Warm-up, difficulty: easy, count: 4, per_page: 4}
  - {title: Challenge, difficulty: medium, count: 4, per_page: 4, days: [mon, tue, wed]}
  - {title: Challenge, difficulty: hard, count: 4, per_page: 4, days: [thu, fri]}
  - {title: Challenge, difficulty: expert, count: 4, per_page: 4, days: [sat, sun]}

answers: {place: next}      # each night prints the answers of the night before
numbering: continue         # and runs on from its last number
exports: [html]             # a playable copy for a website
