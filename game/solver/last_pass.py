"""A quick proof of loss for the last pass when drawing one card at a time.

With no redeal every card of the talon matters, so this relaxation keeps them all and eases the columns
instead. Runs always slide, a space takes anything, and only the *number* of bottom cards in each class is
kept. Where no card is waiting to fill a space, columns are always joined, as a space could part them again.

Every step then makes progress, so the search is depth-first. Each loss comes back with its *cause*: the
cards whose whereabouts it depended on, and the places to build that were *missed*. The first lets one proof
stand for many states, and the second shows when other steps need not be tried. Most losses are seen early, by
waste_bound.py. docs/design/solver.md has the arguments.
"""

from typing import NamedTuple

from game.solver.bits import DECK, each
from game.solver.columns import BOTTOMS, IN_EVERY_LINK, RESERVE, TABLE, UNLINKED, UP, columns_under
from game.solver.model import Model, State
from game.solver.waste_bound import Burial

_STATES_A_NODE = 2  # about what fits in the time of one node of the real search

# A *board* is a key of the model with `tops` in place of the cards on the columns, counts for bottoms, and:
_SPACES = 156  # how many there are
_DRAWN = 159  # how many cards of the talon have left the stock
_SPACE = 1 << _SPACES
_ANY_SPACE = 7 * _SPACE

# A *cause* has the cards that mattered in its lowest bits, and:
_MISSED = 52  # a card of each class that was needed uncovered, and was not
_LOST = 1 << 110  # always, so that no cause is 0, which stands for a win


class _Play(NamedTuple):
    """What each way of playing a card adds to a board."""

    card: int
    up: int
    built: int
    into_space: int
    as_place: int  # its class, in a cause
    parents: int  # the class that it is built on, in a cause


class _OutOfEffortError(Exception):
    pass


class LastPass:
    """Places in the talon count from 1. The top of the waste is the last card up to `top` not yet played."""

    def __init__(self, model: Model) -> None:
        self.model = model
        columns = columns_under(model.rules.build, True)
        self.view, self.ready = columns.view, model.building.ready
        self.reserve, self.unit, self.twins = model.reserve, columns.unit, model.building.twins
        self.fills_forced = model.rules.spaces != "free"
        self.order = order = (0, *model.root[2])
        self.onward = [_LOST + sum(order[place:]) for place in range(len(order))]
        self.so_far = [sum(order[: place + 1]) for place in range(len(order))]
        self.places = {bit: place for place, bit in enumerate(order)}
        # Its tables rest on knowing the whole stock, which earlier passes would thin out.
        self.burial = Burial(model) if model.on_last_pass else None
        # A waste that is too deep depends on all of it, and a spare place anywhere might have saved it.
        self.too_deep = [_LOST + cards + (DECK << _MISSED) for cards in self.so_far]
        self.plays = {bit: self._play(bit) for bit in self.twins}
        self.stock = [(*enumerate(order),)[drawn + 1 :] for drawn in range(len(order))]
        # For each board, the causes of its losses, each with those of its cards that were on the columns.
        self.lost: dict[int, tuple[tuple[int, int], ...]] = {}
        # For each board and table that is won, the links that would get in the way of that win.
        self.won: dict[tuple[int, int], int] = {}
        self.judged: dict[tuple[int, int], int] = {}  # the same for real states, in any arrangement
        self.tangles = self.up_next = 0  # those of the latest win, and its foundations
        self.hopes: set[int] = set()  # the keys along every win, without their bottoms and links
        self.proofs = self.left = 0

    def _play(self, bit: int) -> _Play:
        first = self.unit[bit]
        own, parents = self.twins[bit] << _MISSED, self.twins[bit] << _MISSED + 4
        return _Play(bit, bit << UP, first - (first << 4), first + (first << BOTTOMS) - _SPACE, own, parents)

    def size(self) -> int:
        """The memory in use, in states of the real search."""
        wastes = len(self.burial.wastes) if self.burial else 0
        return (self.proofs + len(self.won) + len(self.judged) + len(self.hopes)) // 2 + wastes

    def judge(self, state: State, effort: int) -> tuple[bool | None, int]:
        """Whether the real state is won here, or None if `effort` states do not tell; and the nodes used.

        Giving up wastes little, because whatever was finished stays known.
        """
        key, tops, talon, cursor, _, _, _ = state
        cards, unit = (key & UNLINKED, cursor), self.unit
        if (tangles := self.judged.get(cards)) is not None:
            self.tangles = tangles
            return True, 0
        drawn = (self.places[talon[cursor]] if cursor < len(talon) else len(self.order)) - 1
        board = (key & (RESERVE | DECK << UP)) + self.model.width * _SPACE + (drawn << _DRAWN)
        for bit in each(key >> BOTTOMS & DECK):
            board += (unit[bit] << BOTTOMS) - _SPACE
        board += tops if self.model.columns.counted else sum([unit[bit] for bit in each(tops)])
        self.left = effort
        try:
            won = not self._search(board, key & TABLE, drawn)
        except _OutOfEffortError:
            return None, effort // _STATES_A_NODE
        if won:
            self.judged[cards] = self.tangles
        return won, (effort - self.left) // _STATES_A_NODE

    def _search(self, board: int, table: int, top: int) -> int:
        """The cause of the loss, or 0."""
        proofs = self.lost.get(board, ())
        for cause, on_table in proofs:
            if table & cause == on_table:
                return cause
        up, order = board >> UP & DECK, self.order
        demon = self.reserve[board & RESERVE]
        _, open_cards, wanted = self.view(board & TABLE)
        following, safe = self.ready(up)
        rising, bottoms = following & table, board >> BOTTOMS & DECK
        played = table | up
        while order[top] & played:
            top -= 1

        sure = None  # a step that is forced, or that cannot hurt
        if demon & safe:
            sure = board - 1 + (demon << UP), table
        elif demon and self.fills_forced and board & _ANY_SPACE:
            sure = board - 1 + self.plays[demon].into_space, table + demon
        elif bottoms & wanted and not (demon and self.fills_forced):
            sure = self._joined(board, next(each(bottoms & wanted))), table
        elif unneeded := rising & safe & open_cards:
            bit = unneeded & -unneeded
            sure = self._lifted(board, table, bit), table - bit
        elif order[top] & safe:
            sure = board + (order[top] << UP), table
        if sure:
            cause = self._search(sure[0], sure[1], top)
            if not cause:
                self.hopes.add((board & RESERVE) + table + (up << UP))
            return cause

        tangles = self.won.get((board, table)) if demon or self.so_far[-1] & ~played else 0
        if tangles is not None:
            self.tangles, self.up_next = tangles, up
            return 0
        if stuck := self._too_late(played, top, board >> _DRAWN, board & RESERVE):
            return stuck
        self.left -= 1
        if self.left < 0:
            raise _OutOfEffortError
        missed = ((demon | bottoms) << 4 | rising) & ~open_cards
        cause = self.onward[top] | following ^ rising | missed << _MISSED
        busy = rising or bottoms & wanted or demon & (DECK if board & _ANY_SPACE else wanted | following)
        steps = self._table_steps(board, table, demon, following, open_cards, wanted) if busy else ()
        for after, new_table, given_up in steps:
            found = self._search(after, new_table, top)
            if not found & given_up:  # a win, or a loss that putting the step off cannot avoid
                cause = found
                break
            cause |= found
        else:
            cause = self._try_talon(board, table, top, cause, following, safe, wanted)
        if cause:
            self.lost[board] = ((cause, table & cause), *proofs)
            self.proofs += 1
        else:
            self._note_win(board, table, up)
        return cause

    def _note_win(self, board: int, table: int, up: int) -> None:
        """In the real game, a card that goes up here must not lie under one that goes up later."""
        links_onto, staying = self.model.columns.links_onto, (DECK ^ self.up_next) * IN_EVERY_LINK
        for bit in each(self.up_next ^ up):
            self.tangles |= links_onto[bit] & staying
        self.won[board, table], self.up_next = self.tangles, up
        self.hopes.add((board & RESERVE) + table + (up << UP))

    def _too_late(self, played: int, top: int, drawn: int, reserve: int) -> int:
        """The cause of the loss if the waste is too deep, or 0."""
        stuck = self.burial.too_late(self.so_far[top] & ~played, top, drawn, reserve) if self.burial else 0
        return stuck and self.too_deep[stuck]

    def _table_steps(
        self, board: int, table: int, demon: int, following: int, open_cards: int, wanted: int
    ) -> list[tuple[int, int, int]]:
        """Each step that leaves the talon alone: its board and table, and the place that it gives up."""
        plays, steps = self.plays, []
        if demon & following:
            steps.append((board - 1 + (demon << UP), table, plays[demon].as_place))
        rising = following & table & open_cards
        while rising:
            bit = rising & -rising
            rising ^= bit
            steps.append((self._lifted(board, table, bit), table - bit, plays[bit].as_place))
        joining = board >> BOTTOMS & wanted
        while joining:  # only a choice while the reserve will fill the space
            bit = joining & -joining
            joining &= ~self.twins[bit]
            filled = self._joined(board, bit) - 1 + plays[demon].into_space
            steps.append((filled, table + demon, plays[bit].parents))
        if demon & wanted:
            steps.append((board - 1 + plays[demon].built, table + demon, plays[demon].parents))
        if board & _ANY_SPACE:
            if demon & ~wanted:
                steps.append((board - 1 + plays[demon].into_space, table + demon, _LOST))
            for bit in each(following & table & ~open_cards):
                child = plays[self.unit[bit] >> 4]  # what covers it moves to the space
                parted = board - child.built + child.into_space
                steps.append((self._lifted(parted, table, bit), table - bit, _LOST))
        return steps

    def _try_talon(
        self, board: int, table: int, top: int, cause: int, following: int, safe: int, wanted: int
    ) -> int:
        """Play each card within reach in turn, until one need not be passed by. Adds to the cause."""
        drawn, space = board >> _DRAWN, board & _ANY_SPACE
        cards = ((top, self.order[top]), *self.stock[drawn]) if top else self.stock[drawn]
        played = table | board >> UP & DECK  # some of the stock too, if there were earlier passes
        playable, passed = (DECK if space else following | wanted) & ~played, 0
        for place, bit in cards:
            if bit & playable:
                if place > drawn + 1 and (found := self._too_late(played, place - 1, place, board & RESERVE)):
                    cause |= found
                    break
                _, up, built, into_space, as_place, parents = self.plays[bit]
                after = board + (place - drawn << _DRAWN) if place > drawn else board
                under = place if place > drawn + 1 else top
                if bit & following:
                    found = self._search(after + up, table, under)
                    cause |= found
                    if bit & safe or not found & as_place:
                        break
                if bit & wanted:
                    found = self._search(after + built, table + bit, under)
                    cause |= found
                    if not found & parents:
                        break
                    continue
                if space:
                    found = self._search(after + into_space, table + bit, under)
                    cause |= found
                    if not found:
                        break
            passed |= bit
        else:
            found = _LOST
        return found and cause | (passed & ~played) << _MISSED + 4

    def _joined(self, board: int, bit: int) -> int:
        """A column that starts with a card of this class moves onto another."""
        _, _, built, into_space, _, _ = self.plays[bit]
        return board - into_space + built

    def _lifted(self, board: int, table: int, bit: int) -> int:
        """An uncovered card goes up. It counts as a bottom card only if all its class on the table do."""
        _, up, built, into_space, _, _ = self.plays[bit]
        members = self.twins[bit]
        on_another = (table & members).bit_count() * self.unit[bit] > board >> BOTTOMS & members
        return board + up - (built if on_another else into_space)
