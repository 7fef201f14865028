"""``book.html``: the page, its data and its scripts."""
