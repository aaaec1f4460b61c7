"""The table shows a pause, a bank, a last round and the host's endings."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.cases import CASES
from tests.support.client import THREE_BOTS, Game, ok
from tests.web.pages import (
    assert_accessible,
    assert_finnish_and_accessible,
    confirm,
    create_with,
    game_of,
    hosting,
    joined,
    link_in,
    make_moves,
    play_a_card,
    played_out,
    press,
    seated,
)


def test_the_host_calls_a_pause_and_everybody_sees_it_and_the_banks(visit, api):
    host = visit()
    create_with(host, first_dealer="west")
    host.select_option("[name=north]", "invite")
    host.get_by_label("Time bank").select_option("300")
    press(host, "Create the table")
    friend = visit(link_in(host, "Invite for North"))
    expect(friend.locator("#invitation")).to_contain_text("a bank of 5 minutes")
    press(friend, "Take the seat")
    press(host, "Deal")
    expect(friend.locator(".on-turn .clocks")).to_have_text(re.compile(r"[01]:\d\d \+5:00"))

    press(host, "Table")
    press(host, "Pause the game")
    for page in (host, friend):
        expect(page.locator("#status")).to_have_text("The host has paused the game.")
        expect(page.locator("#clock, .legal")).to_have_count(0)
        assert_accessible(page)
    expect(friend.locator("#tools .primary")).to_have_count(0)
    press(host, "Resume the game")
    play_a_card(friend)


def test_the_bank_counts_down_once_the_turns_own_time_is_up(visit, api):
    page = seated(visit, Game.dealt(api, turn_seconds=1, bank_seconds=300), "north")
    expect(page.locator(".on-turn .clocks")).to_have_text(re.compile(r"0:00 \+4:\d\d"))
    play_a_card(page)
    expect(page.locator('[data-seat="north"] .bank')).to_have_text(re.compile(r"\+4:\d\d"))


def test_a_paused_game_is_not_dealt_by_the_page_and_offers_no_deal(visit, api):
    game = Game(api, players=THREE_BOTS)
    ok(game.pause())
    page = seated(visit, game, "south")
    expect(page.locator("#status")).to_contain_text("paused")
    expect(page.locator("#interval button")).to_have_count(0)
    ok(game.resume())
    press(page, "Deal")
    play_a_card(page)


@pytest.mark.parametrize(
    ("ending", "winner", "words"),
    [
        ("time", None, "Nobody wins the gameTime was up."),
        ("no_show", "north_south", "Your team wins the gameThe host ended it, as somebody did not"),
        ("forfeit", "east_west", "East and West win the gameThe host ruled a forfeit."),
        ("void", None, "Nobody wins the gameThe host ruled it void."),
    ],
)
def test_an_ending_of_the_hosts_is_told_there_and_in_the_list(visit, api, ending, winner, words):
    game = Game.dealt(api)
    page = seated(visit, game, "south")
    ok(game.end("time", after_round=True))
    expect(page.locator("#standing")).to_have_text("This is the last round.")
    ok(game.end(ending, winner=winner))
    expect(page.locator("#interval")).to_contain_text(words)
    expect(page.locator("#interval button")).to_have_text(["Review", "Rematch"])
    page.get_by_role("link", name="Ristiklappi").click()
    expect(page.locator("#tables b")).to_have_text(words.partition("game")[0] + "game")
    press(page, "FI, suomeksi")
    page.locator("#tables button").first.click()
    expect(page.locator("#interval")).to_be_visible()
    assert_finnish_and_accessible(page)


def test_at_closing_time_the_last_round_is_explained_too(visit, api):
    case = CASES["both_dirty_nobody_wins"]
    game = played_out(api, case, moves=len(case["moves"]) - 1)
    page = seated(visit, game, "south")
    ok(game.end("time", after_round=True))
    make_moves(game, case["moves"][-1:])
    explanation = game.view()["round"]["result"]["explanation"]
    expect(page.locator("#interval p")).to_have_text(["Time was up.", explanation])


def test_a_round_with_no_winner_says_so_and_whose_team_is_which(visit, api):
    game = played_out(api, CASES["both_dirty_nobody_wins"], players={"south": {"name": "Aino"}})
    page = seated(visit, game, "south")
    expect(page.locator("#interval h2")).to_have_text("Nobody wins round 1")
    expect(page.locator(".final > div")).to_contain_text(["North and South (you)", "East and West"])
    expect(page.locator('[data-seat="south"] .notes')).to_contain_text("you · South")


def test_everybody_is_told_that_a_seat_has_a_new_token_and_a_watcher_that_they_watch(visit, api):
    game = Game.dealt(api)
    page = visit(f"/#game={game.id}&watch={game.tokens['spectator']}")
    expect(page.locator("#standing")).to_have_text("You are only watching.")
    ok(game.replace_token("east"))
    expect(page.locator("#news")).to_contain_text("East has a new key")


def test_the_host_removes_a_friend_before_the_rematch(visit, api):
    host = hosting(visit)
    friend = joined(visit, link_in(host, "Invite for North"))
    ok(game_of(friend, api).resign("token"))
    expect(host.locator("#interval")).to_contain_text("resigned")
    press(host, "Table")
    host.get_by_role("group", name="North").get_by_role("button", name="Use a bot").click()
    confirm(host)
    expect(friend.locator("#trouble")).to_contain_text("changed hands")
    press(host, "Close")
    press(host, "Rematch")
    expect(host.locator("#hand .card")).to_have_count(6)


def test_a_score_past_the_target_is_no_fraction(visit, api):
    case = CASES["sixty_one_wins"]
    rules = case["rules"] | {"payouts": {"honourable_loss": 2}}
    start = {"north_south": 6, "east_west": 6}
    page = seated(visit, played_out(api, case, rules=rules, game_points=start), "south")
    assert sorted(page.locator(".game-points").all_inner_texts()) == ["6/7", "8"]
