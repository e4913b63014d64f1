import pytest

from game.decks.parse import parse_deal
from game.engine import NotationError, numbered_deal
from game.text import formats
from game.text.cards import label, rank_label


@pytest.mark.parametrize("courts", ["JQKA", "BDKA", "VDRA", "WDKA", "ВДКТ"])
def test_a_deck_in_a_languages_court_letters_reads_back_and_errors_stay_english(courts, monkeypatch):
    monkeypatch.setattr(formats.in_use, "courts", courts)
    assert [rank_label(rank) for rank in (1, 9, 10, 11, 12, 0)] == ["2", "10", *courts]
    cards = numbered_deal(1).cards
    assert parse_deal(" ".join(map(label, cards))).cards == cards
    with pytest.raises(NotationError, match="J♦ is missing"):
        parse_deal(" ".join(map(label, cards[:6] + cards[7:])))
