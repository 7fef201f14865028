"""The techniques that hold in any Latin square, compiled.

candidate     a digit that an empty cell may still hold; counted from 0 here, so it is its own bit number
slot          a cell's place in a house
spots         the slots of a house where a digit is still a candidate
common peers  the cells that see every cell of a pattern that may hold a digit
finder        `find(tables, state, unit, options)`: makes one step of a technique in one house, digit or
              cage, and says whether it did. A larger form of the pattern sets `state.extra`.
"""
