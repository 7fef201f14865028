"""The search that counts solutions and fills grids, for any shape and any constraint."""
