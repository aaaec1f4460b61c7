"""The lesson, hints, the review and a second try teach a newcomer the game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.cases import CASES
from tests.support.client import SEATS, THREE_BOTS, Game, ok
from tests.support.processes import eventually
from tests.support.rounds import EARLY_TRICKS, stack
from tests.web.pages import (
    assert_accessible,
    assert_finnish_and_accessible,
    assert_sits,
    cards_in,
    create_with,
    game_of,
    make_moves,
    play_the_round,
    played_out,
    press,
    seated,
    worst_card,
)

PHONE = {"width": 375, "height": 553}

# Each lesson has a wrong card and what is then said, and a right card and what is then said.
LESSONS = [
    ("2C", "Kukaan ei kaatanut", "AH", "tikki on sinun"),
    ("3C", "ei ole pisteitä", "TH", "10 pistettä"),
    ("8H", "joukkueesi likaantui", "2C", "vastustajat likaantuvat"),
    ("TD", "yhä likainen", "KS", "taas puhdas"),
]


def review_of(game):
    return ok(game.get("/rounds/1/review"))


def shown_index(page):
    return int(page.locator("#review input").input_value())


def percent(chance):
    return f"{min(max(int(chance * 100 + 0.5), 1), 99) if chance % 1 else int(chance * 100)}%"


def test_a_newcomer_takes_the_lesson_loses_a_round_reviews_it_and_tries_again(visit, api):
    page = visit(locale="fi-FI", has_touch=True, **PHONE)
    expect(page.locator("#set-up")).to_be_visible()
    assert_finnish_and_accessible(page)
    create_with(page, seed="newcomer")
    press(page, "Opi peli neljällä tikillä")
    for number, (wrong, correction, right, praise) in enumerate(LESSONS, start=1):
        expect(page.locator("#status")).to_contain_text(f"Harjoitus {number}/4")
        for card, words in ((wrong, correction), (right, praise)):
            page.locator(f'#hand .legal[data-card="{card}"]').tap()
            expect(page.locator("#teaching")).to_contain_text(words)
            expect(page.locator("#teaching")).to_be_in_viewport(ratio=1)
            if number == 1:
                assert_finnish_and_accessible(page)
            page.locator("#tools .primary").tap()

    expect(page.locator('[data-mode="game"] #hand .legal').first).to_be_visible()
    game = game_of(page, api)
    press(page, "Vihje")
    hint = ok(game.get("/hint", "token", lang="fi"))
    expect(page.locator("#reason")).to_contain_text(hint["moves"][0]["reason"])
    assert_finnish_and_accessible(page)
    play_the_round(page, lambda: worst_card(game))
    expect(page.locator("#interval")).to_contain_text("Itä ja Länsi voittivat 1. jaon")
    assert_finnish_and_accessible(page)

    press(page, "Käy jako läpi")
    review = review_of(game)
    mistake = review["steps"][shown_index(page)]
    own = [step for step in review["steps"] if step["by"] == "player"]
    assert mistake == max(own, key=lambda step: step["cost"])
    page.locator("#turns button").first.tap()
    assert review["steps"][shown_index(page)]["trick_number"] in review["turning_points"]
    page.locator("#mistakes button").first.tap()
    assert review["steps"][shown_index(page)] == mistake
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)
    expect(page.locator("#verdict b")).to_be_in_viewport(ratio=1)
    expect(page.locator("#verdict b")).to_have_text(re.compile(r"^Pelasit \S+n\.$"))
    assert_finnish_and_accessible(page)

    press(page, "Yritä tästä uudelleen")
    expect(page).not_to_have_url(re.compile(game.id))
    expect(page.locator("#hand .legal").first).to_be_visible()
    assert cards_in(page, "#hand") == mistake["hands"]["south"]
    second = game_of(page, api)
    assert second.view()["round"]["trick"]["plays"] == mistake["trick"]["plays"][:-1]
    assert ok(second.get("/hint", "token"))["move"] == mistake["best_move"]
    expect(page.locator("#standing")).to_have_text("Tämä on uusi yritys, jota ei lasketa.")
    expect(page.locator(".game-points")).to_have_count(0)
    play_the_round(page, lambda: worst_card(second))
    expect(page.locator("#interval button")).to_have_text(["Käy jako läpi", "Takaisin peliin"])
    assert_finnish_and_accessible(page)
    press(page, "Takaisin peliin")
    expect(page).to_have_url(re.compile(game.id))
    expect(page.locator("#interval")).to_contain_text("Itä ja Länsi voittivat 1. jaon")


def test_a_lesson_leaves_no_game_behind(visit, api):
    page = visit()
    with page.expect_response("**/v1/games") as creating:
        press(page, "Learn the game in four tricks")
    created = creating.value.json()
    game = Game.existing(api, created["game"]["id"], created["tokens"])
    expect(page.locator("#teaching")).to_be_visible()
    page.get_by_role("link", name="Ristiklappi").click()
    expect(page.locator("#set-up")).to_be_visible()
    expect(page.locator("#tables")).to_have_count(0)
    assert eventually(lambda: game.get().status_code == 404)


def test_the_lesson_leads_back_to_the_game_that_was_left_for_it(visit, api):
    page = seated(visit, Game.dealt(api), "north")
    press(page, "How to play")
    press(page, "Learn the game in four tricks")
    for *_, card, _ in LESSONS:
        page.locator(f'[data-mode="lesson"] .legal[data-card="{card}"]').click()
        page.locator("#tools .primary").click()
    assert_sits(page, "north")
    expect(page.locator("#goal")).to_have_text("")


def test_a_second_try_from_anothers_move_starts_at_the_players_own_in_that_trick(visit, api):
    game = played_out(api, CASES["sixty_one_wins"])
    page, steps = seated(visit, game, "north"), review_of(game)["steps"]
    own = next(n for n, step in enumerate(steps[8:], 8) if step["seat"] == "north" and n % 4 < 3)
    press(page, "Review")
    page.locator("#review input").fill(str(own + 1))
    press(page, "Try again from here")
    expect(page.locator("#standing")).to_contain_text("second try")
    assert cards_in(page, "#hand") == steps[own]["hands"]["north"]


def hint_in(visit, api, dealer="west", **position):
    game = Game(api, players=THREE_BOTS, first_dealer=dealer)
    ok(game.deal(**position))
    page = seated(visit, game, "south")
    press(page, "Hint")
    expect(page.locator(".hinted")).to_be_visible()
    return page, ok(game.get("/hint", "south"))


def notes_in(page):
    noted = page.locator(":is(#hand .card, #stock)[data-note]")
    return dict(
        noted.evaluate_all("all => all.map((c) => [c.dataset.card ?? c.id, c.dataset.note])")
    )


def test_a_hint_says_when_the_round_is_already_won_and_then_gives_no_figures(visit, api):
    deck, moves = stack(EARLY_TRICKS + " ATTT AQQT JAAQ KJ")
    page, hint = hint_in(visit, api, deck=deck, moves=moves)
    assert (hint["decided"], hint["figure"]) == ("won", None)
    expect(page.locator("#reason")).to_contain_text(hint["moves"][0]["reason"])
    assert notes_in(page) == {}
    expect(page.locator("#figure")).to_have_count(0)


def test_a_hint_names_the_card_gives_the_reason_and_labels_the_figures(visit, api):
    hands = {"north": ["5H"], "east": ["TD"], "south": ["AH", "2C", "3D", "4S", "6H", "9C"]}
    page, hint = hint_in(
        visit, api, "south", hands=hands | {"west": ["AS"]}, moves=["AS", "5H", "TD"]
    )
    best = hint["moves"][0]
    expect(page.locator("#reason")).to_have_text(f"Try the ace of hearts. {best['reason']}")
    assert notes_in(page) == {each["move"]: percent(each["win_chance"]) for each in hint["moves"]}
    label = f"{percent(best['win_chance'])} your team's chance to win"
    expect(page.locator("#figure")).to_have_text(label)
    assert_accessible(page)
    page.locator("#stock").click(force=True)
    expect(page.locator("#reason")).to_contain_text("Only the seat that leads")
    press(page, "Hint")
    expect(page.locator("#reason")).to_contain_text(best["reason"])


@pytest.mark.parametrize(
    ("figure", "shown", "label"),
    [
        ("loss_chance", percent, "their chance to win; lower is better"),
        ("cost", lambda cost: str(int(cost + 0.5)), "cost against the best; lower is better"),
    ],
)
def test_the_cards_show_the_figure_that_the_hint_names(visit, api, figure, shown, label):
    game = Game.dealt(api, players=THREE_BOTS, seed="figures")
    hint = ok(game.get("/hint", "south")) | {"figure": figure}
    page = seated(visit, game, "south")
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    press(page, "Hint")
    expect(page.locator("#figure")).to_contain_text(label)
    assert notes_in(page) == {each["move"]: shown(each[figure]) for each in hint["moves"]}


def test_the_hint_agrees_with_each_step_of_the_lesson(visit, api):
    page = visit()
    for number, (wrong, _, right, _) in enumerate(LESSONS, start=1):
        with page.expect_response("**/v1/games") as creating:
            page.goto(f"{api.base_url}/#lesson={number}")
        created = creating.value.json()
        expect(page.locator("#status")).to_contain_text(f"Lesson {number}")
        hint = ok(
            Game.existing(api, created["game"]["id"], created["tokens"]).get("/hint", "south")
        )
        rated = {each["move"]: each for each in hint["moves"]}
        assert (hint["move"], rated[wrong]["grade"]) in [(right, "mistake"), (right, "inaccuracy")]
        if number == 3:  # Every card that keeps the team clean is praised as a sure win.
            assert {each["win_chance"] for move, each in rated.items() if move[0] != "8"} == {1}
            expect(page.locator("[data-team=north_south] .tally")).to_contain_text("76 points")
        page.locator(f'#hand [data-card="{hint["move"]}"]').click()
        expect(page.locator("#tools .second.primary")).to_be_visible()


def test_a_newcomer_is_told_the_goal_until_they_have_played_a_round(visit, api):
    game = played_out(api, CASES["sixty_one_wins"], moves=-1)
    page = seated(visit, game, "south")
    expect(page.locator("#goal")).to_have_text(re.compile("rank led.* 61 points.* 7 game points"))
    expect(page.locator(".game-points").first).to_have_text("Game points 0/7", use_inner_text=True)
    game.move()
    press(page, "Next round")
    expect(page.locator("#hand .card")).to_have_count(6)
    page.reload()
    expect(page.locator("#hand .card")).to_have_count(6)
    expect(page.locator("#goal")).to_have_text("")


def test_an_unaided_game_offers_no_hint(visit, api):
    page = seated(visit, Game.dealt(api, players=THREE_BOTS, unaided=True), "south")
    expect(page.locator("#tools button")).to_have_text(["Tricks and results"])


def test_the_review_marks_the_better_card_and_its_figures_agree(visit, api):
    game = played_out(api, CASES["piss_game_pays_one"])
    review = review_of(game)
    steps = review["steps"]
    worst = max((s for s in steps if s["figure"] == "win_chance"), key=lambda step: step["cost"])
    made, best = percent(worst["win_chance"]), percent(worst["best_win_chance"])
    team = "north_south" if worst["seat"] in ("north", "south") else "east_west"
    page = seated(visit, game, worst["seat"], **PHONE)
    press(page, "Review")
    page.get_by_role("button", name=f"{made} instead of {best}").first.click()

    cost = f"That left your team a chance of {made} to win, instead of {best}."
    for words in (cost, f". {worst['reason']}"):
        expect(page.locator("#verdict")).to_contain_text(words)
    expect(page.locator("#board .better")).to_have_attribute("data-card", worst["best_move"])
    tally = worst["teams"][team]
    expect(page.locator(f"#board [data-team={team}] .tally")).to_have_text(
        f"{tally['card_points']} points{'dirty' if tally['dirty'] else 'clean'}"
    )
    points = page.locator("#chart polyline").get_attribute("points").split()
    assert len(points) == len(steps) + 1
    page.locator("#review input").press("End")
    expect(page.locator("#story h3").first).to_contain_text(percent(steps[-1]["chances"][team]))
    assert_accessible(page)


def test_the_review_gives_the_opponents_chance_where_that_is_what_the_move_changed(visit, api):
    game = played_out(api, CASES["piss_game_pays_one"])
    index, step = next(
        (index, step)
        for index, step in enumerate(review_of(game)["steps"])
        if step["figure"] == "loss_chance" and step["grade"] in ("mistake", "inaccuracy")
    )
    opponent = SEATS[SEATS.index(step["seat"]) - 1]
    page, mover = seated(visit, game, opponent), step["seat"].title()
    press(page, "Review")
    page.locator("#review input").fill(str(index))
    made, best = percent(step["loss_chance"]), percent(step["best_loss_chance"])
    for words in (
        f"A coach would tell {mover}: “{step['reason']}”",
        f"{mover} could see, that left your team a chance of {made} to win, instead of {best}.",
    ):
        expect(page.locator("#verdict")).to_contain_text(words)
    expect(page.locator("#board .stock")).to_have_text(f"Stock {step['stock_count']}")


def test_back_closes_the_review_and_then_leaves_the_table(visit, api):
    game = played_out(api, CASES["sixty_one_wins"])
    page = visit(**PHONE)
    page.goto(f"{api.base_url}/#game={game.id}&token={game.tokens['north']}")
    press(page, "Review")
    expect(page.locator("#board")).to_be_visible()
    page.go_back()
    expect(page.locator("#review")).to_have_count(0)
    assert_sits(page, "north")
    for _ in range(2):
        press(page, "Review")
        press(page, "Close")
    page.go_back()
    expect(page.locator("#set-up")).to_be_visible()


def test_the_review_does_not_blame_a_player_for_the_clocks_moves(visit, api):
    game = Game.dealt(api, players=THREE_BOTS, turn_seconds=1, away_after=1)
    eventually(lambda: game.view()["phase"] == "awaiting_deal")
    page = seated(visit, game, "south")
    press(page, "Review")
    expect(page.locator("#story")).to_contain_text("You made no move yourself in this round.")
    by_clock = [step["by"] for step in review_of(game)["steps"]].index("clock")
    page.locator("#review input").fill(str(by_clock))
    expect(page.locator("#verdict")).to_contain_text(re.compile("Time ran out, so a bot played"))


def test_the_review_says_that_a_barred_card_was_turned_up_and_not_played(visit, api):
    deck, moves = stack("KKK", top="K", stock_play="any")
    game = Game.dealt(api, deck, rules={"stock_play": "any"})
    make_moves(game, [*moves, "stock"])
    ok(game.resign())
    page = seated(visit, game, "west")
    press(page, "Review")
    page.locator("#review input").press("End")
    expect(page.locator("#verdict")).to_contain_text("You turned up the king of clubs")
    expect(page.locator("#board .chosen")).to_have_text("Stock 28")


def test_the_review_marks_the_stock_where_it_was_the_better_move(visit, api):
    game = played_out(api, CASES["piss_game_pays_one"])
    review = review_of(game)
    review["steps"][0] |= {"best_move": "stock", "grade": "mistake"}
    page = seated(visit, game, "north")
    page.route("**/review", lambda route: route.fulfill(json=review))
    press(page, "Review")
    page.locator("#review input").fill("0")
    expect(page.locator("#board .better")).to_have_text("Stock 28")
    assert_accessible(page)


def test_a_round_with_no_card_played_gets_no_praise(visit, api):
    game = Game.dealt(api)
    ok(game.resign())
    page = seated(visit, game, "north")
    press(page, "Review")
    expect(page.locator("#review .body")).to_have_text("No card was played in this round.")
