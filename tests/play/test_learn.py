"""Lessons, puzzles and one's own mistakes at the table."""

import random
import re

import pytest

from game.coach.jobs import AskTry
from game.coach.work import run_to_end
from game.engine import DRAW, legal_moves
from game.engine.game import Game
from game.learn import own_mistakes
from game.learn.guided_start import STAGES, STARTED
from game.learn.lessons import LESSON_FOR, LESSONS, exercises, unaided
from game.learn.on_show import greedy_line, on_show
from game.learn.puzzles import shipped
from game.play import achievements as progress
from game.play.modes.exercise.lesson import open_lesson
from game.play.modes.exercise.own_mistake import keep_mistakes, open_mistake
from game.play.modes.exercise.puzzle import open_duel, open_next, open_puzzle
from game.solver.search import solve
from game.storage.learning import NOTHING
from game.text.puzzles import TAKEN_BACK
from tests.play.fakes import Visit

ROUTE = next(listed for listed in shipped().values() if (listed.goal, listed.level) == ("reserve", 2))
ENDING = next(listed for listed in shipped().values() if (listed.goal, listed.level) == ("win", 2))


def make(visit, moves):
    """Each move, checked before the next, for as long as moves are taken."""
    for move in moves:
        if not visit.mode.takes_moves:
            break
        visit.world.time += 1
        assert visit.hand.play(move)
        while visit.jobs.find("try"):
            visit.worker.answer()


def solve_it(visit):
    make(visit, visit.mode.puzzle.solution)
    assert visit.view.state == "solved"


def spoil_it(visit):
    make(visit, greedy_line(visit.mode.game.position) + (DRAW,) * 12)
    assert (visit.view.state, visit.kind, visit.offered) == ("playing", "wrong", ["try-again"])


def follow_the_hints(visit):
    for _ in range(100):
        while visit.jobs.find("try"):
            visit.worker.answer()
        visit.press("hint")
        visit.press("draw-on")
        make(visit, [visit.view.pointer] if visit.view.pointer else [])
        visit.press("finish")
        if visit.view.state == "solved":
            return
    pytest.fail("The hints go round in circles.")


def at(listed, after=None):
    visit = Visit(after, deal=42)
    visit.run(lambda: open_puzzle(visit, listed.id))
    return visit


def tries(visit):
    return {name: first.clean for name, first in visit.store.learning().tries.items()}


def test_a_puzzle_leaves_the_game_in_progress_and_the_statistics_alone():
    visit = Visit(deal=42).play("D D")
    stored, seconds = dict(visit.storage.items), visit.seconds()
    open_puzzle(visit, ENDING.id)
    assert visit.view.memory
    spoil_it(visit)
    visit.press("try-again")
    visit.press("hint")
    visit.press("back-to-game")
    assert {key for key, text in visit.storage.items.items() if stored.get(key) != text} == {
        "demon:learning:all"
    }
    assert (visit.view.mode, visit.view.moves, visit.game.helped, visit.seconds()) == (
        "playing",
        2,
        False,
        seconds,
    )


def test_only_the_first_try_counts():
    visit = at(ROUTE)
    spoil_it(visit)
    again = at(ROUTE, visit)
    solve_it(again)
    assert tries(again) == {ROUTE.id: False}


@pytest.mark.parametrize("listed", [ROUTE, ENDING])
def test_following_the_hints_solves_a_puzzle_from_a_wrong_move_but_not_cleanly(listed):
    visit = at(listed)
    spoil_it(visit)
    visit.world.run_timers()
    follow_the_hints(visit)
    assert tries(visit) == {listed.id: False}


def test_a_hint_says_when_it_takes_a_wrong_move_back():
    visit = at(ROUTE)
    spoil_it(visit)
    visit.press("hint")
    assert visit.view.message.text.startswith(TAKEN_BACK())


def test_a_hint_lasts_through_its_draws():
    visit = Visit(deal=42)
    open_lesson(visit, "packets")
    visit.press("hint")
    words = visit.view.message.text
    make(visit, [DRAW])
    assert (visit.view.message.text, visit.view.pointer) == (words, DRAW)


def test_a_tap_on_a_packet_draws_to_it_and_is_checked_like_any_draws():
    visit = at(ROUTE)
    for move in visit.mode.puzzle.solution:
        if move != DRAW:
            for _ in range(
                4 * (move.card in visit.mode.game.position.stock + visit.mode.game.position.waste)
            ):
                visit.mode.draw_to([move.card])  # again, if it stopped for a card that the rules took
            make(visit, [move])
    assert (visit.view.state, tries(visit)) == ("solved", {ROUTE.id: True})


def test_moves_made_before_the_check_answers_are_taken_back_to_the_wrong_one():
    slow, quick = at(ROUTE), at(ROUTE)
    spoil_it(quick)
    for move in (*quick.mode.tried, DRAW, DRAW):
        slow.hand.play(move)
    while slow.jobs.find("try"):
        slow.worker.answer()
    assert (slow.mode.tried, slow.view.message) == (quick.mode.tried, quick.view.message)


def test_a_solution_counts_even_if_the_worker_has_failed():
    visit = at(ROUTE)
    while not visit.jobs.find("try"):
        visit.hand.play(legal_moves(visit.mode.game.position)[-1])
    visit.worker.fail()
    while visit.view.can_undo:
        visit.press("undo")
    solve_it(visit)


def test_a_link_to_no_puzzle_says_so_and_leaves_the_game_on_the_table():
    visit = Visit(deal=42)
    visit.run(lambda: open_puzzle(visit, "<b>" * 5000))
    assert (visit.view.mode, visit.kind) == ("playing", "notice")
    assert len(visit.view.message.text) < 200


def test_three_puzzles_raise_the_level_and_three_more_beat_a_demon():
    visit, levels = Visit(deal=42), []
    open_next(visit)
    for _ in range(4):
        levels.append(visit.mode.listed.level)
        make(visit, visit.mode.puzzle.solution)
        visit.press("next")
    assert (levels, len(visit.modes)) == ([1, 1, 1, 2], 2)
    open_duel(visit, "tangle")
    for _ in range(3):
        visit.press("next")
        solve_it(visit)
    assert (visit.view.panel.demon, visit.view.panel.beaten) == ("tangle", True)
    assert "tangle" in Visit(visit).store.learning().marks


def test_next_does_not_skip_a_puzzle_that_is_unsolved():
    visit = at(ROUTE)
    visit.press("next")
    assert visit.mode.listed == ROUTE


def test_every_lesson_leads_to_the_next_and_the_first_three_beat_flicker():
    visit = Visit(deal=42)
    open_lesson(visit, LESSONS[0])
    for lesson in LESSONS:
        assert (visit.mode.lesson, visit.kind) == (lesson, "idea")
        if lesson == "hold":
            visit.press("hint")
        for _ in exercises(lesson):
            solve_it(visit)
            assert visit.view.panel.beaten == (lesson == "climb" and visit.view.panel.done == 3)
            visit.press("next")
    unhinted = {unaided(lesson) for lesson in LESSONS if lesson != "hold"}
    marks = {mark for mark in visit.store.learning().marks if not re.search(r"\d", mark)}
    assert marks == {*LESSONS, *unhinted, "flicker"}
    assert visit.mode.listed.level == 1


@pytest.mark.parametrize("hinted", [False, True])
def test_a_lesson_that_is_left_goes_on_where_it_was_and_remembers_a_hint(hinted):
    visit = Visit(deal=42)
    open_lesson(visit, "space")
    visit.press("hint" if hinted else "next")
    solve_it(visit)
    visit = Visit(visit)
    open_lesson(visit, "space")
    assert (visit.kind, visit.view.subtitle) == ("idea", "Exercise 2 of 3")
    for _ in range(2):
        visit.press("next")
        solve_it(visit)
    assert visit.kind == ("right" if hinted else "starred")
    open_lesson(visit, "space")
    assert visit.view.subtitle == "Exercise 1 of 3"


def test_a_wrong_try_in_a_lesson_is_played_out_until_the_buried_card_is_in_sight():
    visit = Visit(deal=42)
    open_lesson(visit, "decline")
    start, card = visit.mode.start, exercises("decline")[0].card
    make(visit, [move for move in on_show(start) if move.card == card][:1])
    visit.world.run_timers()
    (buried,) = visit.view.marked
    assert buried in visit.mode.game.position.waste[-3:-1]
    visit.press("try-again")
    assert (visit.mode.game.position, visit.kind) == (start, "task")


def test_a_wasted_play_is_told_how_far_off_the_card_still_is():
    visit = Visit(deal=42)
    open_lesson(visit, "climb")
    make(visit, on_show(visit.mode.start)[:1])
    assert visit.view.message.text == (
        "Moving the 3♦ did not help. The J♣ still needs 2 plays. You have 1 left."
    )


def test_a_newcomer_is_offered_the_guided_start_once_and_makes_each_move():
    visit = Visit()
    assert visit.offered == ["guided-start"]
    visit.press("guided-start")
    visit.hand.play(DRAW)
    assert (visit.view.moves, bool(visit.view.message.refusal)) == (0, True)
    for stage in STAGES:
        assert visit.view.pointer == stage.move
        make(visit, [stage.move] * stage.times)
    assert (visit.view.state, visit.store.learning().marks) == ("solved", {STARTED})
    visit.press("back-to-game")
    assert (visit.view.mode, visit.view.moves, visit.kind, Visit(visit).kind) == ("playing", 0, None, None)


@pytest.mark.parametrize("link", [{"deal": 42}, {"deal": 1, "moves": "3C-4"}])
def test_a_link_is_never_met_with_the_offer(link):
    visit = Visit(**link)
    assert "guided-start" not in visit.offered
    visit.press("dismiss")
    assert not visit.view.message or "guided-start" not in visit.offered


def test_the_offer_outlasts_a_first_tap_and_a_reload_but_not_a_refusal():
    visit = Visit()
    visit.press("guided-start")
    visit = Visit(visit).play("D")
    assert visit.offered == ["guided-start"]
    visit.press("dismiss")
    for _ in range(3):
        assert not visit.play("D").view.message or not visit.offered


def test_a_player_who_just_plays_on_is_not_asked_again():
    later = Visit(Visit().play("D D D"))
    assert not later.view.message or not later.offered


def test_a_hard_deal_won_with_no_help_beats_brimstone():
    visit = Visit()
    visit.dealer.deal("hard")
    assert "brimstone" not in progress.catch_up(visit.store).marks
    visit.play([str(move) for move in solve(visit.game.position, nodes=50_000, shorten=False).moves])
    assert "brimstone" in progress.catch_up(visit.store).marks


@pytest.fixture(scope="module")
def blunder():
    """A game that ends with the wrong move of an ending, and what the coach makes of it."""
    puzzle = exercises("filling")[0].puzzle
    wrong = next(move for move in puzzle.solution if move != DRAW)
    game = Game("blunder", puzzle.deal, puzzle.rules, 0)
    game.adopt([*puzzle.moves, wrong])
    return game, run_to_end(AskTry(game.deal, game.rules, puzzle.moves, (wrong,)).work()).mistake


def test_a_mistake_comes_back_on_later_days_until_it_is_put_right_at_once(blunder):
    game, mistake = blunder
    visit = Visit(deal=42)
    keep_mistakes(visit, game, [mistake])

    def on(day):
        visit.world.date = day
        visit.press("back-to-game")
        keep_mistakes(visit, game, [mistake])  # reviewing it again changes nothing
        open_mistake(visit)
        return visit.view.mode == "learn"

    assert not on("2026-12-25")
    assert on("2026-12-26")
    make(visit, game.moves[-1:])
    assert visit.kind == "wrong"
    visit.press("try-again")
    make(visit, mistake.better)
    visit.press("lesson")
    assert visit.mode.lesson == LESSON_FOR[mistake.kind]
    assert not on("2026-12-27")
    assert on("2026-12-28")
    make(visit, [DRAW] * 14)  # round the stock first, so that it is not the very line that was stored
    while visit.mode.game.position.waste[-1:] != (exercises("filling")[0].card,):
        make(visit, [DRAW])
    make(visit, game.moves[-1:])
    assert visit.view.state == "solved"
    assert not on("2027-12-28")


def test_a_stored_mistake_that_does_not_play_through_is_passed_over_and_dropped(blunder):
    game, mistake = blunder
    visit = Visit(deal=42)
    broken = own_mistakes.keepable(
        game.deal, game.rules, tuple(game.moves[-1:]), "", (DRAW,), "2020-01-01", 1
    )
    visit.store.add_learning(NOTHING._replace(mistakes=broken))
    keep_mistakes(visit, game, [mistake])
    visit.world.date = "2027-01-01"
    open_mistake(visit)
    assert visit.mode.puzzle.solution == mistake.better
    assert len(own_mistakes.waiting(visit.store.learning().mistakes)) == 1


def test_somebody_elses_mistakes_are_not_kept(blunder):
    game, mistake = blunder
    visit = Visit(deal=game.deal, moves=",".join(map(str, game.moves)))
    keep_mistakes(visit, visit.game, [mistake])
    assert own_mistakes.waiting(visit.store.learning().mistakes) == []


@pytest.mark.parametrize("seed", range(6))
def test_after_any_presses_and_late_answers_the_hints_still_lead_to_a_solution(seed):
    luck, visit = random.Random(seed), at((ROUTE, ENDING)[seed % 2])
    mode = visit.mode
    actions = [
        lambda: visit.hand.play(luck.choice([DRAW, *legal_moves(mode.game.position)])),
        lambda: mode.draw_to(luck.sample(range(52), 3)),
        lambda: visit.press(luck.choice(["undo", "try-again", "hint", "draw-on", "dismiss"])),
        lambda: visit.jobs.find("try") and visit.worker.answer(),
        visit.world.run_timers,
    ]
    for action in luck.choices(actions, (5, 2, 3, 3, 1), k=120):
        action()
    follow_the_hints(visit)
    assert mode.reached_goal()
