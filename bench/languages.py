"""Times a later visit in a language against one in English, side by side: `python -m bench.languages ru`."""

import tempfile
from typing import Annotated

import typer
from playwright.sync_api import sync_playwright

from bench.startup import Profile, Timing, ratios
from bench.storage import stored_games
from game.site.build import build_release
from game.storage.fields import encode
from tools.hosting import hosted


def main(language: str, rounds: Annotated[int, typer.Option(min=1)] = 7) -> None:
    """Print the median ratio of the times to playable, and the bytes of a first visit."""
    files, times = build_release(), {tag: list[Timing]() for tag in (language, "en-GB")}
    if not any(name.startswith(f"app/{language}-") for name in files):
        raise typer.BadParameter(f"The game does not speak {language}.")
    with (
        hosted(files, compress=True) as host,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
    ):
        visitor = Profile(playwright.chromium, profile, host)
        visitor.visit()
        print(f"First visit, with every language stored: {sum(size for _, size in host.sent) / 1e6:.2f} MB")
        for turn in range(rounds):
            for tag in sorted(times, reverse=bool(turn % 2)):  # Whichever comes second finds warmer caches.
                visitor.store(
                    stored_games(0) | {"demon:setting:language": encode({"saved": 1, "value": tag})}
                )
                times[tag].append(visitor.visit())
    print(f"{language} against English: {ratios(*times.values())}")


if __name__ == "__main__":
    typer.run(main)
