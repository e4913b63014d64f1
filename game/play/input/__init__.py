"""Turns fingers and keys into taps, drags and moves."""
