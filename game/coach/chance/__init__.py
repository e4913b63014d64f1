"""The chance of a win, estimated from the cards seen so far."""
