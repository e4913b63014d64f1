"""`python -m game.cli` is the `demon` command."""

from game.cli.app import app

if __name__ == "__main__":
    app(prog_name="demon")
