"""The review of a game: its graph, its mistakes and the move that lost it."""
