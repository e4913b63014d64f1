"""What is shown is what is so: endings stay, warnings outrank offers, and progress has a job."""

import pytest

from game.engine import DRAW, parse_card
from game.play.effects import MakeMove, SetSetting
from game.play.modes.review import ReviewMode
from game.text.table import WENT_WRONG
from tests.games import WINS
from tests.play.fakes import Visit

WIN = WINS["demon", 93]


def stuck():
    visit = Visit(deal=4).play("D " * 8)
    visit.tap("waste", parse_card("KH"))
    return visit


def ready_to_finish():
    visit = Visit(deal=93)
    while visit.kind != "finish":
        visit.play([WIN[visit.game.cursor]])
    return visit


def searching():
    visit = Visit(deal=1).play("D")
    visit.send(SetSetting("rules", "demon,draw=1"))
    visit.deal("easy")
    return visit


@pytest.mark.parametrize(
    ("set_up", "kind"), [(stuck, "stuck"), (ready_to_finish, "finish"), (searching, "thinking")]
)
@pytest.mark.parametrize("passing", [lambda visit: visit.world.run_timers(), Visit.dismiss])
def test_a_refusal_passes_and_hides_nothing_meanwhile(set_up, kind, passing):
    visit = set_up()
    before = visit.view.message
    visit.drop(
        visit.game.position.foundation(
            visit.game.position.foundations.index(max(visit.game.position.foundations))
        )[-1],
        "1",
    )
    assert (visit.kind, visit.view.message.refusal) == (kind, "Cards never leave a foundation.")
    assert visit.view.message.actions == before.actions
    passing(visit)
    assert visit.view.message == before


@pytest.mark.parametrize("set_up", [stuck, ready_to_finish])
def test_escape_cannot_lose_what_the_position_says(set_up):
    visit = set_up()
    before = visit.view.message
    visit.dismiss()
    assert visit.view.message == before


def test_a_hint_that_is_thinking_survives_the_outlook_being_turned_on():
    visit = Visit(deal=93)
    visit.press("hint")
    visit.change_setting("outlook", "on")
    assert (visit.kind, visit.view.outlook) == ("thinking", "thinking")
    visit.worker.answer()
    assert visit.kind == "hint"
    while visit.worker.job:
        visit.worker.answer()
    assert visit.view.outlook not in (None, "thinking")


def test_a_search_for_a_deal_from_a_review_shows_its_progress_and_can_be_cancelled():
    visit = searching()
    visit.dismiss()
    visit.press("review")
    visit.deal("easy")
    assert (visit.view.mode, visit.view.message.progress, visit.offered[0]) == ("playing", 0, "dismiss")
    visit.press("dismiss")
    assert (visit.view.progress, visit.game.deal.number) == (None, 1)


def test_a_warning_outranks_an_update_which_waits_until_nothing_would_be_lost():
    visit = Visit(deal=93)
    visit.offer_update()
    visit.storage.quota = visit.storage.size
    visit.play(WIN[:5])
    assert visit.kind == "notice"
    assert (visit.may_reload(), visit.offered) == (False, ["backup"])
    visit.storage.quota = None
    assert visit.may_reload()
    assert Visit(visit).game.cursor == 5


def test_a_tip_is_not_seen_until_it_is_closed_or_played_past():
    first = Visit(deal=1)
    again = Visit(first)
    assert again.view.message == first.view.message
    assert again.kind == "tip"
    again.dismiss()
    assert Visit(again).view.message is None


def test_a_command_ends_in_one_save_and_one_draw():
    visit, writes = Visit(deal=93, moves=",".join(WIN[:-7])).play(WIN[-7:-6]), []
    visit.change_setting("autoplay", "on")
    visit.change_setting("tips", "off")
    write, draws = visit.storage.set, visit.screen.draws
    visit.storage.set = lambda key, value: writes.append(key) or write(key, value)
    visit.play(WIN[-6:-5])
    assert (visit.view.state, sum(":game:" in key for key in writes), visit.screen.draws - draws) == (
        "won",
        1,
        1,
    )


def test_after_an_exception_in_a_command_the_screen_and_the_store_agree_and_the_player_is_told():
    visit = Visit(deal=93)
    visit.screen.faults = []
    visit.send(MakeMove(DRAW), MakeMove(None))
    assert (len(visit.screen.faults), visit.view.message.text) == (1, WENT_WRONG())
    assert visit.screen.view.moves == visit.game.cursor == Visit(visit).game.cursor == 1


@pytest.mark.parametrize("button", ["hint", "can-i-win", "review"])
def test_an_answer_that_raises_leaves_nothing_waiting(button):
    visit = Visit(deal=93).play("D").press(button)
    visit.screen.faults = []
    visit.worker.answer("nonsense")
    assert visit.screen.faults
    assert (visit.screen.view.progress, visit.worker.job) == (None, None)
    assert visit.kind in ("answer", "notice")


def test_a_mode_that_cannot_be_drawn_gives_way_to_the_game(monkeypatch):
    visit = Visit(deal=93).play("D")
    visit.screen.faults = []
    monkeypatch.setattr(ReviewMode, "view", None)
    visit.press("review")
    assert (visit.screen.view.mode, visit.kind) == ("playing", "notice")
