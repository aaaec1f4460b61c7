"""Every control is pressed twice, and the second press changes nothing."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from service.engine import PACK
from tests.support.cases import CASES
from tests.support.client import THREE_BOTS, Game, ok
from tests.web.pages import as_host, invite_to, played_out, seated

SIZES = {
    "desktop": {"width": 1920, "height": 945},
    "phone": {"width": 375, "height": 553, "has_touch": True, "is_mobile": True},
}
# A slow machine may take long between two presses, so the page's guard is given longer too.
SLOW_GUARD = """{
    const wait = setTimeout;
    window.setTimeout = (run, time) => wait(run, time === 500 ? 60_000 : time);
}"""
CONTROLS = ":is(button, a[href]):visible:not([data-repeats])"
# This says what is showing, without what differs from one game to the next.
STATE = """() => ({
    screen: [...document.querySelectorAll("main > *, #panels > *")].map((each) => each.id),
    dialogs: [...document.querySelectorAll("dialog")].map((each) => each.ariaLabel),
    language: document.documentElement.lang,
    address: location.pathname + location.hash.replace(/[0-9a-f]{32}.*/, ""),
    tables: document.querySelectorAll("#tables li").length,
    alerts: localStorage["ristiklappi-alerts"],
    step: document.querySelector("#review input")?.value,
    notice: document.querySelector("#notice")?.innerText,
})"""
HAS_MEMORIES = "document.documentElement.lang !== 'en' || Boolean(window.hasSeenAClock)"
GO_TO = """(address) => {
    history.replaceState(null, "", address);
    dispatchEvent(new Event("hashchange"));
}"""


def front_page(api):
    games = [Game(api) for _ in range(3)]
    for game in games[1:]:
        ok(game.resign())
    return [*map(as_host, games), "/#"]


def finished(api):
    game = Game(api, players=THREE_BOTS)
    ok(game.resign())
    return [as_host(game)]


def own_turn(api, **options):
    game = Game(api, players=THREE_BOTS, first_dealer="east", **options)
    ok(game.deal(deck=PACK))
    return game


def paused(api):
    game = own_turn(api)
    ok(game.pause())
    return [as_host(game)]


def at_the_table(api):
    return [as_host(own_turn(api))]


def timed(api):
    return [as_host(Game.dealt(api, turn_seconds=600))]


def result(api):
    return [as_host(played_out(api, CASES["piss_game_pays_one"]))]


# Each screen has the addresses that lead to it, the controls that then open it, and its selector.
SCREENS = {
    "front page": (front_page, [], "body"),
    "invitation": (lambda api: [invite_to(Game(api), "north")], [], "main"),
    "trouble": (lambda api: ["/#game=12"], [], "main"),
    "waiting": (lambda api: [as_host(Game(api, players={"west": {"kind": "invite"}}))], [], "main"),
    "table": (at_the_table, [], "body"),
    "paused": (paused, [], "#tools"),
    "result": (result, [], "main"),
    "finished": (finished, [], "main"),
    "menu": (timed, ["#open-menu"], "#menu"),
    "question": (timed, ["#open-menu", "[data-key=Resign]"], "#question"),
    "help": (at_the_table, ["#open-help"], "#help"),
    "history": (result, ["#tools .second"], "#history"),
    "review": (result, ["#interval button"], "#review"),
    "lesson": (lambda api: ["/#lesson=1"], ['[data-card="AH"]'], "#tools"),
    "call": (lambda api: [as_host(own_turn(api, turn_seconds=600))], ["#open-help"], "#call"),
}


class Player:
    """Opens a screen afresh for each press, and notes what the page then does."""

    def __init__(self, page, api, screen, has_touch):
        self._page, self._api, self._has_touch = page, api, has_touch
        self._addresses, self._openers, self._selector = SCREENS[screen]
        self._writes, self._under_way = Counter(), set()
        page.on("request", self._note)
        for ending in ("requestfinished", "requestfailed"):
            page.on(ending, self._under_way.discard)

    def open(self):
        page = self._page
        page.keyboard.press("Shift")  # The next press is then no double one.
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        # Loading the page is slow, so it is done only to forget a clock or a language.
        if page.evaluate(HAS_MEMORIES):
            page.goto(f"{self._api.base_url}/")
            self._under_way.clear()
        for address in self._addresses(self._api):
            page.evaluate(GO_TO, address)
            self._settle()
        for opener in self._openers:
            page.locator(opener).first.evaluate("(each) => each.click()")
            page.keyboard.press("Shift")
            self._settle()
        page.evaluate("window.hasSeenAClock = Boolean(document.querySelector('#clock'))")
        controls = page.locator(self._selector).locator(CONTROLS)
        expect(controls.first).to_be_visible()
        return controls

    def press_twice(self, index):
        """Returns the state after each press. The second lands on what the first brought up."""
        control = self.open().nth(index)
        control.scroll_into_view_if_needed()
        box, page, states = control.bounding_box(), self._page, []
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for _ in range(2):
            (page.touchscreen.tap if self._has_touch else page.mouse.click)(*spot)
            self._settle()
            states.append(page.evaluate(STATE) | {"writes": dict(self._writes)})
        return states

    def _note(self, request):
        if "/stream" not in request.url:
            self._under_way.add(request)
        if request.method != "GET":
            self._writes[request.method, re.sub(r".*/v1|[0-9a-f]{32}", "", request.url)] += 1

    def _settle(self):
        quiet = 0
        for _ in range(1500):
            self._page.wait_for_timeout(20)
            quiet = 0 if self._under_way else quiet + 1
            if quiet > 5 and self._page.locator("main > *").count():
                return
        raise AssertionError(f"The page does not come to rest: {self._under_way}")


@pytest.mark.timeout(900)
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("screen", SCREENS)
def test_a_second_press_of_any_control_changes_nothing(visit, api, screen, size):
    page = visit(scripts=[SLOW_GUARD], permissions=["clipboard-write"], **SIZES[size])
    page.route("**/docs", lambda route: route.fulfill(status=204))
    player = Player(page, api, screen, size == "phone")
    for index, label in enumerate(player.open().all_inner_texts()):
        once, twice = player.press_twice(index)
        assert twice == once, (index, label)


def test_a_real_double_click_is_one_press_and_a_later_press_counts(visit, api):
    game = Game.dealt(api)
    page = seated(visit, game, "north", scripts=())
    page.locator("#language").dblclick()
    expect(page.locator("html")).to_have_attribute("lang", "fi")
    page.wait_for_timeout(2000)
    page.locator("#language").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_second_enter_does_not_answer_the_question_that_the_first_one_asked(visit, api):
    page = seated(visit, Game.dealt(api), "north", scripts=[SLOW_GUARD])
    page.locator("#open-menu").click()
    page.locator("[data-key=Resign]").press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#question")).to_be_visible()


def test_the_reviews_arrows_may_be_pressed_quickly(visit, api):
    page = seated(visit, played_out(api, CASES["sixty_one_wins"]), "north", scripts=[SLOW_GUARD])
    page.locator("#interval button").first.press("Enter")
    page.locator("#review input").fill("0")
    page.get_by_role("button", name="Next move").dblclick()
    expect(page.locator("#review input")).to_have_value("2")
