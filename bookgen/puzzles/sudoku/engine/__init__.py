"""The compiled searches that fill, dig and solve grids. Importing any of them loads Numba."""
