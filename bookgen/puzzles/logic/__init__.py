"""What the kinds share in which digits are written into cells, by a ladder of techniques."""
