"""On a short phone, the hand is wholly in view and no text can move it."""

import pytest
from playwright.sync_api import expect

from tests.support.cases import CASES
from tests.support.client import SEATS, THREE_BOTS, Game, ok
from tests.support.rounds import stack
from tests.web.pages import (
    as_host,
    make_moves,
    play_a_card,
    play_the_round,
    played_out,
    seated,
    worst_card,
)

SIZES = [(320, 454), (375, 553), (568, 320), (780, 280), (802, 293)]

# This lists what is cut off, covered or too small to press, and gives the hand's box.
MEASURE = """() => {
    const faults = [];
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    for (const each of document.querySelectorAll("button, .plate, .score, #trick .card")) {
        if (!each.checkVisibility()) continue;
        const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
        const name = each.ariaLabel ?? each.innerText;
        if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
            faults.push(`${name} is cut off`);
        }
        if (each.matches("button") && Math.min(width, height) < 44) faults.push(`${name} is small`);
        if (!each.contains(document.elementFromPoint(left + width / 2, top + height / 2))) {
            faults.push(`${name} is covered`);
        }
    }
    const box = document.querySelector("#hand")?.getBoundingClientRect();
    return { faults, hand: box && [box.top, box.height, (box.left + box.right) / 2] };
}"""


class Layouts:
    """Looks at a page in every size, and remembers where the hand was in each."""

    def __init__(self, page):
        self.page, self.hands = page, {}

    def check(self):
        for width, height in SIZES:
            self.page.set_viewport_size({"width": width, "height": height})
            measured = self.page.evaluate(MEASURE)
            assert measured["faults"] == [], (width, height)
            if measured["hand"]:
                assert self.hands.setdefault(width, measured["hand"]) == measured["hand"]


@pytest.mark.parametrize("locale", ["en", "fi"])
def test_the_hand_stays_still_and_in_view_through_a_whole_round(visit, api, locale):
    players = THREE_BOTS | {"east": {"kind": "bot", "name": "W" * 64}}
    game = Game.dealt(api, players=players, turn_seconds=600, seed=f"small {locale}")
    page = seated(visit, game, "south", locale=locale)
    layouts = Layouts(page)

    def check_and_choose():
        layouts.check()
        page.locator("#tools button").first.click()
        expect(page.locator(".hinted")).to_be_visible()
        layouts.check()
        return worst_card(game, "south")

    play_the_round(page, check_and_choose)
    layouts.check()


@pytest.mark.parametrize("locale", ["en", "fi"])
def test_seven_cards_and_a_refusal_fit(visit, api, locale):
    deck, moves = stack("KKK", top="K", stock_play="any")
    game = Game.dealt(api, deck, rules={"stock_play": "any"})
    make_moves(game, moves)
    page = seated(visit, game, "west", locale=locale)
    layouts = Layouts(page)
    layouts.check()
    page.locator("#stock").click()
    expect(page.locator("#hand .card")).to_have_count(7)
    expect(page.locator("#reason")).not_to_be_empty()
    layouts.check()


def test_the_longest_result_can_be_read_whole_in_finnish(visit, api):
    def length_of(case):
        rounds = [{"deck": case["deck"], "moves": case["moves"]}]
        record = {"format": 1, "first_dealer": case["dealer"], "rounds": rounds}
        record |= {"ruleset": case["ruleset"], "rules": case["rules"]}
        ruling = ok(api.post("/v1/rulings/record?lang=fi", json=record))
        return len(ruling["rounds"][0]["explanation"])

    game = played_out(api, max(CASES.values(), key=length_of))
    page = seated(visit, game, "south", locale="fi")
    Layouts(page).check()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.locator("#interval .text").evaluate("text => text.scrollTo(0, text.scrollHeight)")
        expect(page.locator("#interval p").last).to_be_in_viewport(ratio=0.99)


# This lists each seat's name that is cut short, and each box that hides text with no sign of it.
CUT_TEXT = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const hidesText = (box) => getComputedStyle(box).overflowY === "auto"
        && box.scrollHeight > box.clientHeight + box.scrollTop + 2;
    return [
        ...all("bdi, h1, .team").filter((each) => each.scrollWidth > each.clientWidth + 1),
        ...all("body *").filter(hidesText).filter((box) => {
            const { content, display } = getComputedStyle(box, "::after");
            return !content.includes("▼") || display === "none";
        }),
    ].map((each) => each.innerText);
}"""


@pytest.mark.parametrize(("width", "height"), [(412, 360), (535, 300), (260, 443)])
def test_a_window_that_is_too_small_scrolls_and_keeps_the_cards_readable(visit, api, width, height):
    page = seated(visit, Game.dealt(api, players=THREE_BOTS), "south", width=width, height=height)
    for card in page.locator("#hand .card, #trick .card").all():
        assert card.bounding_box()["width"] >= 28
        expect(card).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hinted")).to_be_visible()
    play_a_card(page)


# This lists what spills out of its box, and the things on the felt that lie on one another.
SPILLS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const overlap = (one, other) => {
        const [a, b] = [one, other].map((each) => each.getBoundingClientRect());
        return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    };
    const things = all(".plate, #stock, #trick .card");
    return [
        ...all(".score, .team, .plate").filter((each) => each.scrollWidth > each.clientWidth + 1),
        ...things.filter((one) => things.some((other) => one !== other && overlap(one, other))),
    ].map((each) => each.ariaLabel ?? each.innerText);
}"""


@pytest.mark.parametrize("locale", ["en", "fi"])
def test_long_names_clocks_and_a_dirty_team_fit(visit, api, locale):
    players = {seat: {"name": "Wilhelmiina Kankaanpää-Mäkeläinen!"} for seat in SEATS}
    clock = {"turn_seconds": 600, "bank_seconds": 600}
    game = played_out(api, CASES["both_dirty_nobody_wins"], moves=47, players=players, **clock)
    turn = game.view()["round"]["turn"]
    for seat in (turn, SEATS[SEATS.index(turn) - 1]):
        page = seated(visit, game, seat, locale=locale)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(SPILLS) == [], (seat, width, height)


def test_the_menu_has_close_and_resign_at_hand_while_the_clock_runs(visit, api):
    game = Game.dealt(api, turn_seconds=600, first_dealer="east")
    page = visit(as_host(game))
    page.locator("#open-menu").click()
    expect(page.locator("#call")).to_be_visible()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        menu, call = (page.locator(each).bounding_box() for each in ("#menu", "#call"))
        assert menu["y"] + menu["height"] <= call["y"] <= height - call["height"]
        expect(page.get_by_role("button", name="Resign")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("width", "height"), [(260, 443), (320, 454), (568, 320), (390, 720), (802, 293)]
)
def test_no_text_is_cut_without_a_sign(visit, api, width, height):
    game = played_out(api, CASES["piss_game_pays_one"], moves=20)
    page = visit(as_host(game, "west"), width, height, locale="fi")

    def check(opener, shown):
        if opener:
            page.locator(opener).first.click()
        expect(page.locator(shown).first).to_be_visible()
        assert page.evaluate(CUT_TEXT) == [], shown

    check(None, "#hand")
    check("#open-menu", "#menu")
    expect(page.locator("#menu [data-more]")).to_have_count(int(height < 600))
    page.locator("#menu .body").evaluate("body => body.scrollTo(0, 10_000)")
    expect(page.locator("#menu [data-more]")).to_have_count(0)
    page.keyboard.press("Escape")
    for seat in ("north", "east", "south"):
        ok(game.hand_over(seat, "bot"))
    expect(page.locator("#hand .legal").first).to_be_visible()
    check("#tools button", ".hinted")
    ok(game.resign("west"))
    check(None, "#interval")
    check("#interval button", "#board")
