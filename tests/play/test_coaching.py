"""Hints, the outlook and the review, through the real coach."""

import re

from game.engine import DRAW, legal_moves
from game.play.effects import Close
from tests.games import LOSING_DEAL, WINS, losing_line
from tests.play.fakes import Visit


def follow_hints(visit):
    while visit.view.state == "playing":
        visit.press("hint")
        visit.worker.answer()
        assert visit.view.pointer in legal_moves(visit.game.position)
        visit.press("follow-hint")
        assert visit.game.cursor < 600


def test_following_hints_wins_and_counts_as_help():
    visit = Visit(deal=93)
    follow_hints(visit)
    assert visit.tally() == (1, 1, 0)


def test_a_hint_that_peeked_goes_when_peeking_is_turned_off():
    visit = Visit(deal=93)
    visit.press("hint")
    visit.worker.answer()
    assert visit.kind == "hint"
    visit.change_setting("peek", "off")
    assert visit.kind != "hint"


def test_a_move_drops_the_hint_being_worked_out():
    visit = Visit(deal=93)
    visit.press("hint")
    visit.play("D")
    assert (visit.worker.job, visit.game.hints) == (None, 0)


def test_a_solver_that_dies_leaves_the_game_playable():
    visit = Visit(deal=93)
    visit.press("hint")
    visit.worker.fail()
    assert "could not answer" in visit.view.message.text
    visit.play("D")


def test_a_lost_game_offers_the_way_back():
    visit = Visit(deal=LOSING_DEAL)
    visit.play(losing_line(visit.game.position))
    visit.press("hint")
    visit.worker.answer()
    assert visit.view.message.actions[0] == ("Go back", "go-back")
    visit.press("go-back")
    visit.press("can-i-win")
    visit.worker.answer()
    assert visit.view.message.text.startswith("Yes")


def test_the_outlook_follows_the_game():
    visit = Visit(deal=1)
    visit.change_setting("outlook", "on")
    assert visit.view.outlook == "thinking"
    visit.worker.answer()
    assert visit.view.outlook == "unwinnable"
    visit.change_setting("outlook", "off")
    assert visit.view.outlook is None


def test_a_review_finds_the_slip_and_neither_watching_nor_retrying_counts():
    visit = Visit(deal=LOSING_DEAL)
    visit.play(losing_line(visit.game.position))
    visit.press("review")
    visit.worker.answer()
    slip = visit.view.panel.chart.verdicts.count("winnable") - 1
    visit.press("watch")
    visit.screen.yes()
    visit.press("play-pause")
    visit.world.run_timers()
    assert (visit.view.state, visit.game.outcome, visit.game.practice) == ("won", "stuck", True)
    visit.press("leave")
    visit.seek(slip)
    assert visit.view.panel.arrows[0] == (visit.game.moves[slip], "worse")
    visit.press("play-from-here")
    assert (visit.view.panel, visit.game.cursor) == (None, slip)
    follow_hints(visit)
    statistics = visit.store.statistics(visit.game.rules)
    assert (visit.view.state, statistics.winnable_played, statistics.won) == ("won", 1, 0)


def test_a_hint_to_draw_goes_on_until_its_play():
    visit = hint_to_draw()
    assert visit.view.pointer == DRAW
    while visit.view.pointer == DRAW:
        visit.play("D")
        visit.worker.answer()
    visit.press("follow-hint")
    assert (visit.worker.job, visit.view.pointer) == (None, None)


def test_a_win_after_watching_the_solution_does_not_count():
    visit = Visit(deal=93)
    visit.play(WINS["demon", 93][:1])
    visit.press("review")
    visit.worker.answer()
    assert {("Watch the win", "watch"), ("Play on", "leave")} <= set(visit.view.panel.actions)
    visit.press("watch")
    visit.screen.yes()
    visit.send(Close(all=True))
    visit.play(WINS["demon", 93][1:])
    assert (visit.view.state, visit.tally()) == ("won", (1, 0, 0))


def test_a_hopeless_deal_is_called_so():
    visit = Visit(deal=1)
    visit.press("can-i-win")
    visit.worker.answer()
    assert visit.view.message.text == "No: this deal cannot be won, however it is played."


def hint_to_draw():
    visit = Visit(deal=93, moves="D " * 13)
    visit.press("hint")
    visit.worker.answer()
    return visit


def test_one_press_makes_all_the_draws_that_a_hint_asks_for():
    visit = hint_to_draw()
    times = int(re.match(r"Draw (\d+)×", visit.view.message.actions[0][0])[1])
    assert visit.view.message.actions == ((f"Draw {times}×", "follow-hint"),)
    visit.press("follow-hint")
    visit.worker.answer()
    assert visit.game.made[13:] == [DRAW] * times
    assert visit.view.pointer not in (None, DRAW)


def test_a_dismissed_hint_does_not_come_back():
    visit = hint_to_draw()
    visit.dismiss()
    visit.play("D")
    assert visit.worker.job is None


def test_a_hopeless_deal_has_hints_for_a_player_who_plays_on():
    visit = Visit(deal=1)
    visit.press("hint")
    visit.worker.answer()
    assert (visit.view.pointer, visit.view.message.actions[-1]) == (None, ("Hint anyway", "hint-anyway"))
    visit.press("hint-anyway")
    follow_hints(visit)
    assert visit.view.state == "stuck"
    visit.deal("easy")
    visit.press("hint")
    assert visit.worker.job.peek is True
