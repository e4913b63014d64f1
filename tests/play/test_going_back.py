"""No slip ends a game: it is set aside, or its leaving can be taken back."""

import pytest

from game.engine import DEMON, PRESETS, numbered_deal
from game.play import dealer
from game.play.effects import NoteWatched, SwitchGame
from game.play.screens.new_game import waiting_games
from tests.games import LOSING_DEAL, WINS, losing_line
from tests.play.fakes import Visit
from tests.storage.rig import facts

WIN = WINS["demon", 93]
SETTING_ASIDE = {
    "a link": lambda visit: Visit(visit, deal=2, rules="canfield"),
    "a link to a finished game": lambda visit: Visit(visit, deal=LOSING_DEAL, moves=" ".join(a_loss())),
    "the daily deal": lambda visit: visit.run(dealer.deal_daily, "2026-12-20") or visit,
    "a deck": lambda visit: visit.run(dealer.deal_chosen, numbered_deal(5)._replace(number=None)) or visit,
}
LEAVING = {
    "New": lambda visit: visit.deal("easy"),
    "New twice": lambda visit: visit.deal("easy").deal("random"),
    "Restart": lambda visit: visit.press("restart"),
}


def a_loss():
    return losing_line(Visit(deal=LOSING_DEAL).game.position)


@pytest.fixture
def visit():
    """Mid-game, with time on the clock and a move to redo."""
    visit = Visit(deal=93).play(WIN[:9])
    visit.press("undo")
    visit.may_reload()
    return visit


@pytest.mark.parametrize("way", SETTING_ASIDE)
def test_a_game_that_is_asked_for_sets_the_last_aside_with_no_result_and_no_question(visit, way):
    mine = facts(visit.game)
    visit = SETTING_ASIDE[way](visit)
    assert visit.game.id != mine["id"]
    assert (visit.screen.question, visit.store.recent(9)) == (None, [])
    assert [facts(game) for game in visit.store.unfinished(visit.game)] == [mine]


@pytest.mark.parametrize("way", LEAVING)
def test_new_and_restart_count_as_leaving(visit, way):
    assert LEAVING[way](visit).tally() == (1, 0, 0)


@pytest.mark.parametrize("reloaded", [False, True])
@pytest.mark.parametrize("way", SETTING_ASIDE | LEAVING)
def test_one_press_brings_the_game_back_exactly(visit, way, reloaded):
    mine = facts(visit.game)
    visit = (SETTING_ASIDE | LEAVING)[way](visit)
    visit.world.time += 500
    visit = Visit(visit) if reloaded else visit
    assert visit.view.way_back
    visit.press("back-to-game")
    assert (facts(visit.game), visit.view.way_back, visit.tally()) == (mine, "", (0, 0, 0))
    visit = Visit(visit)
    assert (facts(visit.game), visit.view.way_back, visit.tally()) == (mine, "", (0, 0, 0))
    assert visit.play(WIN[8:]).tally() == (1, 1, 0)


def test_the_offer_stays_until_a_move_is_made(visit):
    visit.deal("easy")
    visit.answer("hint")
    visit.dismiss()
    visit.dismiss()
    assert visit.view.way_back
    visit.play("D")
    assert not visit.view.way_back
    assert not Visit(visit).view.way_back


def test_a_stuck_game_that_was_restarted_comes_back_able_to_count():
    visit = Visit(deal=LOSING_DEAL).play(a_loss())
    mine = facts(visit.game)
    visit.press("restart")
    visit.press("back-to-game")
    assert (facts(visit.game), visit.kind, visit.tally()) == (mine, "stuck", (1, 0, 0))


def test_a_game_whose_hidden_cards_were_shown_meanwhile_comes_back_as_practice(visit):
    visit.run(dealer.restart)
    visit.send(NoteWatched(visit.game.deal, DEMON))
    visit.press("back-to-game")
    assert (visit.game.practice, visit.game.cursor, visit.kind) == (True, 8, "answer")
    assert visit.play(WIN[8:]).tally() == (1, 0, 0)


@pytest.mark.parametrize(("moves", "practice"), [(5, False), (40, True)])
def test_a_second_go_spoils_a_waiting_game_only_if_it_turned_up_more(visit, moves, practice):
    visit.run(dealer.play_from, visit.game, [])
    visit.play(WIN[:moves])
    visit.send(SwitchGame(visit.store.unfinished(visit.game)[0]))
    assert (visit.game.cursor, visit.game.practice) == (8, practice)


@pytest.mark.parametrize(("button", "stakes"), [("restart", 1), ("next-deal", 2)])
def test_going_back_refunds_no_stake_and_charges_none_twice(button, stakes):
    visit = Visit(deal=1, rules="casino").play("D 2C-F")
    visit.choose_rules(PRESETS["casino"], "casino")
    visit.press(button)
    bank = visit.view.bank
    visit.press("back-to-game")
    assert (visit.game.cursor, visit.game.practice, visit.view.bank) == (2, False, bank)
    balance, history = Visit(visit).store.bankroll()
    assert (balance, len(history) - 1) == (bank, stakes)


def test_an_unfinished_game_is_carried_on_and_the_other_waits_in_its_turn(visit):
    mine = facts(visit.game)
    visit.run(dealer.deal_chosen, numbered_deal(1))
    other = visit.play("D").game.id
    visit.send(SwitchGame(visit.store.unfinished(visit.game)[0]))
    assert (facts(visit.game), visit.view.way_back) == (mine, "Back to the other game")
    assert [game.id for game in visit.store.unfinished(visit.game)] == [other]
    assert (Visit(visit).game.id, visit.store.rules_played()) == (mine["id"], [])


def test_asking_for_a_waiting_games_deal_carries_it_on(visit):
    mine = facts(visit.game)
    visit.run(dealer.deal_daily, "2026-12-25")
    visit.play("D")
    assert facts(Visit(visit, deal=93).game) == mine
    visit = Visit(visit)
    visit.run(dealer.deal_daily, "2026-12-25")
    assert (visit.game.cursor, visit.game.practice, visit.store.statistics(DEMON).played) == (1, False, 0)


def paid_for_after_a_game():
    visit = Visit(deal=1, rules="casino").play("D")
    visit.choose_rules(PRESETS["casino"])
    return visit.deal("random"), visit.game.id


def test_restarting_a_paid_deal_before_a_move_leads_back_to_the_paid_game():
    visit, paid = paid_for_after_a_game()
    visit.press("restart").press("back-to-game")
    assert (visit.game.id, visit.game.staked) == (paid, True)


def test_dealing_twice_at_casino_leads_back_to_the_game_that_was_played_and_the_paid_one_waits():
    visit, paid = paid_for_after_a_game()
    visit.deal("random").press("back-to-game")
    assert visit.game.deal.number == 1
    assert paid in [game.id for game in visit.read(waiting_games)]


def test_a_withdrawn_loss_stays_withdrawn_when_an_older_backup_is_imported(visit):
    backup = visit.deal("easy").export_backup()
    visit.press("back-to-game").play(WIN[8:9])
    visit.import_backup(backup.encode())
    assert (visit.tally(), visit.game.practice) == ((0, 0, 0), False)
