"""The flow from a spec to a published book, and the jobs that stream puzzles."""
