"""The `demon` command, the site builder and the local server."""
