"""Where everything goes on the page: geometry as plain values, with no I/O."""
