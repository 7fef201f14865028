"""PDF, through reportlab."""
