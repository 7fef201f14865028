"""The parts of a page, and the pages of a volume."""
