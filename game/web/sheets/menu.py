"""Everything that is not needed for a quick game."""

from functools import partial

from game.play.table import Table
from game.web import pwa
from game.web.dom import Element, el
from game.web.sheets import backup, how_to_play, keys, settings, share, statistics
from game.web.sheets.frame import closing, present
from game.web.sheets.widgets import group, row


def show(table: Table) -> None:
    back, game = partial(show, table), table.presenter.game
    playing = game.outcome == "playing"
    may_peek = not (game.rules.stakes and playing)

    def content() -> list[Element | None]:
        review = closing(partial(table.reviewing.open, game))
        purpose = "Where did it go wrong?" + " Counts as help" * playing
        return [
            group(
                row("flag", "Can I still win?", closing(table.coaching.can_i_win), "Counts as help")
                if may_peek and playing
                else None,
                row("lens", "Review this game", review, purpose) if may_peek else None,
                row("share", "Share", partial(share.show, table, back)),
            ),
            group(
                row("chart", "Statistics", partial(statistics.show, table, back)),
                row("sliders", "Settings", partial(settings.show, table, back)),
                row("save", "Backup", partial(backup.show, table, back)),
                row("new", "Install", closing(pwa.install), "Play offline from your home screen")
                if pwa.installable()
                else None,
            ),
            group(
                row("book", "How to play", partial(how_to_play.show, table, back)),
                row("keys", "Keyboard shortcuts", partial(keys.show, table, back)),
            ),
            el(
                "p.note.centred",
                "Nothing leaves your device. ",
                el("a", "Credits and licences", href="licences.txt", target="_blank"),
            ),
        ]

    present("Menu", content)
