"""A printed page as plain values, and the tools that readers share. Nothing here knows how it was drawn."""
