"""Wherever a timed player is, they are told of their turn before the clock moves for them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.cases import CASES
from tests.support.client import THREE_BOTS, Game, ok
from tests.web.conftest import SHORT_RESTS
from tests.web.pages import (
    assert_accessible,
    assert_finnish_and_accessible,
    assert_sits,
    confirm,
    play_a_card,
    played_out,
    press,
    seated,
)

CASE, TURN = CASES["sixty_one_wins"], 40
HIDDEN = """Object.defineProperty(document, "hidden", { get: () => true });"""
# This notes each sound and each notification that the page gives.
ALERTS = """
    window.alerts = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () { alerts.push("sound"); start.call(this); };
    window.Notification = class {
        static permission = "default";
        static async requestPermission() { this.permission = "granted"; }
        constructor(title) { alerts.push(title); window.notification = this; }
    };
"""


def pressing(*names):
    return lambda page, api: [press(page, name) for name in names]


def going_to(fragment):
    return lambda page, api: page.goto(f"{api.base_url}/#{fragment}")


def at_another_table(page, api):
    other = Game.dealt(api, players=THREE_BOTS)
    page.goto(f"{api.base_url}/#game={other.id}&token={other.tokens['south']}")


def after_a_reload(page, api):
    page.goto(f"{api.base_url}/#")
    page.reload()


# Each screen has the way to it from a round's result, and what then shows.
SCREENS = {
    "the review": (pressing("Review"), "#review"),
    "a second try": (pressing("Review", "Try again from here"), "#standing:not(:empty)"),
    "the history": (pressing("Tricks and results"), "#history"),
    "the help": (pressing("How to play"), "#help"),
    "the menu": (pressing("Table"), "#menu"),
    "a question": (pressing("Table", "Resign"), "#question"),
    "the lesson": (going_to("lesson=1"), "#teaching"),
    "the front page": (going_to(""), "#set-up"),
    "the front page, reloaded": (after_a_reload, "#set-up"),
    "a broken link": (going_to("game=12"), "#trouble"),
    "another table": (at_another_table, "#tools button:text-is('Hint')"),
}


def next_leader(game):
    seats = ["north", "east", "south", "west"]
    return seats[(seats.index(game.view()["next_dealer"]) + 1) % 4]


def assert_called_back(page, game, seat):
    expect(page.locator("#call")).to_contain_text("Your clock is running")
    expect(page.locator("#call")).to_be_in_viewport(ratio=1)
    expect(page).to_have_title("Your turn · Ristiklappi")
    press(page, "To the table")
    assert_sits(page, seat)
    expect(page).to_have_url(re.compile(game.id))
    play_a_card(page)
    expect(page.locator("#call")).to_be_hidden()
    assert "clock" not in [event.get("by") for event in game.log()]


@pytest.mark.parametrize("screen", SCREENS)
def test_a_player_is_called_back_from_any_screen(visit, api, screen):
    game, (go_there, shown) = played_out(api, CASE, turn_seconds=TURN), SCREENS[screen]
    page = seated(visit, game, seat := next_leader(game), width=375, height=553)
    go_there(page, api)
    expect(page.locator(shown)).to_be_visible()
    expect(page.locator("#call")).to_be_hidden()
    ok(game.deal())
    assert_called_back(page, game, seat)


@pytest.mark.parametrize("screen", ["the old result", "the review", "the front page, reloaded"])
def test_a_player_is_called_to_a_rematch_that_a_friend_has_dealt(visit, api, screen):
    game = played_out(api, CASE, turn_seconds=TURN)
    page = seated(visit, game, seat := next_leader(game))
    ok(game.resign())
    expect(page.locator("#interval")).to_contain_text("resigned")
    go_there, shown = SCREENS.get(screen, (pressing(), "#interval"))
    go_there(page, api)
    expect(page.locator(shown)).to_be_visible()
    rematch = game.rematched()
    ok(rematch.deal())
    assert_called_back(page, rematch, seat)


def test_the_call_is_accessible_over_a_dialog_and_can_be_put_off_for_one_turn(visit, api):
    game = Game.dealt(api, players=THREE_BOTS, turn_seconds=600)
    page = seated(visit, game, "south", locale="fi")
    expect(page.locator("#call")).to_be_hidden()
    page.locator("#open-help").click()
    expect(page.locator("#call")).to_be_visible()
    assert_finnish_and_accessible(page)
    press(page, "Ei nyt")
    expect(page.locator("#call")).to_be_hidden()
    game.move()
    expect(page.locator("#call")).to_be_visible()


def test_a_hidden_tab_gives_one_sound_and_one_notification_a_turn_once_asked_to(visit, api):
    game = Game.dealt(api, players=THREE_BOTS, turn_seconds=600)
    page = seated(visit, game, "south", scripts=[SHORT_RESTS, HIDDEN, ALERTS])
    expect(page).to_have_title("Your turn · Ristiklappi")
    assert page.evaluate("alerts") == []
    press(page, "Table")
    press(page, "Alert me on my turn")
    assert_accessible(page)
    page.goto(f"{api.base_url}/#")
    page.wait_for_function("() => alerts.length >= 2")
    page.evaluate("alerts.length = 0")
    page.goto(f"{api.base_url}/#game={game.id}")
    assert_sits(page, "south")
    press(page, "How to play")
    game.move()
    page.wait_for_function("() => alerts.length >= 2")
    page.wait_for_timeout(1500)
    assert page.evaluate("alerts") == ["sound", "Your clock is running"]
    page.evaluate("notification.onclick()")
    expect(page.locator("#help")).to_have_count(0)


# This notes, at each sound and each change of the title, whether the table shows the viewer's turn.
NOTE_CALLS = """() => {
    window.calls = [];
    const note = (call) => calls.push([call, Boolean(document.querySelector("#hand .legal"))]);
    alerts.push = note;
    let title = document.title;
    new MutationObserver(() => {
        if (title !== document.title) note((title = document.title));
    }).observe(document.querySelector("title"), { childList: true });
}"""


@pytest.mark.parametrize("turn_seconds", [600, None])
def test_the_sound_and_the_title_come_with_the_turn_as_it_is_shown(visit, api, turn_seconds):
    game = Game(api, players=THREE_BOTS, turn_seconds=turn_seconds)
    ok(game.pause())
    page = seated(visit, game, "south", scripts=[ALERTS])
    press(page, "Table")
    press(page, "Alert me on my turn")
    press(page, "Close")
    page.evaluate(NOTE_CALLS)
    ok(game.resume())
    ok(game.deal())
    expect(page).to_have_title("Your turn · Ristiklappi")
    assert sorted(page.evaluate("calls")) == [["Your turn · Ristiklappi", True], ["sound", True]]


def test_a_table_that_has_been_removed_calls_nobody(visit, api):
    game = Game(api, turn_seconds=10)
    page = seated(visit, game, "north")
    page.get_by_role("link", name="Ristiklappi").click()
    press(page, "Remove")
    confirm(page)
    expect(page.locator("#tables")).to_have_count(0)
    ok(game.deal())
    page.wait_for_timeout(3000)
    expect(page.locator("#call")).to_be_hidden()
