"""From YAML to a valid spec, or to problems that name their line."""
