"""Writes the search's steps out as moves, with the draws and slides that it left out."""

from collections.abc import Iterator

from game.engine import DRAW, FOUNDATION, Card, Move, Position, play
from game.engine.legal import builds_on
from game.solver.bits import DECK
from game.solver.model import STEP, TO_FOUNDATION, TO_SPACE, Model, SearchState


def write_moves(model: Model, position: Position, line: list[SearchState]) -> Iterator[Move]:
    """The moves that go through the line's states. Forced moves are not written.

    The engine plays each one, so a line that is illegal or does not win raises an error.
    """
    steps = [state[STEP] for state in line[1:]]
    writer = _Writer(position, [model.names.cards[step] for step in steps if step <= DECK])
    for step in steps:
        card, target = model.names.cards[step & DECK], step >> 52
        if target == TO_FOUNDATION:
            yield from writer.send_up(card)
        elif target == TO_SPACE:
            yield from writer.fill_space(card)
        else:
            yield from writer.build(card, None if model.columns.counted else model.names.cards[target])
    yield from writer.catch_up()
    if writer.position.placed != 52:
        raise RuntimeError("The solver's line does not win.")


class _Writer:
    """Turns steps into moves, and plays each in the engine.

    Under `spaces=waste-forced` the search empties a column first and then picks the card that fills it. At
    the table the draws to that card come first, so the move that empties the column is held back.
    """

    def __init__(self, position: Position, order_up: list[Card]) -> None:
        self.position = position
        self.order_up = order_up
        self.held: Move | None = None

    def send_up(self, card: Card) -> Iterator[Move]:
        yield from self._bring_out(card)
        position = self.position
        if (card - position.base) % 13 < position.foundations[card // 13]:
            return
        for column in position.columns:
            if card in column[:-1]:
                cover = column[column.index(card) + 1]
                yield self._make(Move(cover, self._place_for(cover, None)))
        yield from self._lift(Move(card, FOUNDATION))

    def fill_space(self, card: Card) -> Iterator[Move]:
        yield from self._bring_out(card)
        yield from self.catch_up()
        if not any(column[:1] == (card,) for column in self.position.columns):
            yield self._make(Move(card, self.position.columns.index(())))

    def build(self, card: Card, parent: Card | None) -> Iterator[Move]:
        yield from self._bring_out(card)
        yield from self._lift(Move(card, self._place_for(card, parent)))

    def catch_up(self) -> Iterator[Move]:
        if self.held:
            move, self.held = self.held, None
            yield self._make(move)

    def _bring_out(self, card: Card) -> Iterator[Move]:
        if self.held and not (self.position.stock or self.position.waste):
            yield from self.catch_up()
        while card in self.position.stock or card in self.position.waste[:-1]:
            yield self._make(DRAW)

    def _lift(self, move: Move) -> Iterator[Move]:
        position = self.position
        takes_waste = position.rules.spaces == "waste-forced" and not position.reserve
        if takes_waste and any(column[:1] == (move.card,) for column in position.columns):
            self.held = move
        else:
            yield self._make(move)

    def _place_for(self, card: Card, parent: Card | None) -> int:
        rules = self.position.rules
        tops = [(to, column[-1]) for to, column in enumerate(self.position.columns) if column]
        places = {top: to for to, top in tops if parent in (None, top) and builds_on(rules, card, top)}
        # Covering the twin that goes up last saves a slide.
        return places[max(places, key=self.order_up.index)]

    def _make(self, move: Move) -> Move:
        self.position = play(self.position, move)
        return move
