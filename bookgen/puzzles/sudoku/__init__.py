"""Sudoku of every size and variant, on one engine.

cell       a position, numbered row by row from 0: its index in `givens`
digit      1 to size; bit `digit - 1` of a candidate mask
house      cells that hold every digit once: a row, column, box, region, diagonal, window or group
peers      the cells that share a house or a cage with a cell
cage       cells with a sum and no repeated digit
givens     the digits printed in the puzzle, also called clues
"""
