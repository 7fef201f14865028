"""The models of the spec's keys, below its top level."""
