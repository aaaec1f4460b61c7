"""The result of a round or a game comes first, with its reason."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.cases import CASES
from tests.support.client import ok
from tests.web.pages import (
    as_host,
    assert_accessible,
    assert_finnish_and_accessible,
    game_of,
    play_the_round,
    played_out,
    press,
    seated,
)

SMALLEST = {"width": 320, "height": 454}
WON = CASES["sixty_one_wins"]


def test_a_result_comes_before_the_wait_for_an_invited_seat(visit, api):
    game = played_out(api, WON)
    ok(game.hand_over("west", "invite"))
    page = visit(as_host(game), **SMALLEST)
    expect(page.locator("#interval :is(h2, h3)")).to_have_text(
        ["Your team wins round 1", "Waiting for West"]
    )
    expect(page.locator("#interval button")).to_have_text(["New invite", "Use a bot", "Review"])
    assert_accessible(page)


@pytest.mark.parametrize(
    ("case", "why"),
    [
        ("both_dirty_nobody_wins", "Both teams ended dirty."),
        ("sixty_all_is_drawn", "The points were even."),
        (
            "dirty_against_no_tricks",
            "Your team ended dirty, and East and West took too few points.",
        ),
        ("clean_sixty_needs_sixty_one_by_option", re.compile("ended dirty, and .* too few points")),
    ],
)
def test_a_round_with_no_winner_says_why_at_once(visit, api, case, why):
    page = seated(visit, played_out(api, CASES[case]), "south", **SMALLEST)
    expect(page.locator("#interval h2")).to_have_text("Nobody wins round 1")
    expect(page.locator("#interval h2 + p")).to_have_text(why)
    expect(page.locator("#interval h2 + p")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".final > div")).to_contain_text(["North and South (you)", "East and West"])


def test_the_games_end_gives_the_score_and_looks_like_a_win_only_to_the_winners(visit, api):
    game = played_out(api, WON, game_points={"north_south": 6, "east_west": 4})
    winner = seated(visit, game, "south", reduced_motion="no-preference", **SMALLEST)
    loser = seated(visit, game, "west", locale="fi", **SMALLEST)
    for page in (winner, loser):
        expect(page.locator(".final b")).to_have_text(["7", "4"])
        expect(page.locator(".final")).to_be_in_viewport(ratio=0.99)
    expect(winner.locator(".won h2")).to_have_text("Your team wins the game")
    expect(winner.locator("#confetti")).to_be_visible()
    assert_accessible(winner)
    press(winner, "Review")
    expect(winner.locator("#board")).to_be_visible()
    winner.emulate_media(reduced_motion="reduce")
    expect(winner.locator("#confetti")).to_be_hidden()
    expect(loser.locator(".won, #confetti")).to_have_count(0)
    assert_finnish_and_accessible(loser)


def test_a_second_try_that_is_won_says_only_that_it_does_not_count(visit, api):
    game = played_out(api, WON, rules=WON["rules"] | {"target": 2})
    ok(game.deal(hands={"east": ["2S"]}))
    game.finish_round()
    winner = ok(game.get("/awards"))["rounds"][0]["winner"]
    page = seated(visit, game, winner.partition("_")[0])
    press(page, "Tricks and results")
    page.locator("#history").get_by_role("button", name="Review").last.click()
    page.locator("#review input").press("End")
    press(page, "Try again from here")
    expect(page.locator("#standing")).to_contain_text("does not count")
    second = game_of(page, api)
    play_the_round(page, lambda: second.view("token")["you"]["hand"][0])
    expect(page.locator("#interval h2")).to_have_text("Your team wins this time")
    expect(page.locator("#table")).not_to_contain_text(re.compile("round 1|game point|Tricks and"))
    page.get_by_role("link", name="Ristiklappi").click()
    expect(page.locator("#tables li").first).to_contain_text(
        re.compile("^This second try is over.*does not count")
    )
    page.get_by_role("button", name="Remove").first.click()
    expect(page.locator("#tables li")).to_have_count(1)
