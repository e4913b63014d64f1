"""The search that sees every card, and decides whether a position can be won."""
