"""The player's result at a deal, beside a friend's if there is one."""

from collections.abc import Callable

from game.play.friends import standing
from game.storage.reviews_and_scores import Rival, Score
from game.text import formats
from game.text import friends as words
from game.web.dom import Element, el


def scorecard(heading: str, own: Score | None, rival: Rival | None) -> Element:
    if rival is None:
        return el("section.plaque", el("h3", heading), *(_alone(own) if own else ()))
    scores = own, rival.score
    ahead, ground = standing(own, rival.score) if own else (False, None)
    winner = None if ground is None else 0 if ahead else 1

    def line(label: str, figure: Callable[[Score], str], *grounds: str) -> Element:
        cells = [
            el("td" + ".decides" * (side == winner and ground in grounds), figure(score) if score else "–")
            for side, score in enumerate(scores)
        ]
        return el("tr", el("th", label, scope="row"), *cells)

    names = words.YOU(), el("bdi", rival.name, translate="no") if rival.name else words.FRIEND()
    heads = [el("th" + ".winner" * (side == winner), name, scope="col") for side, name in enumerate(names)]
    rows = (
        line(words.CARDS(), lambda score: str(score.placed), "cards"),
        line(words.HELP(), lambda score: words.AIDS[score.aid](), "attempt", "help"),
        line(words.MOVES(), lambda score: formats.in_use.number(score.moves), "moves"),
        line(words.TIME(), lambda score: formats.clock(score.seconds), "time"),
    )
    return el(
        "section.plaque",
        el("h3", heading),
        el("table.versus", el("thead", el("tr", el("td"), *heads)), el("tbody", *rows)),
        el("p.verdict", words.verdict(words.Comparison(ahead, ground)) if own else words.NOT_YET()),
    )


def _alone(score: Score) -> list[Element]:
    """The player's result by itself, as a friend will see it."""
    pips = (el("i" + ".up" * (pip < score.placed // 4)) for pip in range(13))
    return [el("div.pips", *pips, aria_hidden="true"), el("p.verdict", words.result(score))]
