"""Cards, tables and winning lines in print."""
