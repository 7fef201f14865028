"""Making puzzles: a layout, then digits whose sums the ladder can solve. These modules load Numba."""
