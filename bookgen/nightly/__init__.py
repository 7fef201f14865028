"""Unattended runs: dated books, their reports, and entries for schedulers."""
