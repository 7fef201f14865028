"""The spec: its models, and reading it from YAML with problems that name their line."""
