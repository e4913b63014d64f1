"""Checks every sentence of the hints and reviews of simulated games: `python -m bench.coach_claims`."""

from collections import Counter

import typer

from tools.claims.games import check_game, nth_game


def check(games: int = 1_000, first: int = 0) -> None:
    """Play and review the games, and count the sentences of each kind. The status is 1 if any is false."""
    checked: Counter[str] = Counter()
    failures = 0
    for index in range(first, first + games):
        rules, number, player = nth_game(index)
        try:
            checked.update(check_game(rules, number, player))
        except AssertionError as error:
            failures += 1
            print(f"Game {index} ({rules}, deal {number}, {player}): {error}", flush=True)
    for template, count in checked.most_common():
        print(f"{count:8,}  {template}")
    undecided = sum(count for template, count in checked.items() if template.startswith("undecided"))
    print(f"{checked.total():,} sentences, of which {undecided:,} were too hard to check to the end.")
    print(f"{failures} of {games:,} games had a false sentence.")
    raise typer.Exit(bool(failures))


if __name__ == "__main__":
    typer.run(check)
