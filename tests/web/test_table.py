"""A player plays at the table, and is told what happens."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from service.engine import PACK
from tests.support.cases import CASES
from tests.support.client import SEATS, THREE_BOTS, Game, ok
from tests.support.rounds import EARLY_TRICKS, stack
from tests.web.pages import (
    assert_sits,
    cards_in,
    confirm,
    game_of,
    hosting,
    make_moves,
    play_a_card,
    played_out,
    press,
    seated,
)

MARKUP = "<img src=x onerror=alert(1)>"


def test_one_click_starts_a_game_and_a_card_is_played_by_clicking(visit, api):
    page = visit()
    press(page, "Play against three bots")
    card = play_a_card(page)
    game = game_of(page, api)
    assert [each["card"] for each in game.log() if each.get("by") == "player"] == [card]
    assert game.view()["turn_seconds"] is None


def test_friends_join_by_invite_and_see_each_others_moves(visit, api):
    host = hosting(visit, MARKUP, ruleset="ristikontra")
    view = game_of(host, api).view()
    assert (view["turn_seconds"], view["away_after"]) == (60, 2)
    invite = host.get_by_label("Invite for North").input_value()
    watcher = visit(host.get_by_label("Link for spectators").input_value())
    friend = visit(invite, width=375, height=667)
    for words in (
        f"{MARKUP} invites you",
        "You will sit North",
        "Ristikontra",
        "1 minute for a move",
    ):
        expect(friend.locator("#invitation")).to_contain_text(words)
    friend.get_by_label("Your name").fill("Friend")
    press(friend, "Take the seat")
    press(host, "Deal")

    expect(host.locator('[data-seat="north"] .name')).to_have_text("Friend")
    for page in (host, friend, watcher):
        expect(page.locator('[data-seat="south"] .name')).to_have_text(MARKUP)
        expect(page.locator("#clock")).to_have_text(re.compile(r"[01]:\d\d"))
        assert page.locator("img").count() == 0
        assert "rk_" not in page.url
    first, second = (host, friend) if host.locator("#hand .legal").count() else (friend, host)
    card = play_a_card(first)
    for page in (second, watcher):
        expect(page.locator(f'#trick [data-card="{card}"]')).to_be_visible()
    assert cards_in(watcher, "#hand") == []
    friend.goto(invite)
    assert_sits(friend, "north")


def test_a_barred_card_is_dimmed_and_says_why(visit, api):
    deck, moves = stack("KKK", holding="K")
    game = Game.dealt(api, deck)
    make_moves(game, moves)
    page = seated(visit, game, "west")
    expect(page.locator("#hand .barred")).to_have_attribute("data-card", "KC")
    expect(page.locator("#hand .barred")).to_have_css("opacity", "0.4")
    expect(page.locator("#reason")).to_contain_text("Three kings have been played")
    page.locator("#stock").click(force=True)
    expect(page.locator("#reason")).to_contain_text("Only the seat that leads")


def test_dirt_a_voided_king_and_a_cleaning_are_told_in_words(visit, api):
    deck, moves = stack(EARLY_TRICKS.replace("2345", "2Q45") + " QKAA TKJJ")
    game = Game.dealt(api, deck)
    make_moves(game, moves[:3])
    page = seated(visit, game, "south")
    for first, last, words in (
        (3, 4, "Your team took an early queen, and is dirty."),
        (4, 36, "A queen led, so the king did not clean your team."),
        (36, 40, "A late king cleaned your team."),
    ):
        make_moves(game, moves[first:last])
        expect(page.locator("#news")).to_contain_text(words)


def test_the_clock_and_an_absence_are_told_and_the_player_comes_back(visit, api):
    game = Game(api, turn_seconds=4, away_after=1)
    page = seated(visit, game, "north")
    ok(game.deal())
    expect(page.locator("#news")).to_contain_text(re.compile("Time ran out.* for you."))
    expect(page.locator("#away")).to_have_text("You are away, and a bot plays for you.")
    press(page, "I'm back")
    expect(page.get_by_role("button", name="I'm back")).to_have_count(0)
    assert not game.view()["players"]["north"]["away"]


def test_a_second_press_of_next_round_is_no_error(visit, api):
    game = played_out(api, CASES["sixty_one_wins"])
    page = seated(visit, game, "north")
    page.route("**/rounds", lambda route: (ok(game.deal("south")), route.continue_()))
    press(page, "Next round")
    expect(page.locator("#hand .card")).to_have_count(6)
    expect(page.locator("#notices")).to_have_text("")


def test_a_rematch_waits_for_somebody_to_deal(visit, api):
    game = Game.dealt(api)
    north, south = seated(visit, game, "north"), seated(visit, game, "south")
    press(south, "Table")
    press(south, "Resign")
    confirm(south)
    expect(north.locator("#interval")).to_contain_text("East and West win the game")
    press(south, "Rematch")
    press(north, "Join the rematch")
    expect(north).to_have_url(re.compile(game.view()["rematch_id"]))
    press(north, "Deal")
    for page in (north, south):
        expect(page.locator("#hand .card")).to_have_count(6)


def test_using_a_bot_asks_first(visit, api):
    host = hosting(visit)
    press(host, "Use a bot")
    press(host, "Cancel")
    assert game_of(host, api).view()["players"]["north"]["kind"] == "invite"
    press(host, "Use a bot")
    confirm(host)
    press(host, "Deal")
    expect(host.locator("#hand .card")).to_have_count(6)


@pytest.mark.parametrize(("ruleset", "has_dirt"), [("ristiklappi", True), ("ristikontra", False)])
def test_the_help_is_of_the_tables_own_rules(visit, api, ruleset, has_dirt):
    page = seated(visit, Game(api, ruleset=ruleset, rules={"target": 3}), "north")
    press(page, "How to play")
    expect(page.locator("#help")).to_contain_text("The first team to 3 game points")
    text = page.locator("#help").inner_text()
    for words in ("the leader wins", "earns 1 game point", "no winner", "kortiton", "piss lappi"):
        assert words in text
    assert ("early queen" in text, "late king" in text) == (has_dirt, has_dirt)
    assert cards_in(page, "#help") == ["7H", "7C", "7S", "QD"]
    assert ("dirty" in text, "piss game" in text, "all 120" in text) == (
        has_dirt,
        has_dirt,
        not has_dirt,
    )


def test_the_page_allows_no_inline_or_foreign_code(api):
    policy = api.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


def test_a_spectator_of_four_bots_waits_for_their_deal(visit, api):
    game = Game(api, players={seat: {"kind": "bot"} for seat in SEATS})
    page = visit(f"/#game={game.id}&watch={game.tokens['spectator']}")
    expect(page.locator("#interval")).to_contain_text("Everybody has a seat")
    ok(game.deal())
    expect(page.locator("#trick .card").first).to_be_attached()


def test_the_holder_of_the_trick_is_marked_and_named(visit, api):
    game = Game(api)
    ok(game.deal(hands={"north": ["TS"], "east": ["TH"], "south": ["AS"]}, moves=["TS"]))
    page = seated(visit, game, "west")
    make_moves(game, ["TH", "AS"])
    expect(page.locator("#status")).to_have_text(
        "East holds the trick, with 31 points. Your turn to play."
    )
    expect(page.locator("#trick .holding")).to_have_attribute("data-card", "TH")


def test_every_trick_is_seen_even_on_a_short_clock(visit, api):
    game = Game(api, players=THREE_BOTS, turn_seconds=14)
    deck, moves = stack("2345")
    ok(game.deal(deck=deck, moves=moves[:2]))
    page = seated(visit, game, "south", scripts=())
    page.locator(f'#hand [data-card="{moves[2]}"]').click()
    # The check runs before every frame that the browser paints.
    page.wait_for_function("() => document.querySelectorAll('#trick .card').length === 4")


def test_news_goes_once_it_is_old(visit, api):
    game = Game.dealt(api, PACK)
    page = seated(visit, game, "north")
    ok(game.hand_over("west", "bot"))
    expect(page.locator("#news")).to_have_text("A bot now plays West.")
    page.clock.set_fixed_time(datetime.now() + timedelta(minutes=1))
    expect(page.locator("#news")).to_have_text("")


def test_a_player_who_is_away_is_told_so_on_the_result_screen(visit, api):
    game = Game.dealt(api, players=THREE_BOTS, turn_seconds=1, away_after=1)
    page = seated(visit, game, "south", width=320, height=454)
    expect(page.locator("#interval")).to_contain_text("round 1")
    expect(page.locator("#away")).to_be_in_viewport(ratio=1)
    press(page, "I'm back")
    expect(page.locator("#away")).to_have_text("")


def test_a_trick_with_no_points_is_simply_taken(visit, api):
    game = Game(api)
    deck, moves = stack("2345")
    ok(game.deal(deck=deck, moves=moves))
    expect(seated(visit, game, "north").locator("#status")).to_contain_text("You take the trick.")
