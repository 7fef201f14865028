"""Figures and pages as files."""
