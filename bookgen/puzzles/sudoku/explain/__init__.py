"""Steps, hints and lessons in plain words."""
