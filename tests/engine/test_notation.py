"""Decks, rules and moves as people write them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.decks import MAX_DECK_LENGTH
from game.decks.parse import parse_deal
from game.decks.reader import file_text
from game.engine import (
    PRESETS,
    NotationError,
    card_code,
    format_moves,
    numbered_deal,
    parse_moves,
    parse_rules,
    start,
)
from game.engine.moves import MAX_MOVES
from tests.games import any_rules, deal_numbers, seeded, wander

DECK = [card_code(card) for card in numbered_deal(1).cards]
SUITS = {"C": "Cc♣♧", "D": "Dd♦♢", "H": "Hh♥♡❤", "S": "Ss♠♤"}


@seeded
@given(
    deal_numbers,
    st.randoms(use_true_random=False),
    st.sampled_from(
        [
            "",
            "My deal\n",
            "Christmas game, 2026\n\n",
            "# 7H was the trouble\n",
            "Deal 42:\n",
            "#2\n",
            "v2\n",
            "7H 8S trap\n",
        ]
    ),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_a_deck_reads_the_same_however_it_is_typed_or_saved(number, chance, title, encoding, newline):
    cards = numbered_deal(number).cards
    text = title
    for rank, suit in map(card_code, cards):
        text += chance.choice(["T", "t", "10"] if rank == "T" else [rank, rank.lower()])
        symbol = chance.choice(SUITS[suit])
        text += (
            chance.choice(["", "", " ", "  ", "\u00a0"])
            + symbol
            + ("" if symbol.isalpha() else chance.choice(["", "\ufe0f", "\ufe0e"]))
        )
        text += chance.choice([" ", "  ", ",", ", ", ";", "\t", "\n", "\n\n", "\u00a0"])
    assert parse_deal(file_text(text.replace("\n", newline).encode(encoding))).cards == cards


@seeded
@given(st.text(max_size=200) | st.text('7HTD10♥ ,-=\n{}[]":#F', max_size=200))
def test_any_text_is_read_or_refused_in_one_line(text):
    for parse in (parse_deal, parse_moves, parse_rules):
        try:
            parse(text)
        except NotationError as error:
            message = str(error)
            assert message.endswith(".")
            assert "\n" not in message


def changed(place, code):
    return " ".join([*DECK[: place - 1], code, *DECK[place:]])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (changed(1, "7H"), "7♥ appears twice, as cards 1 and 17. 7♦ is missing."),
        (" ".join(DECK[:-2]), "A deck has 52 cards, but this has 50. 9♥ and 7♠ are missing."),
        (changed(4, "8X"), "Card 4, “8X”, is not a card."),
        (changed(1, "7X").replace(" ", "\n"), "Card 1, “7X”, is not a card."),
        (changed(31, "6X").replace(" ", ""), "Card 31, “6X”, is not a card."),
        (changed(4, "8X").replace(" ", "", 12).replace(" ", "\n", 1), "Card 4, “8X”, is not a card."),
        (changed(9, "11S"), "Card 9, “11S”, is not a card."),
        ("", "There are no cards here."),
        ("abc", "“abc” is not a deal. Give a number from 1 to 4294967295, or 52 cards."),
        ("0", "There is no deal 0. Deal numbers run from 1 to 4294967295."),
        ("4294967296", "There is no deal 4294967296."),
        ("9" * 5000, "There is no deal 9999"),
        ("7H " * MAX_DECK_LENGTH, "the limit is 20,000 characters"),
        ('{"stock": [', "not valid JSON"),
        ('{"a":' + "[" * 15000, "The deal file is not"),
        ('{"stock": []}', "no list of cards called “reserve”"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_in_a_deal_is_named(text, message):
    with pytest.raises(NotationError) as refusal:
        parse_deal(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("preset", "reserve", "up", "columns"), [("canfield", 13, 1, 4), ("chameleon", 12, 1, 3)]
)
def test_a_solvitaire_file_gives_the_same_position(preset, reserve, up, columns):
    codes = [code.replace("T", "10") for code in DECK]
    dealt = reserve + up + columns
    text = json.dumps(
        {
            "tableau piles": [[code] for code in codes[reserve + up : dealt]],
            "foundations": codes[reserve : reserve + up],
            "reserve": codes[:reserve],
            "stock": codes[dealt:][::-1],
        }
    )
    rules = PRESETS[preset]
    assert start(parse_deal(text, rules), rules) == start(numbered_deal(1), rules)
    assert parse_deal(f"Last night\n  {text}", rules) == parse_deal(text, rules)
    with pytest.raises(NotationError, match=f"needs rules with layout={rules.layout}"):
        parse_deal(text, PRESETS["storehouse"])


@seeded
@given(any_rules, deal_numbers)
def test_rules_deals_and_moves_survive_being_written(rules, number):
    deal = numbered_deal(number)
    moves = [move for _, move in wander(rules, number, 40)][1:]
    assert parse_rules(str(rules)) == rules
    assert parse_deal(str(deal)) == deal
    assert parse_deal(str(deal._replace(number=None))).cards == deal.cards
    assert parse_moves(format_moves(moves, ",")) == parse_moves(format_moves(moves).lower()) == moves


@pytest.mark.parametrize(
    ("parse", "text", "message"),
    [
        (parse_rules, "klondike", "“klondike” is not a preset"),
        (parse_rules, "demon,draw=2", "draw cannot be “2”. Use 3 or 1."),
        (parse_rules, "demon,jokers=2", "“jokers” is not an option"),
        (parse_rules, "demon,canfield", "“canfield” is not a change of rule"),
        (parse_rules, "demon,draw=1,draw=3", "draw is given twice"),
        (parse_rules, "demon," * 100, "the limit is 500 characters"),
        (parse_moves, "D,7H-5", "Move 2: “7H-5” is not a move"),
        (parse_moves, "D D 1H-F", "Move 3: “1H” is not a card"),
        (parse_moves, "D," * (MAX_MOVES + 1), "the limit is 20,000 moves"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_in_rules_or_moves_is_named(parse, text, message):
    with pytest.raises(NotationError) as refusal:
        parse(text)
    assert message in str(refusal.value)


def test_equal_rules_are_written_alike():
    assert str(parse_rules(" Demon, passes=3 ,draw=1")) == "demon,draw=1,passes=3"
    assert str(parse_rules("demon,spaces=any,base-from-waste=optional")) == "canfield"
    assert str(parse_rules("casino,draw=3")) == "casino,draw=3"
    assert [str(rules) for rules in PRESETS.values()] == list(PRESETS)
