"""What a kind of puzzle supplies, and the registry of kinds."""
