from hashlib import sha256

import pytest

from service.engine.cards import PACK
from tests.support.cases import every_case, figures_of, refusals_before
from tests.support.client import SEATS, THREE_BOTS, Game, ok, refusal, types
from tests.support.rounds import stack


@every_case
def test_a_labelled_round_gets_its_rulings(api, case):
    options = {"ruleset": case["ruleset"], "rules": case["rules"], "first_dealer": case["dealer"]}
    game = Game.dealt(api, case["deck"], **options)
    view = game.view()
    for index, move in enumerate(case["moves"]):
        seat = view["round"]["turn"]
        for refused, code in refusals_before(case, index).items():
            assert refusal(game.play(seat, refused)) == (409, code)
        view = ok(game.play(seat, move))["game"]
    report = ok(game.get("/rounds/1"))
    assert [trick["winner"] for trick in report["tricks"]] == case["trick_winners"]
    assert figures_of(report["result"]) == case["result"]
    assert report["result"] == view["round"]["result"]


def test_a_deal_shows_a_seat_its_own_hand(api):
    game = Game(api)
    response = game.deal("north")
    outcome = response.json()
    assert response.headers["Location"] == f"/v1/games/{game.id}/rounds/1"
    assert types(outcome["events"]) == ["round_dealt", "turn_started"]
    hand = outcome["game"]["you"]["hand"]
    assert (len(hand), outcome["events"][0]["hand"]) == (6, hand)
    assert outcome["events"][1]["legal_moves"] == [*hand, "stock"]
    assert refusal(game.deal()) == (409, "round_in_progress")


def test_no_two_shuffles_are_alike(api):
    assert len({tuple(Game.dealt(api).view("north")["you"]["hand"]) for _ in range(5)}) == 5


def test_only_the_host_stacks_a_deck_and_everybody_is_told(api):
    game = Game(api)
    assert refusal(game.deal("north", deck=PACK)) == (403, "forbidden")
    ok(game.deal(deck=PACK))
    assert game.view("east")["round"]["stacked"]


def test_a_stacked_deck_with_a_card_twice_is_impossible(api):
    response = Game(api).deal(deck=[*PACK[:-1], "as"])
    assert refusal(response) == (409, "impossible_cards")
    assert "AS" in response.json()["detail"]


def test_the_deck_and_salt_open_the_seal_only_once_the_round_is_over(api):
    game = Game.dealt(api)
    seal = game.view()["round"]["seal"]
    game.move(5)
    report = ok(game.get("/rounds/1", "host"))
    assert (report["deck"], report["salt"], len(report["tricks"])) == (None, None, 1)
    game.finish_round()
    ok(game.deal())
    report = ok(game.get("/rounds/1"))
    assert sha256(f"{report['salt']}:{','.join(report['deck'])}".encode()).hexdigest() == seal


@pytest.mark.parametrize("number", [0, 2, 201, 10**15])
def test_a_round_that_was_not_dealt_is_not_found(api, number):
    game = Game.dealt(api)
    game.finish_round()
    assert refusal(game.get(f"/rounds/{number}")) == (404, "round_not_found")


def test_legal_moves_give_a_reason_against_each_other_move(api):
    deck, moves = stack("KKK", holding="K")
    game = Game.dealt(api, deck)
    for seat, move in zip(SEATS, moves, strict=False):
        ok(game.play(seat, move))
    listed = ok(game.get("/legal-moves", "west"))
    assert len(listed["legal_moves"]) == 5
    assert [(each["move"], each["code"]) for each in listed["refused"]] == [
        ("KC", "fourth_king"),
        ("stock", "stock_play_not_allowed"),
    ]
    assert game.play("west", "KC").json()["detail"] == listed["refused"][0]["detail"]
    for who in ("north", "host", "spectator"):
        assert ok(game.get("/legal-moves", who)) == listed | {"legal_moves": [], "refused": []}


def test_a_barred_card_from_the_stock_is_shown_and_the_turn_starts_again(api):
    deck, moves = stack("2KKK", top="K")
    game = Game.dealt(api, deck)
    for seat, move in zip(SEATS, moves, strict=True):
        ok(game.play(seat, move))
    outcome = ok(game.play("north", "stock"))
    assert types(outcome["events"]) == ["card_turned_up", "turn_started"]
    assert (game.view()["round"]["turned_up"], game.view()["round"]["turn"]) == ("KC", "north")


def test_a_refused_play_changes_nothing(api):
    game = Game(api)
    assert refusal(game.play("north", "AS")) == (409, "no_round_in_progress")
    ok(game.deal(deck=PACK))
    before = game.view("north")
    assert refusal(game.play("east", "AH")) == (409, "not_your_turn")
    assert refusal(game.play("north", "AH")) == (409, "card_not_in_hand")
    assert game.view("north") == before


@pytest.mark.parametrize("typed", ["TH", "th", "10h", "0H", "T♥", "10♥\ufe0f", "t♡", " 10 h "])
def test_a_card_may_be_typed_in_many_ways(api, typed):
    game = Game.dealt(api, ["TH", *(card for card in PACK if card != "TH")])
    assert ok(game.play("north", typed))["events"][0]["card"] == "TH"


def test_bots_move_inside_the_write_that_makes_it_their_turn(api):
    outcome = ok(Game(api, players=THREE_BOTS).deal("south"))
    played = [event for event in outcome["events"] if event["type"] == "card_played"]
    assert [(event["seat"], event["by"]) for event in played] == [("north", "bot"), ("east", "bot")]
    assert outcome["game"]["round"]["turn"] == "south"


def test_auto_deal_deals_as_soon_as_a_round_ends(api):
    outcome = Game.dealt(api, auto_deal=True).finish_round()
    assert types(outcome["events"])[-3:] == ["round_finished", "round_dealt", "turn_started"]


def test_four_bots_play_one_round_for_each_deal(api):
    bots = {seat: {"kind": "bot"} for seat in SEATS}
    outcome = ok(Game(api, players=bots, auto_deal=True).deal())
    assert types(outcome["events"]).count("round_finished") == 1
    assert outcome["game"]["phase"] == "awaiting_deal"


def test_no_request_plays_more_than_two_rounds(api):
    game = Game.dealt(api, players=THREE_BOTS, auto_deal=True)
    game.move()
    outcome = ok(game.hand_over("south", "bot", who="south"))
    assert types(outcome["events"]).count("round_finished") == 2
    assert outcome["game"]["phase"] == "awaiting_deal"


def test_a_tricks_effects_are_the_same_in_its_event_the_view_and_the_report(api):
    deck, moves = stack("2Q45 3456 4567 5678 6789 7892 8923 9234 QKJJ AKTT")
    game, shown = Game.dealt(api, deck), []
    for index, move in enumerate(moves):
        round = ok(game.play(SEATS[index % 4], move))["game"]["round"]
        assert round["trick"]["effects"] == []
        shown += [round["last_trick"]["effects"]] if index % 4 == 3 else []
    assert shown == [["dirtied"], *[[]] * 7, ["king_voided"], ["cleaned"]]
    assert shown == [event["effects"] for event in game.log() if event["type"] == "trick_won"]
    assert shown == [trick["effects"] for trick in ok(game.get("/rounds/1"))["tricks"]]


@pytest.mark.parametrize(
    ("ruleset", "winner", "verdict"),
    [
        ("ristiklappi", None, "too_few_points"),
        ("ristiklappi_six_card", "east_west", "clean_minority"),
        ("ristiklappi_strict", None, "too_few_points"),
    ],
)
def test_the_default_ruleset_gives_a_clean_minority_nothing(api, ruleset, winner, verdict):
    teams = {"east_west": {"cards": ["A"], "trick_count": 1}, "north_south": {"dirty": True}}
    result = ok(api.post("/v1/rulings/award", json={"ruleset": ruleset, "teams": teams}))
    assert (result["winner"], result["verdict"]) == (winner, verdict)
