"""The modes of the table: a game, a review, a replay, an exercise and the tutorial."""
