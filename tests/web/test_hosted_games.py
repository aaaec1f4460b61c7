"""The table shows a pause, a bank, a last round and the host's endings."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.cases import CASES
from tests.support.client import THREE_BOTS, Game, ok
from tests.support.processes import eventually
from tests.web.pages import (
    as_host,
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

# This notes the figure of the viewer's bank whenever the page changes.
NOTE_BANKS = """() => {
    window.banks = [];
    const plate = document.querySelector('[data-side="bottom"] .plate');
    const note = () => banks.push(plate.textContent.match(/\\d:\\d\\d/g).at(-1));
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(plate, changes);
    note();
}"""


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
        expect(page.locator(".legal")).to_have_count(0)
        assert_accessible(page)
    expect(friend.locator("#tools .primary")).to_have_count(0)
    press(host, "Resume the game")
    play_a_card(friend)


def test_the_bank_is_the_bold_figure_while_it_runs_and_never_jumps_back(visit, api):
    game = Game.dealt(api, players=THREE_BOTS, turn_seconds=1, bank_seconds=300, seed="bank")
    page = seated(visit, game, "south")
    expect(page.locator(".on-turn .clocks")).to_have_text(re.compile(r"^bank 4:[0-5][0-7]$"))
    page.evaluate(NOTE_BANKS)
    play_a_card(page)
    expect(page.locator("#hand .legal").first).to_be_visible()
    banks = page.evaluate("banks")
    assert len(banks) > 1
    assert banks == sorted(banks, reverse=True)


def test_a_pause_shows_the_time_that_is_left_also_after_a_reload(visit, api):
    game = Game.dealt(api, turn_seconds=600, bank_seconds=300)
    page = seated(visit, game, "south")
    ok(game.pause())
    expect(page.locator("#status")).to_contain_text("paused")
    expect(page.locator(".on-turn .clocks")).to_have_text(re.compile(r"^\d:\d\d \+5:00$"))
    left = page.locator("#clock").inner_text()
    ok(game.hand_over("west", "bot"))
    page.wait_for_timeout(1100)
    page.reload()
    expect(page.locator("#clock")).to_have_text(left)
    ok(game.hand_over("north", "invite"))
    expect(page.locator("#clock")).to_have_count(0)
    ok(game.resume())
    expect(page.locator(".on-turn .clocks")).to_have_text(re.compile(r"^(10|9):\d\d \+5:00$"))


def test_a_host_who_is_away_can_come_back_before_resuming(visit, api):
    game = Game.dealt(api, turn_seconds=1, away_after=1, first_dealer="east")
    eventually(lambda: game.view()["players"]["south"]["away"])
    ok(game.pause())
    page = visit(as_host(game))
    press(page, "I'm back")
    expect(page.locator("#tools button")).to_have_text(["Resume the game", "Tricks and results"])
    assert game.view()["paused"]
    assert not game.view()["players"]["south"]["away"]


def test_the_host_replaces_a_leaked_link_for_spectators_from_either_device(visit):
    host = hosting(visit)
    press(host, "Table")
    other = visit(link_in(host, "Link for your other device"))
    expect(other.locator("#table")).to_be_visible()
    for page, label in ((host, "Replace"), (other, "New link for spectators")):
        leaked = link_in(host, "Link for spectators")
        watcher = visit(leaked)
        expect(watcher.locator("#standing")).to_have_text("You are only watching.")
        if page is other:
            press(other, "Table")
        press(page, label)
        confirm(page)
        expect(watcher.locator("#trouble")).to_contain_text("This link has been replaced")
        field = page.locator("#menu").get_by_label("Link for spectators")
        expect(field).not_to_have_value(leaked)
    expect(visit(field.input_value()).locator("#table")).to_be_visible()


def test_a_new_invite_keeps_the_name_and_the_ref_of_the_lost_one(visit, api):
    game = Game(api, players={"north": {"kind": "invite", "name": "Aino", "ref": "user-1"}})
    page = visit(as_host(game))
    press(page, "New invite")
    confirm(page)
    invite = link_in(page, "Invite for North").rpartition("=")[2]
    assert game.claim("north").status_code == 401
    ok(game.claim("north", invite))
    north = game.view("host")["players"]["north"]
    assert (north["name"], north["ref"]) == ("Aino", "user-1")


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
    assert sorted(page.locator(".game-points").all_inner_texts()) == [
        "Game points 6/7",
        "Game points 8",
    ]
