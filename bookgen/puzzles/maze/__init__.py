"""Mazes: square, round or hexagonal, whole or cut to a silhouette.

grid       the cells, and the sides between them
passage    a side with no wall; the passages form a tree, so one route joins any two cells
door       a gap in the outer wall: the entrance at the top, the exit at the bottom
fork       a wrong turn off the route that runs deep enough to mislead
waste      the cells off the route that a walker enters, who always tries first the turn nearest the goal
"""
