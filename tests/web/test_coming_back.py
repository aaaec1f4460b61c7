"""Seats are kept through closed tabs, other devices, rematches and hosts who leave."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.client import Game, ok
from tests.support.release import COMMITS
from tests.support.stored import put_back
from tests.web.pages import (
    assert_sits,
    confirm,
    create_with,
    game_of,
    hosting,
    invite_to,
    joined,
    link_in,
    play_a_card,
    press,
    seated,
)


def test_a_seat_that_release_1_0_saved_is_listed_and_opens_whole(visit, api):
    game = Game(api, players={"north": {"kind": "invite"}})
    roles = {role: game.tokens[role] for role in ("host", "spectator")}
    saved = {
        "id": game.id,
        "token": game.tokens["south"],
        **roles,
        "invites": game.invites,
        "dealsFirst": False,
    }
    page = visit()
    page.evaluate(
        "([name, text]) => (localStorage[name] = text)",
        [f"ristiklappi:{game.id}", json.dumps(saved)],
    )
    page.reload()
    page.locator("#tables button").first.click()
    assert_sits(page, "south")
    assert page.get_by_label("Invite for North").input_value().endswith(game.invites["north"])

    claim = {"key": "a-key-that-1.0-kept", "name": None}
    ok(game.claim("north", key=claim["key"]))
    friend = visit()
    friend.evaluate(
        "([name, text]) => (localStorage[name] = text)",
        [f"ristiklappi:{game.invites['north']}", json.dumps(claim)],
    )
    friend.goto(f"{api.base_url}/#game={game.id}&seat=north&invite={game.invites['north']}")
    assert_sits(friend, "north")


def test_a_host_carries_their_seat_to_another_browser_and_invites_a_bots_seat_there(visit):
    host = hosting(visit)
    press(host, "Table")
    phone = visit(host.get_by_label("Link for your other device").input_value())
    assert_sits(phone, "south")
    assert "rk_" not in phone.url
    press(phone, "Table")
    phone.get_by_role("group", name="West").get_by_role("button", name="New invite").click()
    confirm(phone)
    assert_sits(
        joined(visit, phone.locator("#menu").get_by_label("Invite for West").input_value()), "west"
    )


def test_the_others_finish_the_round_after_the_host_has_closed_the_browser(visit, api):
    host = visit()
    create_with(host, turn_seconds=4)
    host.select_option("[name=north]", "invite")
    press(host, "Create the table")
    friend = joined(visit, host.get_by_label("Invite for North").input_value())
    host.context.close()
    press(friend, "Deal")
    for _ in range(13):
        play_a_card(friend)
    expect(friend.locator('[data-seat="south"] .notes')).to_contain_text("away")
    press(friend, "Next round")
    expect(friend.locator("#hand .card")).to_have_count(6)


def test_a_host_who_leaves_their_seat_stays_host_and_can_sit_again(visit):
    host = hosting(visit)
    press(host, "Table")
    press(host, "Leave my seat to a bot")
    confirm(host)
    expect(host.locator("#notice")).to_contain_text("you are still the host")
    host.reload()
    press(host, "Table")
    host.get_by_role("group", name="South").get_by_role("button", name="Sit here").click()
    confirm(host)
    assert_sits(host, "south")
    expect(host.locator('[data-seat="south"] .name')).to_have_text("Host")


def test_a_friend_who_leaves_is_told_that_they_have_left(visit, api):
    page = joined(visit, invite_to(Game.dealt(api), "east"))
    press(page, "Table")
    press(page, "Leave my seat to a bot")
    confirm(page)
    expect(page.locator("#trouble")).to_contain_text("You have left the table")
    page.get_by_role("link", name="To the front page").click()
    expect(page.locator("#set-up")).to_be_visible()
    expect(page.locator("#tables")).to_have_count(0)


def rematch_of(game):
    ok(game.resign("host", team="east_west"))
    return Game.existing(game.api, ok(game.rematch())["game"]["rematch_id"], game.tokens)


@pytest.mark.parametrize("new_seat", ["north", "west"])
def test_the_way_through_the_old_game_keeps_a_newer_seat_in_its_rematch(visit, api, new_seat):
    game = Game(api)
    page = seated(visit, game, "north")
    rematch = rematch_of(game)
    ok(rematch.hand_over("north", "bot"))
    joined(visit, invite_to(rematch, new_seat), beside=page).close()
    press(page, "Join the rematch")
    expect(page).to_have_url(re.compile(rematch.id))
    assert_sits(page, new_seat)
    assert_sits(visit(f"/#game={rematch.id}", beside=page), new_seat)


def test_the_way_through_the_old_game_keeps_a_newer_invite_in_its_rematch(visit, api):
    host = hosting(visit)
    old_address, old_invite = host.url, link_in(host, "Invite for North")
    rematch_of(game_of(host, api))
    press(host, "Join the rematch")
    expect(host.get_by_label("Invite for North")).to_be_visible()
    press(host, "Table")
    host.get_by_role("group", name="North").get_by_role("button", name="New invite").click()
    confirm(host)
    field = host.locator("#menu").get_by_label("Invite for North")
    expect(field).not_to_have_value(re.compile(old_invite[-32:]))
    new_invite = field.input_value()

    host.goto(old_address)
    press(host, "Join the rematch")
    expect(host.get_by_label("Invite for North")).to_have_value(new_invite)
    assert_sits(joined(visit, new_invite), "north")


def test_an_invite_that_another_device_has_replaced_is_not_offered(visit, api):
    host = hosting(visit)
    invite_to(game_of(host, api), "north")
    for _ in range(2):
        expect(host.locator("#interval")).to_contain_text("is on another device")
        expect(host.get_by_label("Invite for North")).to_have_count(0)
        host.reload()
    press(host, "New invite")
    confirm(host)
    assert_sits(joined(visit, link_in(host, "Invite for North")), "north")


def test_an_older_link_does_not_displace_a_newer_token(visit):
    host = hosting(visit)
    press(host, "Table")
    old_link = link_in(host, "Link for your other device")
    press(host, "Leave my seat to a bot")
    confirm(host)
    host.get_by_role("group", name="West").get_by_role("button", name="Sit here").click()
    confirm(host)
    assert_sits(host, "west")
    assert_sits(visit(old_link, beside=host), "west")


@pytest.mark.parametrize("version", COMMITS)
def test_seats_that_a_releases_own_pages_saved_still_open(visit, redis, server, version):
    saved = json.loads(
        Path(__file__).with_name("saved_seats").joinpath(f"{version}.json").read_text()
    )
    put_back(saved, redis)
    pages = {seat: visit() for seat in saved["browsers"]}
    for seat, browser in saved["browsers"].items():
        page = pages[seat]
        for store in ("localStorage", "sessionStorage"):
            page.evaluate(f"(items) => {{ Object.assign({store}, items) }}", browser[store])
        new_tab = visit(beside=page)
        new_tab.locator("#tables button").first.click()
        assert_sits(new_tab, seat)
        page.goto(server.url + browser["address"])
        assert_sits(page, seat)
    east = link_in(pages["south"], "Invite for East")
    assert east == server.url + saved["invites"]["east"]
    assert_sits(visit(saved["invites"]["north"], beside=pages["north"]), "north")


def test_a_player_whose_seat_goes_to_a_bot_is_told_and_has_no_turn(visit, api):
    game = Game.dealt(api)
    page = seated(visit, game, "north")
    ok(game.hand_over("north", "bot"))
    expect(page.locator("#trouble")).to_contain_text("The seat has changed hands")
    expect(page.locator("#table")).to_be_hidden()
    page.goto(invite_to(game, "north"))
    press(page, "Take the seat")
    assert_sits(page, "north")


@pytest.mark.parametrize("is_rematch_first", [True, False])
def test_an_invite_whose_game_ended_while_it_was_open_leads_to_the_rematch(
    visit, api, is_rematch_first
):
    game = Game(api)
    page = visit(link := invite_to(game, "north"))
    expect(page.locator("#invitation")).to_be_visible()
    ok(game.resign())
    if not is_rematch_first:
        press(page, "Take the seat")
        expect(page.locator("#trouble")).to_contain_text("This game is over")
    rematch = game.rematched().rematched()
    if is_rematch_first:
        press(page, "Take the seat")
    else:
        page = visit(link, beside=page)
    assert_sits(page, "north")
    expect(page).to_have_url(re.compile(rematch.id))
