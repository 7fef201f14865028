"""All that a kind on a plain Latin square, with no boxes, need not write for itself."""
