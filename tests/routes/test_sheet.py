import pytest

from tests.support.client import ok
from tests.support.words import english_in

WIN = {"north_south": {"card_points": 74}}


def sheet(api, *rounds, lang="en", **more):
    return api.post("/v1/rulings/sheet", params={"lang": lang}, json={"rounds": rounds, **more})


def test_a_sheet_awards_each_round_and_keeps_the_score(api):
    dirty = {"north_south": {"card_points": 97, "dirty": True}}
    lappis = [{"east_west": {"card_points": 0, "trick_count": count}} for count in (0, 1)]
    answer = ok(
        sheet(api, WIN, dirty, *lappis, rules={"target": 4}, game_points={"north_south": 1})
    )
    assert [(each["verdict"], *each["game_points"].values()) for each in answer["rounds"]] == [
        ("majority", 2, 0),
        ("too_few_points", 2, 0),
        ("majority", 3, 0),
        ("majority", 4, 0),
    ]
    losses = [each["teams"]["east_west"]["loss"] for each in answer["rounds"]]
    assert losses == ["honourable_loss", "honourable_loss", "kortiton_lappi", "lappi"]
    assert answer["rounds"][1]["teams"]["east_west"]["card_points"] == 23
    assert (answer["winner"], answer["game_points"]["north_south"]) == ("north_south", 4)


def test_an_empty_sheet_has_no_winner(api):
    nothing = {"north_south": 0, "east_west": 0}
    assert ok(sheet(api)) == {"rounds": [], "game_points": nothing, "winner": None}


@pytest.mark.parametrize(
    ("ours", "theirs", "cause"),
    [
        (None, None, "no_points_given"),
        ({"card_points": 1}, None, "impossible_total"),
        (None, {"card_points": 119}, "impossible_total"),
        ({"card_points": 740}, None, "impossible_total"),
        ({"card_points": 74}, {"card_points": 47}, "wrong_point_total"),
        ({"card_points": 4, "dirty": True}, None, "no_room_for_queen"),
        ({"card_points": 120}, {"dirty": True}, "no_room_for_queen"),
        ({"card_points": 120}, None, "trick_count_needed"),
        ({"card_points": 74, "trick_count": 1}, None, "too_few_tricks"),
        ({"card_points": 74, "trick_count": 7}, {"trick_count": 7}, "wrong_trick_total"),
    ],
)
def test_a_round_that_cannot_be_is_refused_with_its_number_and_cause(api, ours, theirs, cause):
    for lang in ("en", "fi"):
        problem = sheet(api, WIN, {"north_south": ours, "east_west": theirs}, lang=lang).json()
        assert (problem["code"], problem["cause"], problem["round"]) == (
            "impossible_cards",
            cause,
            2,
        )
        assert bool(english_in(problem["detail"])) is (lang == "en")


def test_a_round_after_the_finish_is_refused(api):
    problem = sheet(api, *[WIN] * 8).json()
    assert (problem["code"], problem["round"]) == ("game_finished", 8)
