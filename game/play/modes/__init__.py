"""What can be done at the table: playing, reviewing, watching a replay, an exercise and the guided start.

Each is a subclass of `game.play.effects.Mode`.
"""
