"""An easier game with far fewer states. What is lost there is lost in the real game.

Whether drawing can reach a card depends only on the cards before it. So the first cards of the talon keep
their exact rules, and the rest become *spares*, which may be taken at any moment. A space takes anything that
can be lifted. States have the shape of the real ones, with no step recorded. No win is lost, because:

- A spare on hand is at least as good as one on a column or a foundation, since it can be put there later. So
  spares move only as part of another step: as a chain down to a card that needs a parent, or ahead of a card
  that goes up. A spare never fills a space, as the card on it could have done.
- Columns move by the real rules. A relaxed column is the real one less some spares at either end, so a real
  move of a pile or a top card is a relaxed one through a chain of the missing spares, or no move at all.
- Spare twins differ only on the foundations, so which one a chain holds is left open until then. Where runs
  cannot slide, an uncovered spare goes up without a choice only if no twin is in a chain too: that twin might
  be the safe one, and be wanted out of the way.
- Handing back an uncovered spare can only help. It stands in for moving a spare, or a run that begins with
  spares, to a space, which `moves=piles` never allows.
- The last exact card is always within reach, as playing a spare might have uncovered it.
"""

from game.solver.bits import BASES, DECK, each
from game.solver.columns import BOTTOMS, RESERVE, TABLE, UP, Tableau
from game.solver.model import KEY, TALON, Model, SearchState


class Relaxation:
    """The model's game with only the first `exact` cards of its talon obeying the rules of drawing."""

    def __init__(self, model: Model, exact: int) -> None:
        self.model, self.building, self.columns = model, model.building, model.columns
        _, _, talon, _, redeals, _, _ = model.root
        self.spares = sum(talon[exact:])
        # With no redeal, taking a spare means that every exact card has been drawn.
        self.no_redeal = model.rules.passes is not None and not redeals
        self.whole_piles = model.rules.moves == "piles"
        # Elsewhere the reserve is nearly the whole problem, and playing on would seldom prove anything.
        self.plays_on = self.whole_piles or model.rules.passes is not None

    def ease(self, state: SearchState) -> SearchState:
        """The state of this game that is at least as good as a real one."""
        key, tops, talon, cursor, redeals, _, _ = state
        talon = talon[: len(talon) - (self.spares & ~(key & TABLE | key >> UP)).bit_count()]
        cursor = min(cursor, len(talon))
        return key, tops, talon, cursor, redeals, self.model.reach(talon, cursor, redeals), 0

    def is_won(self, state: SearchState) -> bool:
        """Whether the reserve is empty, and the exact cards gone where they matter. That counts as a win."""
        return not state[KEY] & RESERVE and not (state[TALON] and self.plays_on)

    def successors(self, state: SearchState) -> list[SearchState]:
        key, tops, talon, cursor, redeals, reach, _ = state
        model, cards, unit = self.model, self.building, self.columns.unit
        bottoms, up = key >> BOTTOMS & DECK, key >> UP & DECK
        space = bottoms.bit_count() < model.width
        free = self.spares & ~(key & TABLE | up)
        drawn = not self.no_redeal or cursor == len(talon)
        if sure := self._sure_step(key, tops, space, free if drawn else 0):
            key, tops = sure
            return [(key, tops, talon, cursor, redeals, reach, 0)]

        # Classes in which a card can be laid bare, by a chain of spares if need be.
        stocked = cards.classes(free)
        bare = longer = cards.classes(tops)
        while longer := longer >> 4 & stocked & ~bare:
            bare |= longer
        wanted = bare >> 4 & TABLE
        # Each suit can run through the spares on hand, as far as the first card that is something else.
        on_hand, rising = stocked & self.spares & ~bottoms, 0
        for suit in cards.suit_sets:
            ahead = suit & ~up
            stop = ahead & ~on_hand
            rising |= ahead & (stop ^ stop - 1)

        found = []
        untried, left = rising | (TABLE if space else wanted), redeals
        while untried and left >= 0:
            playable = untried & reach >> 52 * left
            untried ^= playable
            for bit in each(playable):
                index = talon.index(bit)
                rest = talon[:index] + talon[index + 1 :]
                onward = model.reach(rest, index, left)
                plays = []
                if space and bit > BASES:
                    plays.append((key + bit + (bit << BOTTOMS), tops + unit[bit]))
                if bit & wanted:
                    plays += self._builds(key + bit, tops + unit[bit], bit)
                if bit & rising:
                    plays.append(self._send_up(key, tops, bit))
                for after, new_tops in plays:
                    if drawn or index == len(rest) or not free & (after & TABLE | after >> UP):
                        found.append((after, new_tops, rest, index, left, onward, 0))
            left -= 1
        for after, new_tops in self._table_steps(key, tops, space, rising, bare):
            if drawn or not free & (after & TABLE | after >> UP):
                found.append((after, new_tops, talon, cursor, redeals, reach, 0))
            else:
                found.append((after, new_tops, talon, len(talon), 0, model.reach(talon, len(talon), 0), 0))
        return found

    def _sure_step(self, key: int, tops: int, space: bool, free: int) -> Tableau | None:
        """A step that is forced, or that cannot hurt."""
        cards, columns = self.building, self.columns
        reserve_top = self.model.reserve[key & RESERVE]
        _, safe = cards.ready(key >> UP & DECK)
        if reserve_top & safe:
            return key - 1 + (reserve_top << UP), tops
        if reserve_top and space and self.model.rules.spaces != "free":
            return key - 1 + reserve_top + (reserve_top << BOTTOMS), tops + columns.unit[reserve_top]
        open_cards, chained = columns.openings(tops).open_cards, key & self.spares & TABLE & ~(key >> BOTTOMS)
        if rising := safe & open_cards & key & ~chained:
            return self._off_table(key, tops, rising & -rising, rising & -rising)
        for bit in each(safe & self.spares):
            maybe = chained & cards.twins[bit]  # the spares in chains that might really be this one
            if bit & free and not maybe:
                return key + (bit << UP), tops
            if (
                maybe & open_cards
                and not bit & key >> BOTTOMS
                and (columns.counted or maybe.bit_count() == 1)
            ):
                return self._off_table(key, tops, bit & maybe or maybe & -maybe, bit)
        if space and chained & open_cards and not self.whole_piles:
            return self._return_spares(key, tops)  # no worse than trying them in the space
        return None

    def _table_steps(self, key: int, tops: int, space: bool, rising: int, bare: int) -> list[Tableau]:
        """The steps that leave the exact cards of the talon alone."""
        columns, twins, reserve_top = self.columns, self.building.twins, self.model.reserve[key & RESERVE]
        table, bottoms, wanted = key & TABLE, key >> BOTTOMS & DECK, bare >> 4 & TABLE
        open_cards, chained = columns.openings(tops).open_cards, self.spares & table & ~bottoms
        # Where runs slide, a card is also uncovered by sliding what covers it onto a chain.
        uncovered = table & ~chained & (bare if columns.counted else tops)
        tableaus = [self._off_table(key, tops, bit, bit) for bit in each(rising & uncovered)]
        if idle := chained & open_cards:
            for bit in each(rising & self.building.classes(idle) & self.spares & ~bottoms):
                tableaus += [self._off_table(key, tops, spare, bit) for spare in each(idle & twins[bit])]

        if bottoms & wanted:
            for bit in each(bottoms & wanted):
                tableaus += self._builds(key - (bit << BOTTOMS), tops, bit)
        loose = 0 if self.whole_piles else (table if columns.counted else tops) & ~bottoms
        if loose & wanted and not columns.counted:
            for bit in each(loose & wanted):
                tableaus += self._builds(*columns.lift(key, tops, bit), bit)
        if reserve_top & wanted:
            tableaus += self._builds(key - 1 + reserve_top, tops + columns.unit[reserve_top], reserve_top)
        if reserve_top & rising:
            tableaus.append(self._send_up(key - 1, tops, reserve_top))
        if space:
            for bit in each(loose & ~chained):
                after, lifted_tops = columns.lift(key, tops, bit)
                # The run that really moved may have begun with the spares under this card.
                tableaus.append(self._return_spares(after + (bit << BOTTOMS), lifted_tops))
            if reserve_top:
                tableaus.append(
                    (key - 1 + reserve_top + (reserve_top << BOTTOMS), tops + columns.unit[reserve_top])
                )
        return tableaus

    def _builds(self, key: int, tops: int, bit: int) -> list[Tableau]:
        """The ways to give a parent to a card that the key and tops already count as on the columns.

        A chain of spares may reach down from any column. Where runs slide, the shortest will do for all.
        """
        columns, parents = self.columns, self.building.parents
        places, free = columns.openings(tops).places, self.spares & ~(key & TABLE | key >> UP)
        tableaus = []
        while True:
            link, choices = columns.link[bit], places & parents[bit]
            while choices:
                place = choices & -choices
                choices ^= place
                tableaus.append((key + link[place], tops - place))
            spare = free & parents[bit]
            if not spare or (tableaus and columns.counted):
                return tableaus
            bit = spare & -spare
            key += bit + link[bit]

    def _off_table(self, key: int, tops: int, card: int, really: int) -> Tableau:
        """Send a card up from the columns. A spare in a chain may turn out to be `really` its twin."""
        columns = self.columns
        if not card & columns.openings(tops).open_cards:  # what covers it slides onto a chain
            [(key, tops)] = self._builds(key, tops, columns.unit[card] >> 4)
            tops += columns.unit[card]
        if card != really:
            key, tops = columns.swap(key, tops, card, really)
        key, tops = columns.lift(key, tops, really)
        return self._send_up(key - really, tops - columns.unit[really], really)

    def _send_up(self, key: int, tops: int, bit: int) -> Tableau:
        """Put a card on its foundation, after the spares that precede it."""
        spares = self.building.earlier[bit] & ~(key >> UP)
        if spares & key:
            for used in each(spares & key & TABLE):  # the chain's spare turns out to be a twin
                twins = self.spares & ~(key | key >> UP) & self.building.twins[used]
                key, tops = self.columns.swap(key, tops, used, twins & -twins)
        return key + (spares + bit << UP), tops

    def _return_spares(self, key: int, tops: int) -> Tableau:
        """Hand back the spares that nothing rests on, which can only help."""
        while idle := self.spares & key & TABLE & ~(key >> BOTTOMS) & self.columns.openings(tops).open_cards:
            bit = idle & -idle
            key, tops = self.columns.lift(key, tops, bit)
            key, tops = key - bit, tops - self.columns.unit[bit]
        return key, tops
