"""Why a line's next play is worth making. Every claim is read off the engine's own positions."""

from game.coach.facts import Aim, Play, Reason, draws_first
from game.coach.finish import unneeded
from game.coach.lines import card_under, replay_plays
from game.coach.memory import stock_memory
from game.coach.seen import is_looking, out_of_step
from game.coach.work import Line
from game.engine import DRAW, FOUNDATION, Card, Move, Position, Turn, take_turn
from game.engine.legal import builds_on, goes_up
from game.engine.outcome import within_reach

_PLAYS_AHEAD = 6  # how far along the line a purpose is looked for


def reason(position: Position, line: Line, *, peek: bool) -> Reason:
    """Without peeking, the line must stop at the first unseen card to turn up."""
    draws, known = draws_first(line), set(range(52)) - set(() if peek else position.unseen())
    if draws == len(line) and not peek and position.stock and position.stock[-1] not in known:
        return Reason(Play(draws, None), "turn-up" if position.rules.passes else "look")
    before = position
    for count in range(1, draws + 1):
        before, steps = take_turn(before, DRAW)
        if len(steps) > 1:
            goes_to_foundation = steps[1].target.startswith("F")
            return Reason(
                Play(count, None), "goes-up" if goes_to_foundation else "fills-space", steps[1].cards[0]
            )
    if draws == len(line):
        return Reason(Play(draws, None), "next-step")
    looked = position.pass_number == 1 and position.stock and (before.pass_number > 1 or not before.stock)
    if looked and not position.rules.passes and line[draws].card not in before.waste:
        return Reason(Play(draws, None), "look")  # the draws are not for the play that follows
    play = play_of(before, line[draws], draws)
    return _purpose(before, play, line[draws:], known) or Reason(play, "next-step")


def reasons_along(position: Position, line: Line) -> tuple[Reason, ...]:
    """A whole line, play by play. Each takes up its play's draws, and its move if it has one."""
    found = []
    while line:
        found.append(reason(position, line, peek=True))
        length = found[-1].play.draws + (found[-1].play.move is not None)
        for move in line[:length]:
            position = take_turn(position, move).position
        line = line[length:]
    return tuple(found)


def aim(position: Position, line: Line) -> Aim | None:
    """The next card to leave the reserve or, if none does, to go up."""
    plays, rising = 0, None
    for move in line:
        after = take_turn(position, move).position
        plays += move != DRAW
        if len(after.reserve) < len(position.reserve):
            return Aim("reserve" if move.card in position.reserve else "space", position.reserve[-1], plays)
        if move.to == FOUNDATION:
            rising = rising or Aim("foundation", move.card, plays)
        position = after
    return rising


def play_of(position: Position, move: Move, draws: int = 0) -> Play:
    """`position` is the one in which the move is made."""
    showing = position.waste[-1] if position.waste else None
    if move == DRAW:
        return Play(1, None, None, showing)
    return Play(draws, move, card_under(position, move), showing)


def _purpose(before: Position, play: Play, line: Line, known: set[Card]) -> Reason | None:
    move, turn = line[0], take_turn(before, line[0])
    after = turn.position
    if after.placed == 52 and len(known) == 52:
        return Reason(play, "wins")
    if move.card in before.reserve:
        return Reason(play, "uncovers-reserve" if len(before.reserve) > 1 else "empties-reserve")
    if any(column[:1] == (move.card,) for column in before.columns):
        return _emptying(play, turn, known)
    plays = [later for later in line[1:] if later != DRAW][:_PLAYS_AHEAD]
    brought = _brought_up(before, after, line[1:])
    for later in plays:
        if found := _use(before, after, play, move, later):
            return found
        if later.card in brought and later.card not in within_reach(before):
            return Reason(play, "brings-up", later.card)
    if move.to == FOUNDATION and unneeded(before, move.card):
        return Reason(play, "unneeded")
    if move.card in before.waste:
        for later in plays:
            if later.card in brought:
                return Reason(play, "brings-up", later.card)
    if blocked := replay_plays(after, line[1:], before).blocked:
        return Reason(play, "prepares", blocked.move.card, None, blocked.move.card in before.reserve)
    if move.card in before.waste and is_looking(before) and out_of_step(before):
        return Reason(play, "now-or-never")
    return None


def _emptying(play: Play, turn: Turn, known: set[Card]) -> Reason:
    filler = next((step for step in turn.steps[1:2] if step.target == turn.steps[0].source), None)
    if filler and filler.cards[0] in known:
        return Reason(play, "empties-column", filler.cards[0], in_reserve=filler.source == "reserve")
    return Reason(play, "empties-column")


def _use(before: Position, after: Position, play: Play, move: Move, later: Move) -> Reason | None:
    """What the move does for a later one."""
    card, to = later
    in_reserve = card in after.reserve
    if move.to == FOUNDATION and to == FOUNDATION and goes_up(after, card) and not goes_up(before, card):
        return Reason(play, "lets-up", card, None, in_reserve)
    if move.to == to != FOUNDATION and builds_on(after.rules, card, after.columns[to][-1]):
        return Reason(play, "makes-place", card, None, in_reserve)
    for index, (old, new) in enumerate(zip(before.columns, after.columns, strict=True)):
        if new and len(new) < len(old):
            if card == new[-1] and to == FOUNDATION:
                return Reason(play, "uncovers", card)
            if to == index and builds_on(after.rules, card, new[-1]):
                return Reason(play, "uncovers-place", card, new[-1], in_reserve)
    if card in after.waste[-1:] and card not in before.waste[-1:]:
        return Reason(play, "uncovers", card)
    return None


def _brought_up(before: Position, after: Position, line: Line) -> set[Card]:
    """Taking a card from the waste moves the later cards into different packets.

    That is no reason for a card that the line plays before the waste is turned over.
    """
    if after.pass_number == after.rules.passes:
        return set()
    cards, position = _next_pass(after) - _next_pass(before), after
    for move in line:
        if not cards or position.pass_number > after.pass_number:
            break
        if move != DRAW:
            cards.discard(move.card)
        position = take_turn(position, move).position
    return cards


def _next_pass(position: Position) -> set[Card]:
    """Hints that peek may speak of the first pass too, so the stock is taken as seen."""
    memory = stock_memory(position._replace(pass_number=2, rules=position.rules._replace(passes=None)))
    return {known.card for known in memory if known.surfaces and known.card is not None}
