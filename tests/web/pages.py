"""What a player does at the table."""

import json
import re

from playwright.sync_api import expect

from tests.support.client import Game, ok
from tests.support.processes import ROOT

AXE = ROOT / "scripts/javascript/node_modules/axe-core/axe.min.js"
SOURCES = (ROOT / "service/web/words/en.js", ROOT / "service/words/en.toml")
ENGLISH = set(re.findall(r"[a-z]{3,}", " ".join(path.read_text().lower() for path in SOURCES)))
SAME_IN_BOTH = {"ristiklappi", "ristikontra", "lappi", "kortiton", "enter"}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def confirm(page):
    page.locator("#question form .primary").click()


def invite_to(game, seat):
    invite = ok(game.hand_over(seat, "invite"))["invite"]
    return f"{game.api.base_url}/#game={game.id}&seat={seat}&invite={invite}"


def seated(visit, game, seat, url=None, **options):
    """A page that holds a seat of a game set up through the API. The test keeps the token too."""
    page = visit(f"{url or game.api.base_url}/#game={game.id}&token={game.tokens[seat]}", **options)
    assert_sits(page, seat)
    return page


def as_host(game, seat="south"):
    return f"/#game={game.id}&token={game.tokens[seat]}&host={game.tokens['host']}"


def assert_sits(page, seat):
    notes = page.locator(f'[data-side="bottom"][data-seat="{seat}"] .notes')
    expect(notes).to_contain_text(re.compile("^(you|sinä)"))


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


def play_the_round(page, choose):
    """Plays the card that `choose` returns on each turn, until the round's result is shown."""
    for _ in range(14):
        expect(page.locator("#hand .legal, #interval").first).to_be_visible()
        if page.locator("#interval").count():
            return
        card = page.locator(f'#hand [data-card="{choose()}"]')
        card.click()
        expect(card).to_have_count(0)
    raise AssertionError("The round does not end.")


def worst_card(game, who="token"):
    moves = [each["move"] for each in ok(game.get("/hint", who))["moves"]]
    return [move for move in moves if move != "stock"][-1]


def create_with(page, **options):
    """Adds options that the form does not offer to the games that the page creates."""

    def add_options(route):
        route.continue_(post_data=json.dumps(route.request.post_data_json | options))

    page.route("**/v1/games", add_options)


def link_in(page, label):
    return page.get_by_label(label).last.input_value()


def cards_in(page, place):
    return page.locator(f"{place} .card").evaluate_all("all => all.map(c => c.dataset.card)")


def played_out(api, case, moves=None, **options):
    options = {"ruleset": case["ruleset"], "rules": case["rules"]} | options
    game = Game.dealt(api, case["deck"], first_dealer=case["dealer"], **options)
    make_moves(game, case["moves"][:moves])
    return game


def make_moves(game, moves):
    for move in moves:
        view = game.view()
        ok(game.play(view["round"]["turn"], move, expected_version=view["version"]))


def assert_accessible(page):
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    faults = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((r) => r.violations)")
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in faults] == []


def assert_finnish_and_accessible(page):
    spoken = "[...document.querySelectorAll('[aria-label], [title], [data-note]')]"
    labels = page.evaluate(f"{spoken}.map((e) => [e.ariaLabel, e.title, e.dataset.note].join(' '))")
    text = " ".join([page.title(), page.locator("body").inner_text(), *labels])
    assert page.locator("html").get_attribute("lang") == "fi"
    assert set(re.findall(r"\w{3,}", text.lower())) & ENGLISH <= SAME_IN_BOTH
    assert_accessible(page)
