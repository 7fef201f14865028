"""Crosswords and fill-ins: words that cross in an open grid.

entry      a word in its place, across or down
starter    an entry of a fill-in that is printed in the grid
fitting    a way to give every place of a fill-in a word of its list, each used once
"""
