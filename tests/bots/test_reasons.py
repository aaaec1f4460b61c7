"""What a reason says to a beginner, as advice and in a review, in both languages."""

import re

import pytest

from benchmarks.bot_reasons import survey
from service.bots import hint_for
from service.bots.review import review
from service.engine import RULESETS, Round, StockPlay, Table
from service.engine.cards import as_cards
from service.words import LANGUAGES
from tests.bots.positions import close_round
from tests.support.rounds import DEFAULT, EARLY_TRICKS, hand_of, random_round, round_after

# North and South have 76 points, and three kings are gone. West wins the seventh trick.
SEVEN_TRICKS = """2S AS 3S KS  3H AH 4S KH  4H AD 5S KD  5H TS 6S TH
                  6H AC 7S 2H  7H 2D 9S 3D  9H 4D 5D 9D"""
AFTER_SEVEN = "3C QD 8H 8S  5C 6C 2C 7C  8D 8C 4C 9C  TD TC 6D JS  JH JD JC 7D  QS QH QC KC"
# North and South have taken a queen, and the stock is empty.
EIGHT_TRICKS = """2S QS 4S 5S  3S 4H 5H 6S  4D 5D 6H 7S  5C 6D 7H 8S
                  6C 7D 8H 9S  7C 8D 9H 2H  8C 9D 2D 3H  TS 2C 3D TH"""
AFTER_EIGHT = "JH 9C KS JS  AS AH 3C AC  AD KH 4C TC  JD JC TD QD  QC KD QH KC"


def first_trick(played, hand):
    """Returns the hint after these cards have opened a round. West leads."""
    table = Table.dealt(DEFAULT, "south")
    for card in played.split():
        table = table.after_playing(card)
    return hint_for(table, as_cards(hand.split()))


def later_trick(tricks, rest, played):
    round = Round.dealt(DEFAULT, "west", as_cards(f"{tricks} {rest}".split()))
    for card in f"{tricks} {played}".split():
        round, _ = round.play(card)
    return hint_for(round.table, hand_of(round))


def rated(hint, move):
    return next(each for each in hint.moves if each.move == move)


def rated_after(script, holding, **options):
    """Returns what the hint says of the first rank in `holding`."""
    round = round_after(script, holding, **options)
    return next(m for m in hint_for(round.table, hand_of(round)).moves if m.move[0] == holding[0])


@pytest.mark.parametrize(
    ("played", "hand", "english", "finnish"),
    [
        (
            "2D TD JD",
            "AS 6C 7H TC QS QD",
            "You cannot take this trick, but your queen makes the opponents dirty. "
            "The ace of spades would give the opponents 11 points.",
            "Et voi viedä tätä tikkiä, mutta rouvasi likaa vastustajat. "
            "Pataässä antaisi vastustajille 11 pistettä.",
        ),
        (
            "8S 3H QD",
            "2C 4D 5S 6H 8H 9C",
            "Your eight matches and takes 3 points, but the queen makes your team dirty until a "
            "late king cleans it. Any other card will do about as well.",
            "Kasisi kaataa ja vie 3 pistettä, mutta rouva likaa joukkueesi, kunnes saatte "
            "kuninkaan pakan loputtua. Mikä tahansa muu kortti käy suunnilleen yhtä hyvin.",
        ),
        (
            "TH KC AC",
            "AH 4S 6C 7D 9S JS",
            "You cannot take this trick, so throw a card with no points. "
            "The jack of spades would give the opponents 2 points.",
            "Et voi viedä tätä tikkiä, joten pelaa pisteetön kortti. "
            "Patajätkä antaisi vastustajille 2 pistettä.",
        ),
        (
            "AS 5H TD",
            "AH 2C 3D 4S 6H 9C",
            "Your ace matches and takes 32 points. "
            "With the two of clubs, the opponents would take the trick.",
            "Ässäsi kaataa ja vie 32 pistettä. Ristikakkosella tikki menisi vastustajille.",
        ),
        (
            "",
            "5S 5H 5D 5C 9S 8S",
            "Nobody can match your five, so it takes the trick. "
            "The stock's top card could be matched.",
            "Kukaan ei voi kaataa viitostasi, joten se vie tikin. "
            "Pakan päällimmäisen joku voisi kaataa.",
        ),
    ],
)
def test_a_reason_says_what_the_card_does_and_then_compares_it(played, hand, english, finnish):
    best = first_trick(played, hand).moves[0]
    assert (best.reason(), best.reason("fi")) == (english, finnish)


@pytest.mark.parametrize(
    ("hint", "right", "why", "wrong", "why_not"),
    [
        (
            first_trick("AS 5H TD", "AH 2C 3D 4S 6H 9C"),
            *("AH", "matches and takes 32 points"),
            *("2C", "The ace of hearts would take the trick"),
        ),
        (
            first_trick("7H 7C 2D", "3C 4D 5S 6H 9C TH"),
            *("TH", "Your partner takes this trick, so your ten feeds it 10 points"),
            *("3C", "adds no points"),
        ),
        (
            later_trick(SEVEN_TRICKS, AFTER_SEVEN, "8S 3C QD"),
            *("2C", "makes the opponents dirty. That makes your team sure to win the round"),
            *("8H", "the queen makes your team dirty"),
        ),
        (
            later_trick(EIGHT_TRICKS, AFTER_EIGHT, "JS JH 9C"),
            *("KS", "your king cleans your team"),
            *("TD", "With the king of spades, your team would get clean"),
        ),
    ],
    ids=["match", "feed", "dirt", "clean"],
)
def test_the_hint_agrees_with_a_beginners_lessons(hint, right, why, wrong, why_not):
    assert hint.moves[0].move == right
    assert why in hint.moves[0].reason()
    assert rated(hint, wrong).grade in ("inaccuracy", "mistake")
    assert why_not in rated(hint, wrong).reason()


DIRTY = EARLY_TRICKS.replace("2345", "2Q45", 1)


@pytest.mark.parametrize(
    ("script", "holding", "options", "said"),
    [
        ("2Q", "9", {}, "Your partner holds the trick for now, and the queen dirties whichever"),
        ("2Q45 3Q", "9", {}, "and the queen may dirty the opponents"),
        ("2Q45 345", "Q", {}, "and your queen gives away 3 points"),
        ("2Q4", "Q", {}, "your queen gives away 3 points, but the queen makes the opponents dirty"),
        ("22Q", "A", {}, "feeds it 11 points, but the queen makes your team dirty"),
        ("22Q", "A", {"cleaning": False}, "so your ace feeds it 11 points."),
        ("2Q45", "K", {}, "though your dirty team needs a king to get clean"),
        ("2Q45", "QQQ", {}, "and the queen does no harm, as your team is dirty already"),
        (f"{DIRTY} QJ", "KQQ", {}, "but after a queen's lead the king cleans nobody"),
        (f"{DIRTY} QJ", "KQQ", {"queen_voids_king": False}, "and your king cleans your team"),
        (f"{DIRTY} AJT", "K", {}, "and your king cleans the opponents"),
        ("KK", "K", {}, "Your king matches and takes at least 12 points"),  # The fourth is barred.
        ("KK", "K", {"cleaning": False}, "holds 12 points, though it can still be matched"),
    ],
)
def test_a_queen_or_a_king_is_owned_as_the_rule_options_have_it(script, holding, options, said):
    assert said in rated_after(script, holding, **options).reason()


@pytest.mark.parametrize(
    ("script", "holding", "said"),
    [
        (
            "2QAA 3ATT 45",
            "T444",
            "brings your team to 66 points, with too few left for the opponents",
        ),
        ("2QKK 3KAA 4AT7 5TT8 6789 7892 8923 9234 JJ", "K", "It is the last king, and playing the"),
    ],
)
def test_a_reason_says_why_a_move_settles_the_round(script, holding, said):
    assert said in rated_after(script, holding).reason()


def test_the_stock_says_so_when_it_is_sure_to_dirty():
    round = round_after("2Q3", "222", stock_play=StockPlay.ANY)
    stock = rated(hint_for(round.table, hand_of(round)), "stock")
    assert stock.facts == ("dirties_them", "plays_blind")
    assert "the queen makes the opponents dirty" in stock.reason()


def test_a_review_tells_what_the_move_did_and_what_the_better_card_would_have_done():
    hint = first_trick("AS 5H TD", "AH 2C 3D 4S 6H 9C")
    ace, two = rated(hint, "AH"), rated(hint, "2C")
    assert [two.reason("en", "2C"), ace.reason("en", "2C"), ace.reason("en", "AH")] == [
        "You let this trick go, and your two cost no points. "
        "The ace of hearts would have taken the trick for certain.",
        "Your ace would have matched and taken 32 points. "
        "With the two of clubs, the opponents took the trick.",
        "Your ace matched and took 32 points. "
        "With the two of clubs, the opponents would have taken the trick.",
    ]
    assert two.reason("fi", "2C") == (
        "Jätit tikin viemättä, eikä kakkosesi maksanut mitään. "
        "Herttaässä olisi vienyt tikin varmasti."
    )


def test_no_step_of_a_review_speaks_of_the_present_and_each_names_a_better_move():
    for seed, ruleset in enumerate(RULESETS.values()):
        first, *_, last = close_round(ruleset.rules, seed)
        for step in review(first, last.moves):
            made, best = (each.reason("en", step.made.move) for each in (step.made, step.best))
            present = r"\b(is|are|can|cannot|may|will|takes|holds?|gives|makes|would (?!have))\b"
            assert not re.search(present, f"{made} {best}".replace("once the stock is empty", ""))
            if step.made.grade in ("inaccuracy", "mistake"):
                assert LANGUAGES["en"].word(step.best.move, "move") in made.lower()


def test_nearly_every_hint_has_a_reason_and_none_is_wrong_about_a_certainty_or_the_dirt():
    counts = survey(600)
    assert counts["hints with no reason"] <= 0.03 * counts["hints"]
    assert counts["advised cards that surely dirty or clean"] > 20
    assert counts["cards that do so and do not say it"] == 0
    assert counts["certain tricks called likely"] == counts["open tricks called certain"] == 0


@pytest.mark.parametrize("options", [{}, {"stock_play": StockPlay.ANY, "minority_wins": True}])
def test_a_reason_is_two_short_sentences_in_each_language_whatever_has_been_played(options):
    for round in [each for seed in range(4) for each in random_round(options, seed)[:-1]]:
        moves = hint_for(round.table, hand_of(round)).moves
        for move in moves:
            for tag in LANGUAGES:
                for played in (None, moves[-1].move):
                    assert re.fullmatch(
                        r"([A-ZÄÖ][^.;]{5,165}\.( |$)){2}", move.reason(tag, played)
                    )
