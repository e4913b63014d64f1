"""Hints: following them ends the game, their reasons are true, and the no-peek ones use no unseen card."""

import random

import pytest

from game.coach.facts import Hint
from game.coach.finish import safe_move
from game.coach.hints.current_plan import rest_of
from game.coach.hints.hint import hint_with_peeking, hint_without_peeking
from game.coach.hints.reasons import aim, reason
from game.coach.jobs import AskHint, AskVerdict
from game.coach.no_peek.player import advise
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
)
from game.engine.cards import card_label
from game.solver.search import solve
from game.text.hints import explained
from game.text.hints import hint as hint_text
from tests.coach.asking import ask, course, give_up, is_a_win, reordered
from tests.games import LOSING_DEAL, fair_deal, losing_line, wander
from tests.solver.small_games import random_rules
from tools.claims.advice import check_line
from tools.claims.hints import HintScene, checkers

RULES = [*PRESETS.values(), *(random_rules(random.Random(seed)) for seed in range(14))]

# In deal 10260: the moves to an ending, and a win from there whose first play only parks a card.
TO_THE_ENDING = (
    "D D D D D D D D D D D D 8C-3 D D D D D 9S-2 D D 8H-2 7C-2 2S-F D D D D D D D D D D D 3S-F 4S-F JS-1 "
    "TH-1 JH-2 D D D D D D D D D D D D TS-2 9D-2 D D D D D D D D D D 6D-1 D D D D D D D D D D D 2D-F JC-3 "
    "D D D D D D D D D D D D D TD-3 9C-3 D 5H-4 D D D D D D D D D 3D-F 4C-4 D D D 3H-4 D D D D D D D D D "
    "D 5C-1 D D D 2C-4 D D D 7H-2 D D D 5S-F 6C-2 5H-2 6S-F 2C-F 3C-F 8D-3 7S-F 4H-1 2H-F 3H-F 4H-F 4C-F "
    "5C-F 5H-F 6C-F 8S-F D "
)
PARKING_WIN = (
    "9H-4 D 6H-F 7H-F 7C-3 8H-F 9S-F 9H-F TH-F 9D-4 TS-F JS-F JH-F QS-F KS-F D D 4D-F QH-F KH-F D 5D-F "
    "6D-F 7C-F 8C-F 7D-F 8D-F 9C-F 9D-F TD-F TC-F JC-F D QC-F JD-F QD-F KC-F KD-F "
)


def follow(positions, moves, hinting):
    """Take hints until there is none, checking each reason and that no position comes round again."""
    visited = set()
    while (hint := run_to_end(hinting(positions, moves))).move is not None:
        now = positions[-1]
        place = now if now.rules.passes else now._replace(pass_number=min(now.pass_number, 2))
        assert place not in visited
        visited.add(place)
        checkers.check(explained(hint.reason), HintScene(positions, hint.plan))
        moves.append(hint.move)
        positions.append(play(now, hint.move))
    return positions[-1]


def blind(positions, _moves):
    return hint_without_peeking(positions)


@pytest.mark.parametrize("preset", PRESETS)
def test_following_hints_wins_a_winnable_game(preset):
    rules = PRESETS[preset]
    assert follow(course(rules, fair_deal(rules, "medium")), [], hint_with_peeking).placed == 52


def test_hints_win_from_wherever_a_player_has_wandered():
    for number in starter_deals(DEMON, "easy")[:2]:
        positions, moves = map(list, zip(*wander(DEMON, number, 25), strict=True))
        assert follow(positions, moves[1:], hint_with_peeking).placed == 52


def test_the_command_line_keeps_to_a_line_when_later_searches_fail(monkeypatch):
    positions = course(DEMON, starter_deals(DEMON, "easy")[0])
    give_up(monkeypatch, lambda position: position != positions[0])
    assert follow(positions, [], lambda *game: hint_with_peeking(*game, look_back=True)).placed == 52


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_no_peek_hints_end_the_game_and_never_peek(rules):
    chance = random.Random(str(rules))
    positions, moves = map(
        list, zip(*wander(rules, chance.randint(1, 9999), chance.choice((1, 30))), strict=True)
    )
    assert outcome(follow(positions, moves[1:], blind)) != "playing"
    hiding = [length for length, position in enumerate(positions, 1) if len(position.unseen()) > 1]
    for length in chance.sample(hiding, min(6, len(hiding))):
        assert_same_advice(positions[:length], reordered(positions[:length], chance))


def assert_same_advice(game, other):
    """The plan never depends on unseen cards. The hint withholds it just where the table says "stuck"."""
    plan = run_to_end(advise(game))
    assert run_to_end(advise(other)) == plan
    expected = Hint(reason(game[-1], plan, peek=False), plan, aim=aim(game[-1], plan)) if plan else None
    for positions in (game, other):
        stuck = outcome(positions[-1]) == "stuck"
        assert run_to_end(blind(positions, None)) == (Hint("nothing-to-gain") if stuck else expected)


def test_a_stock_that_is_stuck_unseen_changes_no_plan():
    stuck = next(game for number in range(1, 5000) if outcome((game := course(DEMON, number))[0]) == "stuck")
    others = (reordered(stuck, random.Random(seed)) for seed in range(50))
    assert_same_advice(stuck, next(game for game in others if outcome(game[0]) == "playing"))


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


def test_every_play_of_a_win_is_given_a_true_purpose():
    position, line = course(DEMON, 10260)[0], ask(AskVerdict, DEMON, 10260).line
    checked = check_line(position, line, len(line))
    assert checked[-2] == "That wins the game."
    assert sum(template.startswith(("That", "The {card} can follow", "It is")) for template in checked) > 60


def test_a_play_is_not_said_to_prepare_the_way_for_its_own_card():
    position, line = course(DEMON, 10260, parse_moves(TO_THE_ENDING))[-1], tuple(parse_moves(PARKING_WIN))
    text = explained(reason(position, line, peek=True))
    assert text == "Put the 9♥ on the 10♣. That keeps it on the table until it is needed."
    assert checkers.check(text, HintScene([position], line))


def test_the_advice_to_look_names_a_play_that_can_wait():
    text = hint_text(ask(AskHint, DEMON, 1, peek=False))
    assert text == "The 3♣ can go on the 4♥, but it will keep. Look through the stock first."


def test_a_lost_game_offers_the_last_winnable_position():
    moves = parse_moves(" ".join(losing_line(course(DEMON, LOSING_DEAL)[0])))
    hint = ask(AskHint, DEMON, LOSING_DEAL, moves, peek=True)
    assert (hint.move, hint.verdict) == (None, "unwinnable")
    positions = course(DEMON, LOSING_DEAL, moves)[hint.back_to :]
    assert [solve(position).verdict for position in positions[:2]] == ["winnable", "unwinnable"]
    hopeless = ask(AskHint, DEMON, 1, peek=True)
    assert (hopeless.verdict, hopeless.back_to) == ("unwinnable", None)


def test_doubt_is_admitted_with_a_best_guess(monkeypatch):
    give_up(monkeypatch)
    hint = ask(AskHint, DEMON, 2, peek=True)
    assert hint.unsure
    assert (hint.verdict, hint.move) == ("unknown", DRAW)


def test_a_line_given_earlier_is_used_only_if_it_wins():
    position, line = course(DEMON, 2)[0], ask(AskVerdict, DEMON, 2).line
    roundabout = line[:1] + ask(AskVerdict, DEMON, 2, line[:1]).line
    assert ask(AskVerdict, DEMON, 2, known=roundabout).line == roundabout
    for broken in (line[:-1], (parse_move("KS-F"), *line)):
        assert is_a_win(position, ask(AskVerdict, DEMON, 2, known=broken).line)
        assert is_a_win(position, ask(AskHint, DEMON, 2, peek=True, known=broken).plan)


def test_a_line_given_earlier_is_followed_when_no_search_finds_a_win(monkeypatch):
    line = ask(AskVerdict, DEMON, 2).line
    give_up(monkeypatch)
    assert ask(AskHint, DEMON, 2, peek=True, known=line).plan == line


def test_spare_draws_are_forgiven():
    rules = parse_rules("canfield")
    anchor = course(rules, 2, [DRAW] * 13)[-1]
    line, now = solve(anchor).moves, course(rules, 2, [DRAW] * 24)[-1]
    assert is_a_win(now, rest_of(anchor, line, now))


def test_a_no_peek_reason_names_no_unseen_card():
    for position, _ in wander(PRESETS["rainfall"], 8, 40):
        text = hint_text(run_to_end(hint_without_peeking([position])))
        assert not any(card_label(card) in text for card in position.unseen())
