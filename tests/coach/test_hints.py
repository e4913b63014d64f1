import random

import pytest

from game.coach.finish import safe_move
from game.coach.hints import hint as hints
from game.coach.hints.current_plan import rest_of
from game.coach.hints.hint import hint_with_peeking, hint_without_peeking
from game.coach.hints.reasons import reasons_along
from game.coach.jobs import AskHint, AskVerdict
from game.coach.work import run_to_end
from game.deals.starters import starter_deals
from game.engine import (
    DEMON,
    DRAW,
    PRESETS,
    legal_moves,
    outcome,
    parse_move,
    parse_moves,
    parse_rules,
    play,
    replay,
)
from game.engine.cards import card_label
from game.solver.search import Solution, solve
from game.text.hints import hint as hint_text
from tests.coach.asking import ask, check_reason, course, is_a_win, reordered
from tests.games import LOSING_DEAL, losing_line, wander
from tests.solver.small_games import random_rules

RULES = [*PRESETS.values(), *(random_rules(random.Random(seed)) for seed in range(14))]


@pytest.fixture
def _hasty(monkeypatch):
    """The same player on a tenth of its budget."""
    monkeypatch.setattr("game.coach.no_peek.player.ENDGAME_NODES", 500)
    monkeypatch.setattr("game.coach.no_peek.player._recent", {})


def follow(positions, moves, hinting):
    """Take hints until there is none, checking each reason and that no position comes round again."""
    visited = set()
    while (hint := run_to_end(hinting(positions, moves))).move is not None:
        now = positions[-1]
        place = now if now.rules.passes else now._replace(pass_number=min(now.pass_number, 2))
        assert place not in visited
        visited.add(place)
        check_reason(now, hint.reason, hint.plan)
        moves.append(hint.move)
        positions.append(play(now, hint.move))
    return positions[-1]


def blind(positions, _moves):
    return hint_without_peeking(positions)


@pytest.mark.parametrize("preset", PRESETS)
def test_following_hints_wins_a_winnable_game(preset):
    rules = PRESETS[preset]
    deals = starter_deals(rules, "medium") or starter_deals(rules, "hard")
    assert follow(course(rules, deals[0]), [], hint_with_peeking).placed == 52


def test_hints_win_from_wherever_a_player_has_wandered():
    for number in starter_deals(DEMON, "easy")[:2]:
        positions, moves = map(list, zip(*wander(DEMON, number, 25), strict=True))
        assert follow(positions, moves[1:], hint_with_peeking).placed == 52


def test_the_command_line_keeps_to_a_line_when_later_searches_fail(monkeypatch):
    positions = course(DEMON, starter_deals(DEMON, "easy")[0])
    proof = solve(positions[0])

    def only_at_the_start(position, _nodes):
        yield 1
        return proof if position == positions[0] else Solution("unknown", (), 1)

    monkeypatch.setattr(hints, "proving", only_at_the_start)
    assert follow(positions, [], lambda *game: hint_with_peeking(*game, look_back=True)).placed == 52


@pytest.mark.usefixtures("_hasty")
@pytest.mark.parametrize("rules", RULES, ids=str)
def test_no_peek_hints_end_the_game_and_never_peek(rules):
    chance = random.Random(str(rules))
    positions, moves = map(
        list, zip(*wander(rules, chance.randint(1, 9999), chance.choice((1, 30))), strict=True)
    )
    assert outcome(follow(positions, moves[1:], blind)) != "playing"
    for length in chance.sample(range(1, len(positions) + 1), min(6, len(positions))):
        game = positions[:length]
        other = reordered(game, chance)
        if outcome(game[-1]) == outcome(other[-1]):  # which the table shows
            assert run_to_end(blind(game, None)) == run_to_end(blind(other, None))


def test_the_no_peek_player_wins_a_newcomers_first_game():
    assert follow(course(DEMON, starter_deals(DEMON, "easy")[0]), [], blind).placed == 52


def test_the_stock_is_looked_through_before_any_commitment():
    position = course(DEMON, 2)[0]
    assert len(legal_moves(position)) > 1
    assert safe_move(position) is None
    hint = ask(AskHint, DEMON, 2, peek=False)
    assert (hint.plan, hint.then, hint.verdict) == ((DRAW,), None, "unknown")


def test_in_a_stuck_game_the_hint_agrees_with_the_table():
    number = next(number for number in range(1, 5000) if outcome(course(DEMON, number)[0]) == "stuck")
    for draws in (0, 2, 14):
        assert ask(AskHint, DEMON, number, [DRAW] * draws, peek=False).reason == "nothing-to-gain"


def test_a_reason_names_something_that_the_move_makes_possible():
    position = course(DEMON, 10260)[0]
    line = ask(AskVerdict, DEMON, 10260).line
    reasons = reasons_along(position, line)
    for reason in reasons:
        if reason.play.move:
            check_reason(position, reason, line)
        length = reason.play.draws + (reason.play.move is not None)
        position, line = replay(position, line[:length])[-1], line[length:]
    assert position.placed == 52
    assert sum(reason.purpose == "next-step" for reason in reasons) < len(reasons) / 5


def test_a_lost_game_offers_the_last_winnable_position():
    moves = parse_moves(" ".join(losing_line(course(DEMON, LOSING_DEAL)[0])))
    hint = ask(AskHint, DEMON, LOSING_DEAL, moves, peek=True)
    assert (hint.move, hint.verdict) == (None, "unwinnable")
    positions = course(DEMON, LOSING_DEAL, moves)[hint.back_to :]
    assert [solve(position).verdict for position in positions[:2]] == ["winnable", "unwinnable"]
    hopeless = ask(AskHint, DEMON, 1, peek=True)
    assert (hopeless.verdict, hopeless.back_to) == ("unwinnable", None)


def test_doubt_is_admitted_with_a_best_guess():
    positions = course(DEMON, 2)
    hint = run_to_end(hint_with_peeking(positions, [], nodes=1))
    assert hint.unsure
    assert (hint.verdict, hint.move) == ("unknown", DRAW)


def test_a_line_given_earlier_is_used_only_if_it_wins():
    position, line = course(DEMON, 2)[0], ask(AskVerdict, DEMON, 2).line
    roundabout = line[:1] + ask(AskVerdict, DEMON, 2, line[:1]).line
    assert ask(AskVerdict, DEMON, 2, known=roundabout).line == roundabout
    assert run_to_end(hint_with_peeking([position], [], line, nodes=1)).plan == line
    for broken in (line[:-1], (parse_move("KS-F"), *line)):
        assert is_a_win(position, ask(AskVerdict, DEMON, 2, known=broken).line)
        assert is_a_win(position, ask(AskHint, DEMON, 2, peek=True, known=broken).plan)


def test_spare_draws_are_forgiven():
    rules = parse_rules("canfield")
    anchor = course(rules, 2, [DRAW] * 13)[-1]
    line, now = solve(anchor).moves, course(rules, 2, [DRAW] * 24)[-1]
    assert is_a_win(now, rest_of(anchor, line, now))


@pytest.mark.usefixtures("_hasty")
def test_a_no_peek_reason_names_no_unseen_card():
    for position, _ in wander(PRESETS["rainfall"], 8, 40):
        reason = hint_text(run_to_end(hint_without_peeking([position])))
        assert not any(card_label(card) in reason for card in position.unseen())
