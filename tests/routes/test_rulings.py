import copy
import json
import random

import pytest
from hypothesis import given, settings

from service.engine.cards import PACK
from tests.support import rounds
from tests.support.cases import CASES, every_case, figures_of
from tests.support.client import Game, ok, refusal
from tests.support.processes import eventually

TEAMS = {"north": "north_south", "south": "north_south", "east": "east_west", "west": "east_west"}
POINT_CARDS = list("ATKQJ" * 4)


def ask(api, question, body):
    return api.post(f"/v1/rulings/{question}", json=body)


def position(api, script, **more):
    plays = [{"card": card.lstrip("*"), "from_stock": "*" in card} for card in script.split()]
    return ask(api, "position", {"dealer": "west", "plays": plays, **more})


def record_of(case):
    round = {"deck": case["deck"], "moves": case["moves"]}
    rules = {"ruleset": case["ruleset"], "rules": case["rules"]}
    return copy.deepcopy({"format": 1, **rules, "first_dealer": case["dealer"], "rounds": [round]})


def test_the_rulesets_are_listed_with_the_options_that_a_game_gets(api):
    rulesets = ok(api.get("/v1/rulesets"))["rulesets"]
    assert len(rulesets) == 4
    for ruleset in rulesets:
        assert Game(api, ruleset=ruleset["name"]).view()["rules"] == ruleset["rules"]


@pytest.mark.parametrize("cards", ["KS 3D TH KC", "k 3 10 K", "k♠ 3d 10h K", "K 3 0 k♣"])
def test_a_trick_is_ruled_alike_however_it_is_typed(api, cards):
    ruling = ok(ask(api, "trick", {"cards": cards.split()}))
    assert ruling == {"winning_index": 3, "card_points": 18}


def test_a_trick_has_up_to_four_different_cards(api):
    assert refusal(ask(api, "trick", {"cards": list("23456")})) == (422, "invalid_request")
    response = ask(api, "trick", {"cards": ["KS", "2", "k♠", "3"]})
    assert refusal(response) == (409, "impossible_cards")
    assert "king of spades" in response.json()["detail"]


def test_a_position_without_a_hand_lists_no_moves(api):
    ruling = ok(position(api, "2S 5S 2H 4S"))
    assert (ruling["turn"], ruling["legal_moves"], ruling["refused"]) == ("south", None, None)


@pytest.mark.parametrize(
    ("script", "code", "index"),
    [
        ("KS KH KD KC", "fourth_king", 3),
        ("2S *3S", "stock_play_not_allowed", 1),
        ("2S KS KH KD *KC *3S", "must_play_from_hand", 5),
    ],
)
def test_a_position_names_the_play_at_fault(api, script, code, index):
    problem = position(api, script).json()
    assert (problem["code"], problem["play_index"], concerned(problem)) == (code, index, "")


def concerned(problem):
    return " ".join(filter(None, map(problem.get, ("cause", "card", "rank", "seat", "team"))))


@pytest.mark.parametrize(
    ("script", "hand", "named", "cause"),
    [
        ("2S 3S 2S", None, "2S", "already_played 2S"),
        ("2S", "2S 3S 4S 5S 6S 7S", "2S", "already_played 2S"),
        ("2S", "3S 3S 4S 5S 6S 7S", "3S", "duplicate_card 3S"),
        ("2S", "3S 4S", "holds 6 cards, not 2", "wrong_hand_size east"),
        (
            "2S KS KH KD *KC",
            "3S 4S 5S 6S 7S 8S",
            "king of clubs",
            "turned_up_card_missing KC north",
        ),
        ("2S KS KH KD *KC 3S", "KC 4S 5S 6S 7S", "by North", "held_by_another_seat KC north"),
    ],
)
def test_an_impossible_position_names_the_card(api, script, hand, named, cause):
    response = position(api, script, hand=hand and hand.split())
    assert refusal(response) == (409, "impossible_cards")
    assert named in response.json()["detail"]
    assert concerned(response.json()) == cause


def test_a_seat_that_holds_only_what_it_turned_up_can_play_nothing_else(api):
    tricks = "3S 2H 2D 4S 4H 5S 5H 5D 6S 7S 7H 7D 8S 9S 9H 9D TS JS JH JD"
    late = "AS QS QH QD 3H 4D 4C 5C 6H 7C 8H 8D 9C TH TD TC JC AH AD AC 2C 3D 3C 6D 6C"
    problem = position(api, f"2S KS KH KD *KC {tricks} {late}").json()
    assert concerned(problem) == "only_turned_up_cards 6C north"


def test_one_team_may_give_only_its_dirt(api):
    ours = {"cards": ["a", "A", "10h", "K", "j", "7"], "trick_count": 4}
    theirs = {"cards": list("AATTTKKKQQQQJJJ"), "trick_count": 9, "dirty": True}
    full = ok(ask(api, "award", {"teams": {"north_south": ours, "east_west": theirs}}))
    short = ok(ask(api, "award", {"teams": {"north_south": ours, "east_west": {"dirty": True}}}))
    assert short == full
    assert (full["winner"], full["teams"]["east_west"]["card_points"]) == (None, 82)


CAUSES = {
    "AS": "duplicate_card AS",
    "5 kings": "too_many_of_rank K",
    "109 points": "point_cards_missing",
    "add up to 12": "wrong_trick_total",
    "5 cards": "too_many_cards north_south",
    "20 cards": "too_many_cards east_west",
    "no queen": "dirty_without_queen north_south",
    "no cleaning": "dirty_without_cleaning north_south",
    "120": "no_cards_given",
}


@pytest.mark.parametrize(
    ("ours", "theirs", "rules", "named"),
    [
        ({"cards": ["AS"], "trick_count": 1}, {"cards": ["as"]}, {}, "AS"),
        ({"cards": ["K"] * 5, "trick_count": 2}, {}, {}, "5 kings"),
        ({"cards": POINT_CARDS[1:], "trick_count": 9}, {"cards": []}, {}, "109 points"),
        ({"cards": [], "trick_count": 6}, {"trick_count": 6}, {}, "add up to 12"),
        ({"cards": list("AAAAK"), "trick_count": 1}, {}, {}, "5 cards"),
        ({"cards": [], "trick_count": 9}, {}, {}, "20 cards"),
        ({"cards": ["A"], "trick_count": 1, "dirty": True}, {}, {}, "no queen"),
        ({"cards": ["Q"], "trick_count": 1, "dirty": True}, {}, {"cleaning": False}, "no cleaning"),
        ({"trick_count": 1}, {}, {}, "120"),
    ],
)
def test_impossible_piles_name_the_card_or_total(api, ours, theirs, rules, named):
    teams = {"north_south": ours, "east_west": theirs}
    response = ask(api, "award", {"rules": rules, "teams": teams})
    assert refusal(response) == (409, "impossible_cards")
    assert named in response.json()["detail"]
    assert concerned(response.json()) == CAUSES[named]


@every_case
def test_a_labelled_round_replays_to_its_result(api, case):
    [result] = ok(ask(api, "record", record_of(case)))["rounds"]
    assert figures_of(result) == case["result"]


def test_an_altered_record_is_refused_with_the_round_and_move_at_fault(api):
    game = Game(api, players={seat: {"kind": "bot"} for seat in TEAMS}, rules={"target": 3})
    eventually(lambda: ok(game.deal())["game"]["phase"] == "finished")
    record = ok(game.get("/record"))

    def fault(alter):
        altered = copy.deepcopy(record)
        alter(altered["rounds"])
        problem = ask(api, "record", altered).json()
        return problem["code"], problem["round"], problem["move_index"]

    def play_a_card_again(rounds):
        moves = rounds[1]["moves"]
        moves[45] = moves[44]

    def double_a_card(rounds):
        rounds[2]["deck"][0] = rounds[2]["deck"][1]

    count, length = len(record["rounds"]), len(record["rounds"][0]["moves"])
    assert fault(play_a_card_again) == ("card_not_in_hand", 2, 45)
    assert fault(double_a_card) == ("impossible_cards", 3, None)
    assert fault(lambda rounds: rounds[0]["moves"].pop()) == ("round_in_progress", 1, length - 1)
    assert fault(lambda rounds: rounds[0]["moves"].append("AS")) == (
        "no_round_in_progress",
        1,
        length,
    )
    assert fault(lambda rounds: rounds.append(rounds[0])) == ("game_finished", count + 1, None)


def test_a_record_reads_alike_as_an_editor_saves_it(api):
    record = record_of(CASES["turned_fourth_king"])
    text = json.dumps(record, indent="\t").replace("\n", "\r\n").replace('"TH"', '"10♥"')
    headers = {"Content-Type": "application/json; charset=utf-8"}
    saved = api.post("/v1/rulings/record", content=text.encode("utf-8-sig"), headers=headers)
    assert ok(saved) == ok(ask(api, "record", record))


def drawn_rounds(count):
    """The deal passes left, so the same deck and moves are a draw in every round."""
    record = record_of(CASES["sixty_all_is_drawn"])
    return record | {"rounds": record["rounds"] * count}


def test_a_record_may_have_200_rounds(api):
    assert len(ok(ask(api, "record", drawn_rounds(200)))["rounds"]) == 200


def test_a_longer_record_is_refused_before_any_round_is_looked_at(api):
    record = drawn_rounds(200)
    record["rounds"].insert(0, {"deck": list(PACK), "moves": ["junk"]})
    [fault] = ask(api, "record", record).json()["errors"]
    assert (fault["pointer"], "200" in fault["detail"]) == ("#/rounds", True)


def test_a_record_may_be_1_mib(api):
    def send(size):
        content = json.dumps(drawn_rounds(1)).ljust(size)
        headers = {"Content-Type": "application/json"}
        return api.post("/v1/rulings/record", content=content, headers=headers).status_code

    assert (send(2**20), send(2**20 + 1)) == (200, 413)


def piles_in(report):
    piles = {}
    for team, result in report["result"]["teams"].items():
        won = [trick for trick in report["tricks"] if TEAMS[trick["winner"]] == team]
        cards = [play["card"] for trick in won for play in trick["plays"]]
        piles[team] = {"cards": cards, "trick_count": len(won), "dirty": result["dirty"]}
    return piles


@settings(max_examples=25)
@given(options=rounds.options, seed=rounds.seeds)
def test_rulings_agree_with_a_stored_game_at_every_move(api, options, seed):
    states, plays = rounds.random_round(options, seed), []
    dealer, last = states[0].table.dealer, states[-1]
    game = Game.dealt(api, last.deck, rules=options, first_dealer=dealer)
    question = {"rules": options, "dealer": dealer, "plays": plays}

    for state, move in zip(states, last.moves, strict=False):
        seat, hand = state.table.turn, list(rounds.hand_of(state))
        random.Random(seed).shuffle(hand)
        ruling = ok(ask(api, "position", question | {"hand": hand}))
        listed = ok(game.get("/legal-moves", seat))
        assert all(ruling[name] == listed[name] for name in ("turn", "legal_moves", "refused"))
        played = ok(game.play(seat, move))["events"][0]
        plays.append({"card": played["card"], "from_stock": move == "stock"})

    report, ruling = ok(game.get("/rounds/1")), ok(ask(api, "position", question | {"hand": []}))
    assert (ruling["turn"], ruling["legal_moves"]) == (None, [])
    assert (ruling["tricks"], ruling["result"]) == (report["tricks"], report["result"])
    assert ok(ask(api, "award", {"rules": options, "teams": piles_in(report)})) == report["result"]


@settings(max_examples=25)
@given(options=rounds.options)
def test_an_exported_record_replays_to_the_same_awards(api, options):
    game = Game(api, rules=options, players={seat: {"kind": "bot"} for seat in TEAMS})
    for _ in range(5):
        if ok(game.deal())["game"]["phase"] == "finished":
            break
    else:
        ok(game.resign("host", team="east_west"))
    assert ok(ask(api, "record", ok(game.get("/record")))) == ok(game.get("/awards"))
