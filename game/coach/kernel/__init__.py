"""The no-peek search and its networks in C, and the class that calls their compiled module."""
