"""What this search has in common with a kind's faster one."""

IN_ORDER, AT_RANDOM, LIKE_SOLUTION = range(3)
"""Which digit a guess tries first. A second solution is usually close to the known one."""

UNDECIDED = -1
"""In place of a count of solutions, when the budget of guesses ran out."""

LARGEST_ORBIT = 4
"""More cells than this are blanked only in a dig's first step, which need not be judged exactly."""
