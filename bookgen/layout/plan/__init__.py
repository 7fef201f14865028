"""What follows from the spec alone: densities, page numbers and the printers' rules."""
