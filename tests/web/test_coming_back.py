"""Closed tabs, other devices, hosts who leave, and links as chat apps pass them on."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.client import Game, ok
from tests.web.pages import (
    assert_accessible,
    assert_sits,
    confirm,
    hosting,
    invite_to,
    joined,
    play_a_card,
    press,
    seated,
)


def test_the_front_page_lists_this_browsers_tables_and_leads_back(visit, api):
    mine, others, gone = (
        Game.dealt(api),
        Game.dealt(api, players={"north": {"name": "Aino"}}),
        Game(api),
    )
    page = seated(visit, others, "south")
    for game in (gone, mine):
        seated(visit, game, "north", beside=page).close()
    gone.ask("DELETE", "", "host")
    page.get_by_role("link", name="Ristiklappi").click()
    lines = page.locator("#tables li")
    expect(lines).to_contain_text(["Your turn", "Waiting for Aino", "This table is gone"])
    assert_accessible(page)
    press(page, "Remove")
    expect(lines).to_have_count(2)
    lines.first.get_by_role("button").click()
    play_a_card(page)
    assert mine.view()["round"]["turn"] == "east"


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
    page.locator("#tables button").click()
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

    def with_a_shorter_clock(route):
        route.continue_(post_data=json.dumps(route.request.post_data_json | {"turn_seconds": 4}))

    host.route("**/v1/games", with_a_shorter_clock)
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
    expect(host.locator('[data-seat="south"] .notes')).to_have_text("you")


def test_no_link_takes_away_the_seat_that_a_tab_has(visit):
    host = hosting(visit)
    watch, invite = (
        host.get_by_label(name).input_value()
        for name in ("Link for spectators", "Invite for North")
    )
    for link in (watch, watch[:-5], invite[:-5], invite[:-5] + "wrong", watch[:-5] + "wrong"):
        host.goto(link)
        expect(host).to_have_url(re.compile(r"#game=\w{32}$"))
        assert_sits(host, "south")
    host.goto(invite)
    press(host, "Back to my seat")
    assert_sits(host, "south")

    second_tab = joined(visit, invite, beside=host)
    host.reload()
    assert_sits(second_tab, "north")
    assert_sits(host, "south")
    expect(visit(beside=host).locator("#tables li")).to_have_count(2)


def test_a_mangled_or_a_spectators_link_does_not_spoil_the_invite_that_follows(visit, api):
    game = Game(api)
    watch, invite = f"/#game={game.id}&watch={game.tokens['spectator']}", invite_to(game, "east")
    page = visit(watch[:-3] + "xyz")
    expect(page.locator("#trouble")).to_be_visible()
    page.goto(f"{api.base_url}{watch}")
    expect(page.locator("#table")).to_be_visible()
    joined(visit, invite, beside=page).close()
    assert_sits(visit(f"/#game={game.id}", beside=page), "east")


@pytest.mark.parametrize(
    "mangled",
    [
        lambda link: link + ".",
        lambda link: link + "…",
        lambda link: link.replace("&seat=west", ""),
        lambda link: link.replace("&", "&amp;"),
        lambda link: "#".join((link.partition("#")[0], quote(link.partition("#")[2]))),
        lambda link: link.partition("#")[0] + quote("#" + link.partition("#")[2]),
    ],
    ids=["full stop", "ellipsis", "no seat", "as HTML", "encoded", "encoded with its #"],
)
def test_a_link_that_has_all_of_its_secret_works(visit, api, mangled):
    game = Game(api, players={"east": {"kind": "invite"}})
    page = joined(visit, mangled(invite_to(game, "west")))
    assert_sits(page, "west")
    assert page.url == f"{api.base_url}/#game={game.id}"


def test_a_link_that_cannot_work_says_what_happened_and_what_to_do(visit, api):
    game, gone, page = Game(api), Game(api), visit()
    used, void, lost = invite_to(game, "east"), invite_to(game, "west"), invite_to(gone, "east")
    joined(visit, used)
    ok(game.hand_over("west", "bot"))
    gone.ask("DELETE", "", "host")
    for link, words in (
        (used, "has been used.*ask the host for a new invite"),
        (used[:-9] + "…", "cut short.*Copy the whole link"),
        (void, "no longer works.*Ask the host"),
        (used[:40], "cut short"),
        (lost, "This table is gone"),
        (used.partition("&")[0], "has no seat at that table.*Ask the host"),
    ):
        page.goto(link)
        expect(page.locator("#trouble")).to_contain_text(re.compile(words))
    assert_accessible(page)


def test_a_player_whose_seat_goes_to_a_bot_is_told_and_has_no_turn(visit, api):
    game = Game.dealt(api)
    page = seated(visit, game, "north")
    ok(game.hand_over("north", "bot"))
    expect(page.locator("#trouble")).to_contain_text("The seat has changed hands")
    expect(page.locator("#table")).to_be_hidden()
    page.goto(invite_to(game, "north"))
    press(page, "Take the seat")
    assert_sits(page, "north")
