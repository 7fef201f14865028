"""What every drawing is made of: marks, text, fonts and shapes."""
