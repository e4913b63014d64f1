"""The `demon` command."""
