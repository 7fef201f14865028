"""Crosswords and fill-ins on the page."""
