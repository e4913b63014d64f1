"""Checks what the coach says against the engine. The tests and `python -m bench.coach_claims` use it.

A checker is given the English words that a player reads, and shares no code with what produced them.
"""
