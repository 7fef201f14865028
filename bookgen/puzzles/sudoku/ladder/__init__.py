"""The solving techniques, compiled, and the climb that rates a puzzle with them.

candidate  a digit that an empty cell may still hold; counted from 0 here, so it is its own bit number
slot       a cell's place in a house
spots      the slots of a house where a digit is still a candidate
watcher    a candidate that sees every cell of a pattern that may hold the same digit
finder     `find(tables, board, unit, option)`: makes one step of a technique in one house, digit or
           cage, and returns the tenths that this form adds to its rating, or `NOTHING`
"""
