"""The cover: its sheet, its three panels, and what a theme decides about it."""
