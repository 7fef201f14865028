"""Match-3 boards: find every swap, find the best one, or clear the board.

tile       a letter from ``A``; tiles with one letter are of one kind
line       three or more tiles of one kind, side by side in a row or a column
swap       two neighbouring tiles change places, which is legal only if it makes a line
wave       every line vanishes at once, and the tiles above fall; nothing refills
cascade    the waves that follow from one swap
"""
