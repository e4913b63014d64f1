"""A deck reads the same however it is laid out, and one that could mean two decks is refused."""

import json
import random
import subprocess
import sys
from contextlib import suppress
from itertools import islice, zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks.parse import parse_deal
from game.decks.reader import file_text, read_cards
from game.decks.tokens import GAP
from game.engine import DEMON, PRESETS, NotationError, card_code, card_label, numbered_deal, start
from game.engine.rules import LAYOUTS
from tests.games import FIXTURES, deal_numbers, seeded

CARDS = numbered_deal(1).cards
DECK = [card_code(card) for card in CARDS]
PILES = {"Reserve": DECK[:13], "Base": DECK[13:14], "Columns": DECK[14:18], "Stock": DECK[18:]}
ROWS = list(zip_longest(*PILES.values(), fillvalue=""))
PLAIN = " ".join(DECK)
EXPORT = (FIXTURES / "decks" / "solvitaire-export.json").read_text()
chances = st.randoms(use_true_random=True)


def lines(rows, separator=","):
    return "\n".join(separator.join(map(str, row)) for row in rows)


def labelled(**changes):
    return lines(([f"{name}:", *cards] for name, cards in (PILES | changes).items()), " ")


def in_lines(*lengths):
    cards = iter(DECK)
    return lines((islice(cards, length) for length in lengths), " ")


def not_deck(name):
    return (FIXTURES / "not-decks" / name).read_bytes()


def fault_of(text, rules=DEMON):
    with pytest.raises(NotationError) as refusal:
        parse_deal(file_text(text) if isinstance(text, bytes) else text, rules)
    return refusal.value.fact


@pytest.mark.parametrize("file", sorted((FIXTURES / "decks").iterdir()), ids=lambda file: file.name)
def test_every_sample_file_is_deal_1(file):
    assert parse_deal(file_text(file.read_bytes()), DEMON).cards == CARDS


def spelling(chance):
    """One way to write every card."""
    numbers = [str(number) for number in range(2, 11)]
    spelt = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    if chance.random() < 0.25:
        ranks, suits, form = chance.choice([
            (["ace", *spelt, "jack", "queen", "king"], "clubs diamonds hearts spades", "{0} of {1}"),
            (["Ass", *numbers, "Bube", "Dame", "König"], "Kreuz Karo Herz Pik", "{1}-{0}"),
            (["As", *numbers, "Valet", "Dame", "Roi"], "trèfle carreau cœur pique", "{0} de {1}"),
            (["туз", *numbers, "валет", "дама", "король"], "треф бубен червей пик", "{0} {1}"),
        ])  # fmt: skip
        suits = suits.split()
    else:
        *courts, ace = chance.choice(
            ["JQKA", "BDKA", "VDRA", "VDR1", "WDKA", "ВДКТ", ("11", "12", "13", "1")]
        )
        ranks, suits = [ace, *numbers, *courts], chance.choice(["CDHS", "♣♦♥♠"])
        form = chance.choice(["{0}{1}", "{1}{0}", "{0} {1}", "{1} {0}"])
    case = chance.choice([str, str.lower, str.upper])
    return lambda card: case(form.format(ranks[card % 13], suits[card // 13]))


def arrangements(chance, piles):
    """The same piles, laid out in every way that is read."""
    deck = [card for cards in piles.values() for card in cards]
    comma = chance.choice([",", ";", "\t", "，", " | "])
    mixed = dict(chance.sample(list(piles.items()), len(piles)))
    table = [list(mixed), *zip_longest(*mixed.values(), fillvalue="")]
    placed = [(name, place, card) for name, cards in mixed.items() for place, card in enumerate(cards, 1)]
    yield comma.join(deck)
    yield lines(enumerate(deck, chance.choice([0, 1])), chance.choice([". ", ") ", ": ", " ", comma]))
    yield lines([("Card", "No"), *chance.sample([(card, n) for n, card in enumerate(deck)], 52)], comma)
    yield lines(
        ([name, comma.join(cards)] for name, cards in mixed.items()), chance.choice([": ", ":\n", comma])
    )
    yield lines(([comma.join(cards), name] for name, cards in mixed.items()), "  # ")
    yield lines(([f"# {name}", *cards] for name, cards in mixed.items()), "\n")
    yield lines([("Pile", "Position", "Card"), *chance.sample(placed, 52)], comma)
    yield lines(((card, name) for name, _, card in placed), comma)
    yield lines(table, comma)
    yield lines(([cell.ljust(20) for cell in row] for row in table), "")


@settings(seeded, max_examples=25)
@given(deal_numbers, st.sampled_from(["demon", "chameleon"]), chances)
def test_any_spelling_reads_the_same_in_any_arrangement(number, preset, chance):
    rules, cards = PRESETS[preset], numbered_deal(number).cards
    names = (
        "Reserve",
        chance.choice(["Base card", "Foundation"]),
        chance.choice(["Tableau", "Columns"]),
        "Stock",
    )
    written = list(map(spelling(chance), cards))
    sizes = (*LAYOUTS[rules.layout], 52)
    piles = {name: written[sum(sizes[:at]) : sum(sizes[: at + 1])] for at, name in enumerate(names)}
    title = chance.choice(["", "", "Lost on Sunday, 25/12/2026\n\n", "Demon\n"])
    for text in arrangements(chance, piles):
        assert parse_deal(title + text + chance.choice(["", "\n", "\n\nGood luck!"]), rules).cards == cards, (
            text
        )


@pytest.mark.parametrize(
    "text",
    [
        "".join(code[::-1] for code in DECK),
        PLAIN.translate({letter: letter + 0xFEE0 for letter in range(0x21, 0x7F)}),
        json.dumps(DECK),
        " ".join(f"{place}) {code}" for place, code in enumerate(DECK, 1)),
        lines((f"#{place}", code) for place, code in enumerate(DECK, 1)),
        lines((place, code[1], code[0]) for place, code in enumerate(DECK, 1)),
        lines([("Suit", "Number"), *(("CDHS"[card // 13], card % 13 + 1) for card in CARDS)]),
        lines([("Notes", "Card"), *(('"on the 8S, or not"', code) for code in DECK)]),
        lines([("Reserve", "Tableau", "", "", "", "Base", "Stock"),
               *zip_longest(DECK[:13], *zip(DECK[14:18]), DECK[13:14], DECK[18:], fillvalue="")]),
        labelled(Columns=[]) + "\nColumn 4: 4H\nColumn 1: JH\nColumn3 7H\nCol 2 - 5H",
        labelled().replace("Stock:", "Stock (34 cards):"),
        "Deal #1",
        lines([[*DECK[:9], "# stuck"], [*DECK[9:30], "# cool"], DECK[30:]], " "),
        labelled().replace("8H ", "8H # hard\n"),
        lines([("Positon", "Card"), *reversed(list(enumerate(DECK, 1)))]),
        "Harder than Klondike\n" + in_lines(*[8] * 7),
        in_lines(13, 1, 4, *[3] * 12),
        ("Очень длинная история. " * 20 + f"\n{PLAIN}").encode("cp1251").decode(errors="replace"),
        lines([["Deck"], DECK[:13], ["# base and columns"], DECK[13:18], ["# stock"], DECK[18:]], " "),
        lines([["Deck"], DECK[:13], ["# base"], DECK[13:]], " "),
        f"```json\n{EXPORT}\n```",
    ],
    ids=lambda text: text[:24],
)  # fmt: skip
def test_near_relatives_are_deal_1(text):
    assert parse_deal(text, DEMON).cards == CARDS


@pytest.mark.parametrize(
    "title",
    ["Stock", "Deck", "Queen of hearts", "D2", "BD", "QQ 5C", "7H -> 8S", "Base: 2D", "3C-4 D 7H-F", "2026",
     "Card, Sunday", "Reserve, base, columns, stock", "Reserve base columns stock", "# reserve", "Why not??",
     "7H # note"],
)  # fmt: skip
@pytest.mark.parametrize(
    "body", [PLAIN, "\n".join(DECK), lines(PILES.values())], ids=["line", "list", "piles"]
)
def test_a_line_above_a_whole_deck_is_a_title(title, body):
    assert parse_deal(f"{title}\n{body}", DEMON).cards == CARDS


@pytest.mark.parametrize(
    ("text", "kind", "typed"),
    [
        (lines(ROWS), "no-header", ""),
        (
            lines([filter(None, row) for row in [("Un", "Deux", "Trois", "Quatre"), *ROWS]], " "),
            "no-header",
            "",
        ),
        (lines([("Reserve", "Fundament", "Columns", "Stock"), *ROWS]), "unknown-word", "Fundament"),
        (lines(reversed(list(enumerate(DECK, 1)))), "misnumbered", ""),
        (lines([("No", "Card"), (2, "7D"), *list(enumerate(DECK, 1))[1:]]), "misnumbered", ""),
        (f"Stock, columns, base, reserve\n{PLAIN}", "piles-run-together", ""),
        (labelled().replace("Reserve:", ""), "no-pile", "7D"),
        (labelled().replace("Reserve:", "Reserve (top first):"), "unknown-word", "top"),
        (labelled(Reserve=DECK[:12], Stock=[DECK[12], *DECK[18:]]), "not-an-opening", ""),
        (labelled(Waste=DECK[18:21], Stock=DECK[21:]), "a-position", ""),
        (f"Deal 1: {PLAIN}\nDeal 2: {PLAIN}", "not-a-deck", ""),
        (lines(enumerate(["7D", *DECK], 1)), "not-a-deck", ""),
        (EXPORT * 2, "several-deals", ""),
        (lines(zip(range(52))), "no-cards", ""),
        (lines([["# stock"], DECK[18:], ["# base"], DECK[:18]], " "), "not-an-opening", ""),
        ("2026\n1", "several-deals", ""),
        (PLAIN.replace("8D", "B♦"), "other-letter", "B♦"),
        (PLAIN.replace("JD", "B♦"), "other-letter", "B♦"),
        (PLAIN.replace("8D", "x♦"), "bad-card", "x♦"),
        (PLAIN.replace("8D", "８Ｘ"), "bad-card", "８Ｘ"),
        (PLAIN.replace("7D 9C ", "QQ 5C\n"), "bad-card", "QQ"),
        (rb"{\rtf1\ansi " + PLAIN.encode() * 200, "a-document", ""),
        (b"PK\x03\x04\x14\x00", "a-document", ""),
        (("42\n" + " ".join(map(card_label, CARDS))).encode("cp1252", "replace"), "bad-encoding", ""),
        (PLAIN.translate(str.maketrans("JQKA", "ВДКТ")).encode("cp1251"), "bad-encoding", ""),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "not-text", ""),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\0\1", "not-text", ""),
        (random.Random(1).randbytes(30_000), "not-text", ""),
        ("Rank,Suit\n", "only-a-header", "Rank,Suit"),
        ("Reserve;Base;Columns;Stock\r\n", "only-a-header", "Reserve;Base;Columns;Stock"),
        (not_deck("no-suits.csv"), "bad-card", "7"),
        ("\n".join(code[0] for code in DECK), "bad-card", "7"),
        (
            lines([("No", "Rank", "Suit"), *((n, code[0], "") for n, code in enumerate(DECK, 1))]),
            "bad-card",
            "7",
        ),
        (not_deck("misspelt-first-line.txt"), "unknown-word", "Dimonds"),
        ("Jack of Dimonds, 9 of Clubs\n4 of Diamonds", "unknown-word", "Dimonds"),
        ("Sunday\nSevn of Diamonds\n9 of Clubs", "unknown-word", "Sevn"),
        (not_deck("freecell-board.txt"), "another-game", ""),
        (not_deck("klondike-board.txt"), "another-game", ""),
        (in_lines(7, 7, 7, 7, 6, 6, 6, 6), "another-game", ""),
        (in_lines(7, 6, 5, 4, 3, 2, 1, 12, 12), "another-game", ""),
        (in_lines(1, 6, 7, 8, 9, 10, 11), "another-game", ""),
        ("FreeCell game #617\n" + in_lines(*[8] * 7), "another-game", ""),
        (" ".join(f"Column {n}" for n in range(1, 9)) + "\n" + in_lines(*[8] * 7), "another-game", ""),
        ("Foundations: " + in_lines(1, *[3] * 17), "another-game", ""),
        (b"7H " * 7000, "deck-too-long", ""),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_unclear_is_refused_with_its_cause_and_quoted_as_typed(text, kind, typed):
    assert fault_of(text)[:2] == (kind, typed)


def test_named_piles_must_suit_the_rules():
    assert fault_of(labelled(), PRESETS["chameleon"])[:3] == ("other-layout", "small", "standard")


def test_solvitaire_may_write_ranks_as_numbers():
    text = EXPORT
    for letter, number in zip("AJQK", (1, 11, 12, 13), strict=True):
        text = text.replace(f'"{letter}', f'"{number}')
    assert parse_deal(text, DEMON).cards == CARDS


def test_the_twos_need_not_be_written_where_they_start_the_foundations():
    rules, rest = PRESETS["storehouse"], [code for code in DECK if code[0] != "2"]
    piles = lines([["Stock", *rest[17:]], ["Columns", *rest[13:17]], ["Reserve", *rest[:13]]])
    for text in (" ".join(rest), piles):
        assert start(parse_deal(text, rules), rules) == start(numbered_deal(1), rules)


def test_an_unfinished_deck_keeps_its_cards_in_their_places():
    assert read_cards("7D ?? 4D", DEMON) == [CARDS[0], GAP, CARDS[2]]
    assert read_cards("Base: 2D\nReserve: 7D", DEMON) == [CARDS[0], *[GAP] * 12, CARDS[13], *[GAP] * 4]


PIECES = [*'7HD♥ ,;\t\n"#?.:{1|\0\x1c²٣', "10", "Stock", "Reserve,Base,Stock\n", "No,Card\n", "Column ", "of"]


@settings(seeded, max_examples=25)
@given(chances)
def test_damaged_text_is_read_whole_or_refused_in_one_line(chance):
    for text in arrangements(chance, PILES):
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(PIECES) + text[at + chance.choice([0, 1, 3, 999]) :]
        try:
            assert sorted(parse_deal(text, DEMON).cards) == list(range(52))
        except NotationError as error:
            assert str(error).endswith(".") and str(error).isprintable()  # noqa: PT017, PT018


@pytest.mark.parametrize(
    ("text", "old", "new", "kind"),
    [
        (lines([("No", "Card"), *enumerate(DECK, 1)]), "12,KD", "122,KD", "misnumbered"),
        (lines([("No", "Card"), *reversed(list(enumerate(DECK, 1)))]), "52,7S", ",7S", "misnumbered"),
        (lines([PILES, *ROWS]), "TD\nJC", "TDJC", "long-row"),
        (
            lines((card, name) for name in PILES for card in PILES[name]),
            "7C,Stock",
            "7C,Stock1",
            "misnumbered",
        ),
        (labelled(Columns=[]) + "\nCol 1 JH\nCol 2 5H\nCol 3 7H\nCol 4 4H", "Col 2", "Col 22", "misnumbered"),
    ],
    ids=lambda value: value[:12],
)
def test_a_slip_that_would_move_a_card_is_refused(text, old, new, kind):
    assert parse_deal(text, DEMON).cards == CARDS
    assert fault_of(text.replace(old, new)).kind == kind


def test_a_misspelt_pile_in_a_comment_still_names_its_cards():
    order = {"Reserve": "reserve", "Base": "base", "Stock": "stokc", "Columns": "columns"}
    text = lines(([*PILES[name], "#", comment] for name, comment in order.items()), " ")
    assert parse_deal(text, DEMON).cards == CARDS


@settings(seeded, max_examples=6)
@given(chances)
def test_one_wrong_character_never_gives_another_deal(chance):
    for text in arrangements(chance, PILES):
        # A column whose heading is lost is ignored, so the first line is left alone.
        places = [at for at in range(text.find("\n") + 1, len(text)) if text[at] != " "]
        for at in chance.sample(places, 5):
            slip = chance.choice(["", text[at] * 2, *"0123456789xSD,\n"])
            with suppress(NotationError):
                assert parse_deal(text[:at] + slip + text[at + 1 :], DEMON).cards == CARDS


def test_a_link_or_a_saved_game_loads_no_reader():
    code = f"import sys, game; game.parse_deal('42'); game.parse_deal('{''.join(DECK)}'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=FIXTURES.parents[1], text=True)
    assert "game.engine.deals" in loaded
    assert "game.decks.reader" not in loaded
    assert "game.text" not in loaded
