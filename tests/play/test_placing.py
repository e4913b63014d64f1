"""The panel keeps to its home if it can, and otherwise covers what matters least."""

from game.engine import parse_card
from game.play.input.aim import Box
from game.play.placing import OTHER, PLAYABLE, SPOKEN_OF, Thing, best_place, costs, covering
from tests.play.fakes import Visit

SCREEN = Box(0, 0, 320, 568)
FOUNDATIONS, STOCK = Thing(Box(20, 50, 300, 90), OTHER), Thing(Box(240, 420, 300, 460), PLAYABLE)


def test_it_stays_at_home_while_that_covers_nothing():
    home = Box(6, 300, 314, 410)
    assert best_place(home, SCREEN, [FOUNDATIONS, STOCK]) == home


def test_it_lies_over_the_foundations_and_not_over_a_tall_column_or_the_stock():
    column = [Thing(Box(20, top, 80, top + 16), OTHER) for top in range(130, 330, 17)]
    place = best_place(
        Box(6, 290, 314, 410), SCREEN, [FOUNDATIONS, STOCK, *column, Thing(Box(0, 520, 320, 568), PLAYABLE)]
    )
    assert (covering(place, column), covering(place, [STOCK]), place.bottom - place.top) == (0, 0, 120)


def test_it_covers_any_number_of_cards_before_one_that_it_speaks_of():
    named = Thing(Box(20, 320, 80, 336), SPOKEN_OF)
    others = [Thing(Box(20, top, 80, top + 16), PLAYABLE) for top in range(20, 560, 17)]
    assert not covering(best_place(Box(6, 160, 314, 410), SCREEN, [named, *others]), [named])


def test_it_never_leaves_the_screen():
    assert best_place(Box(6, -90, 314, 410), SCREEN, []) == Box(6, 0, 314, 500)


def test_a_refusal_speaks_of_its_card_even_without_naming_it():
    visit = Visit(deal=1)
    visit.drop(parse_card("7H"), "1")
    assert visit.view.message.text == "A red 7 needs a black 8."
    assert [card for _, card, cost in costs(visit.view) if cost == SPOKEN_OF] == [parse_card("7H")]
