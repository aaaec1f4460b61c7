"""What a player does at the table."""

import json

from playwright.sync_api import expect

from tests.support.client import Game, ok
from tests.support.processes import ROOT

AXE = ROOT / "tests/web/node_modules/axe-core/axe.min.js"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def confirm(page):
    page.locator("#question .primary").click()


def invite_to(game, seat):
    invite = ok(game.hand_over(seat, "invite"))["invite"]
    return f"{game.api.base_url}/#game={game.id}&seat={seat}&invite={invite}"


def seated(visit, game, seat, url=None, **options):
    """A page that holds a seat of a game set up through the API. The test keeps the token too."""
    page = visit(f"{url or game.api.base_url}/#game={game.id}&token={game.tokens[seat]}", **options)
    assert_sits(page, seat)
    return page


def assert_sits(page, seat):
    expect(page.locator('#table:not([hidden]) [data-side="bottom"].seat')).to_have_attribute(
        "data-seat", seat
    )
    assert place_of(page)["seat"] == seat


def hosting(visit, name="Host", **choices):
    """A page that has set up a table with a friend as its partner."""
    page = visit()
    page.get_by_label("Your name").fill(name)
    for field, value in {"north": "invite", **choices}.items():
        page.select_option(f"#set-up [name={field}]", value)
    press(page, "Create the table")
    expect(page.get_by_label("Invite for North")).to_be_visible()
    return page


def joined(visit, link, **options):
    page = visit(link, **options)
    press(page, "Take the seat")
    expect(page.locator("#table")).to_be_visible()
    return page


def place_of(page):
    return json.loads(
        page.evaluate(f"sessionStorage['ristiklappi:{page.url.partition('#game=')[2]}']")
    )


def game_of(page, api):
    place = place_of(page)
    return Game.existing(api, place["id"], place)


def play_a_card(page):
    card = page.locator("#hand .legal").first.get_attribute("data-card")
    page.locator(f'#hand [data-card="{card}"]').click()
    expect(page.locator(f'#hand [data-card="{card}"]')).to_have_count(0)
    return card


def cards_in(page, place):
    return page.locator(f"{place} .card").evaluate_all("all => all.map(c => c.dataset.card)")


def played_out(api, case, moves=None, **options):
    game = Game.dealt(
        api, case["deck"], first_dealer=case["dealer"], ruleset=case["ruleset"], **options
    )
    make_moves(game, case["moves"][:moves])
    return game


def make_moves(game, moves):
    for move in moves:
        ok(game.play(game.view()["round"]["turn"], move))


def assert_accessible(page):
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    page.evaluate(AXE.read_text())
    faults = page.evaluate("axe.run().then(({ violations }) => violations)")
    serious = [fault for fault in faults if fault["impact"] in ("serious", "critical")]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in serious] == []
