"""Hints: which move to suggest, and the reason to give for it."""
