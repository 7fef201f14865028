"""The user's own pictures and PDF pages: read, measured and fitted to their places."""
