"""Explains why a line of play fails, for the review and for Learn."""
