"""Solving, in compiled code. Importing any of these modules loads Numba.

cell         a position, numbered row by row from 0, the clue border included
run          the white cells that a clue adds up. The journal calls it a house
combination  a set of different digits with a run's length and sum, as a mask with bit `digit - 1`
"""
