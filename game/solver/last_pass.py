"""A quick proof of loss for the last pass when drawing one card at a time.

With no redeal every card of the talon matters, so this relaxation keeps them all and eases the columns
instead. Runs always slide, a space takes anything, and only the *number* of bottom cards in each class is
kept, so a card that goes up may be taken as either twin. Where no card is waiting to fill a space, columns
are always joined, since a space is at least as good as the place that joining covers.

Every step then makes progress, so the search is depth-first. Each loss comes back with its *cause*:

- *The cards that mattered* are those of the talon from the deepest that surfaced, and those that could have
  gone up but were not on the columns. Other cards lay buried, or served only as places. So the proof holds
  for any state with the same counts that agrees on the cards that mattered.
- *A place was missed* if some card needed an uncovered card of that class and found none. A step that builds
  a card or sends it up gives up one place, and otherwise only gets ahead: whatever a line does without the
  step can be copied after it, given that one place back. So if the step loses and that class was not missed,
  the lines that put it off lose too, and are not tried.
"""

from typing import NamedTuple

from game.solver.bits import DECK, each
from game.solver.columns import BOTTOMS, IN_EVERY_LINK, RESERVE, TABLE, UNLINKED, UP, columns_under
from game.solver.model import TALON, Model, SearchState
from game.solver.waste_bound import WasteBound

_STATES_A_NODE = 2  # about what fits in the time of one node of the real search

# A *packed* state is a key with `tops` in place of the cards on the columns, counts for bottoms, and:
_SPACES = 156  # how many there are
_DRAWN = 159  # how many cards of the talon have left the stock
_SPACE = 1 << _SPACES
_ANY_SPACE = 7 * _SPACE

# A *cause* has the cards that mattered in its lowest bits, and:
_MISSED = 52  # a card of each class that was needed uncovered, and was not
_LOST = 1 << 110  # always, so that no cause is 0, which stands for a win


class _CardChanges(NamedTuple):
    """What each way of playing a card adds to a packed state."""

    card: int
    up: int
    built: int
    into_space: int
    as_place: int  # its class, in a cause
    parents: int  # the class that it is built on, in a cause


class _OutOfEffortError(Exception):
    pass


class LastPass:
    """Judges states of one game's last pass in the relaxed game, and remembers its proofs.

    Places in the talon count from 1. The top of the waste is the last card up to `top` not yet played.
    """

    def __init__(self, model: Model) -> None:
        self.model = model
        columns = columns_under(model.rules.build, True)
        self.openings, self.ready = columns.openings, model.building.ready
        self.reserve, self.unit, self.twins = model.reserve, columns.unit, model.building.twins
        self.fills_forced = model.rules.spaces != "free"
        self.order = order = (0, *model.root[TALON])
        self.onward = [_LOST + sum(order[place:]) for place in range(len(order))]
        self.so_far = [sum(order[: place + 1]) for place in range(len(order))]
        self.places = {bit: place for place, bit in enumerate(order)}
        # Its tables rest on knowing the whole stock, which earlier passes would thin out.
        self.waste_bound = WasteBound(model) if model.on_last_pass else None
        # A waste that is too deep depends on all of it, and a spare place anywhere might have saved it.
        self.too_deep = [_LOST + cards + (DECK << _MISSED) for cards in self.so_far]
        self.changes = {bit: self._changes_of(bit) for bit in self.twins}
        self.stock = [(*enumerate(order),)[drawn + 1 :] for drawn in range(len(order))]
        # For each packed state, its causes of loss, each with those of its cards that were on the columns.
        self.lost: dict[int, tuple[tuple[int, int], ...]] = {}
        # For each packed state and table that is won, the links that would get in the way of that win.
        self.won: dict[tuple[int, int], int] = {}
        self.judged: dict[tuple[int, int], int] = {}  # the same for real states, in any arrangement
        self.tangles = self.up_next = 0  # those of the latest win, and its foundations
        self.winning_keys: set[int] = set()  # the keys along every win, without their bottoms and links
        self.proofs = self.left = 0

    def _changes_of(self, bit: int) -> _CardChanges:
        first = self.unit[bit]
        own, parents = self.twins[bit] << _MISSED, self.twins[bit] << _MISSED + 4
        return _CardChanges(
            bit, bit << UP, first - (first << 4), first + (first << BOTTOMS) - _SPACE, own, parents
        )

    def size(self) -> int:
        """The memory in use, in states of the real search."""
        wastes = len(self.waste_bound.wastes) if self.waste_bound else 0
        return (self.proofs + len(self.won) + len(self.judged) + len(self.winning_keys)) // 2 + wastes

    def judge(self, state: SearchState, effort: int) -> tuple[bool | None, int]:
        """Whether the real state is won here, or None if `effort` states do not tell; and the nodes used.

        Giving up wastes little, because whatever was finished stays known.
        """
        key, tops, talon, cursor, _, _, _ = state
        cards, unit = (key & UNLINKED, cursor), self.unit
        if (tangles := self.judged.get(cards)) is not None:
            self.tangles = tangles
            return True, 0
        drawn = (self.places[talon[cursor]] if cursor < len(talon) else len(self.order)) - 1
        packed = (key & (RESERVE | DECK << UP)) + self.model.width * _SPACE + (drawn << _DRAWN)
        for bit in each(key >> BOTTOMS & DECK):
            packed += (unit[bit] << BOTTOMS) - _SPACE
        packed += tops if self.model.columns.counted else sum([unit[bit] for bit in each(tops)])
        self.left = effort
        try:
            won = not self._search(packed, key & TABLE, drawn)
        except _OutOfEffortError:
            return None, effort // _STATES_A_NODE
        if won:
            self.judged[cards] = self.tangles
        return won, (effort - self.left) // _STATES_A_NODE

    def _search(self, packed: int, table: int, top: int) -> int:
        """Search on from a packed state. Returns the cause of the loss, or 0 for a win."""
        proofs = self.lost.get(packed, ())
        for cause, on_table in proofs:
            if table & cause == on_table:
                return cause
        up, order = packed >> UP & DECK, self.order
        reserve_top = self.reserve[packed & RESERVE]
        _, open_cards, wanted = self.openings(packed & TABLE)
        following, safe = self.ready(up)
        rising, bottoms = following & table, packed >> BOTTOMS & DECK
        played = table | up
        while order[top] & played:
            top -= 1

        sure = None  # a step that is forced, or that cannot hurt
        if reserve_top & safe:
            sure = packed - 1 + (reserve_top << UP), table
        elif reserve_top and self.fills_forced and packed & _ANY_SPACE:
            sure = packed - 1 + self.changes[reserve_top].into_space, table + reserve_top
        elif bottoms & wanted and not (reserve_top and self.fills_forced):
            sure = self._join(packed, next(each(bottoms & wanted))), table
        elif unneeded := rising & safe & open_cards:
            bit = unneeded & -unneeded
            sure = self._send_up(packed, table, bit), table - bit
        elif order[top] & safe:
            sure = packed + (order[top] << UP), table
        if sure:
            packed_after, table_after = sure
            cause = self._search(packed_after, table_after, top)
            if not cause:
                self.winning_keys.add((packed & RESERVE) + table + (up << UP))
            return cause

        tangles = self.won.get((packed, table)) if reserve_top or self.so_far[-1] & ~played else 0
        if tangles is not None:
            self.tangles, self.up_next = tangles, up
            return 0
        if stuck := self._waste_too_deep(played, top, packed >> _DRAWN, packed & RESERVE):
            return stuck
        self.left -= 1
        if self.left < 0:
            raise _OutOfEffortError
        missed = ((reserve_top | bottoms) << 4 | rising) & ~open_cards
        cause = self.onward[top] | following ^ rising | missed << _MISSED
        busy = (
            rising or bottoms & wanted or reserve_top & (DECK if packed & _ANY_SPACE else wanted | following)
        )
        steps = self._table_steps(packed, table, reserve_top, following, open_cards, wanted) if busy else ()
        for after, new_table, given_up in steps:
            found = self._search(after, new_table, top)
            if not found & given_up:  # a win, or a loss that putting the step off cannot avoid
                cause = found
                break
            cause |= found
        else:
            cause = self._try_talon(packed, table, top, cause, following, safe, wanted)
        if cause:
            self.lost[packed] = ((cause, table & cause), *proofs)
            self.proofs += 1
        else:
            self._note_win(packed, table, up)
        return cause

    def _note_win(self, packed: int, table: int, up: int) -> None:
        """Record a won state with its tangles: links that put a card under one that goes up later."""
        links_onto, staying = self.model.columns.links_onto, (DECK ^ self.up_next) * IN_EVERY_LINK
        for bit in each(self.up_next ^ up):
            self.tangles |= links_onto[bit] & staying
        self.won[packed, table], self.up_next = self.tangles, up
        self.winning_keys.add((packed & RESERVE) + table + (up << UP))

    def _waste_too_deep(self, played: int, top: int, drawn: int, reserve: int) -> int:
        """The cause of the loss if the waste is too deep, or 0."""
        stuck = (
            self.waste_bound.stuck_place(self.so_far[top] & ~played, top, drawn, reserve)
            if self.waste_bound
            else 0
        )
        return stuck and self.too_deep[stuck]

    def _table_steps(
        self, packed: int, table: int, reserve_top: int, following: int, open_cards: int, wanted: int
    ) -> list[tuple[int, int, int]]:
        """Each step that leaves the talon alone: its packed state, its table and the place it gives up."""
        changes, steps = self.changes, []
        if reserve_top & following:
            steps.append((packed - 1 + (reserve_top << UP), table, changes[reserve_top].as_place))
        rising = following & table & open_cards
        while rising:
            bit = rising & -rising
            rising ^= bit
            steps.append((self._send_up(packed, table, bit), table - bit, changes[bit].as_place))
        joining = packed >> BOTTOMS & wanted
        while joining:  # only a choice while the reserve will fill the space
            bit = joining & -joining
            joining &= ~self.twins[bit]
            filled = self._join(packed, bit) - 1 + changes[reserve_top].into_space
            steps.append((filled, table + reserve_top, changes[bit].parents))
        if reserve_top & wanted:
            steps.append(
                (packed - 1 + changes[reserve_top].built, table + reserve_top, changes[reserve_top].parents)
            )
        if packed & _ANY_SPACE:
            if reserve_top & ~wanted:
                steps.append((packed - 1 + changes[reserve_top].into_space, table + reserve_top, _LOST))
            for bit in each(following & table & ~open_cards):
                child = changes[self.unit[bit] >> 4]  # what covers it moves to the space
                parted = packed - child.built + child.into_space
                steps.append((self._send_up(parted, table, bit), table - bit, _LOST))
        return steps

    def _try_talon(
        self, packed: int, table: int, top: int, cause: int, following: int, safe: int, wanted: int
    ) -> int:
        """Play each card within reach in turn, until one need not be passed by. Adds to the cause."""
        drawn, space = packed >> _DRAWN, packed & _ANY_SPACE
        cards = ((top, self.order[top]), *self.stock[drawn]) if top else self.stock[drawn]
        played = table | packed >> UP & DECK  # some of the stock too, if there were earlier passes
        playable, passed = (DECK if space else following | wanted) & ~played, 0
        for place, bit in cards:
            if bit & playable:
                if place > drawn + 1 and (
                    found := self._waste_too_deep(played, place - 1, place, packed & RESERVE)
                ):
                    cause |= found
                    break
                _, up, built, into_space, as_place, parents = self.changes[bit]
                after = packed + (place - drawn << _DRAWN) if place > drawn else packed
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

    def _join(self, packed: int, bit: int) -> int:
        """Move a column that starts with a card of this class onto another."""
        _, _, built, into_space, _, _ = self.changes[bit]
        return packed - into_space + built

    def _send_up(self, packed: int, table: int, bit: int) -> int:
        """Send an uncovered card up. It counts as a bottom card only if all its class on the table do."""
        _, up, built, into_space, _, _ = self.changes[bit]
        members = self.twins[bit]
        on_another = (table & members).bit_count() * self.unit[bit] > packed >> BOTTOMS & members
        return packed + up - (built if on_another else into_space)
