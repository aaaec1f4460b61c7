"""The table by keyboard alone, where no stray key may cost a card or a result."""

import re

from playwright.sync_api import expect

from service.engine import PACK
from tests.support.cases import CASES
from tests.support.client import SEATS, Game, ok
from tests.support.processes import ROOT
from tests.web.pages import (
    assert_accessible,
    cards_in,
    game_of,
    hosting,
    played_out,
    press,
    seated,
)

SOURCES = (ROOT / "service/web/en.js", ROOT / "service/words/en.toml")
ENGLISH = set(re.findall(r"[a-z]{3,}", " ".join(path.read_text().lower() for path in SOURCES)))
SAME_IN_BOTH = {"ristiklappi", "ristikontra", "lappi", "kortiton"}


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def tab_to(page, selector):
    for _ in range(60):
        if page.locator(selector).first.evaluate("each => each === document.activeElement"):
            return
        keys(page, "Tab")
    raise AssertionError(f"The keyboard does not reach {selector}.")


def assert_finnish_and_accessible(page):
    spoken = "[...document.querySelectorAll('[aria-label], [title], [data-tag]')]"
    labels = page.evaluate(f"{spoken}.map((e) => [e.ariaLabel, e.title, e.dataset.tag].join(' '))")
    text = " ".join([page.title(), page.locator("body").inner_text(), *labels])
    assert page.locator("html").get_attribute("lang") == "fi"
    assert set(re.findall(r"\w{3,}", text.lower())) & ENGLISH <= SAME_IN_BOTH
    assert_accessible(page)


def test_arrows_choose_a_card_and_enter_plays_it(visit, api):
    page = seated(visit, Game.dealt(api, PACK), "north")
    keys(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "Enter")
    expect(page.locator("#trick .card")).to_have_attribute("data-card", "2S")


def test_focus_stays_where_it_is_when_the_turn_comes(visit, api):
    game = Game.dealt(api)
    page = seated(visit, game, "east")
    tab_to(page, "#open-help")
    version = game.move()["game"]["version"]
    expect(page.locator("#status")).to_have_text("Your turn to play.")
    keys(page, "Enter")
    expect(page.locator("#help")).to_be_visible()
    assert game.view()["version"] == version


def test_a_second_enter_on_deal_plays_no_card(visit, api):
    game = Game(api)
    page = seated(visit, game, "north")
    tab_to(page, "#interval .primary")
    keys(page, "Enter")
    expect(page.locator("#status")).to_have_text("Your turn to lead.")
    keys(page, "Enter", "Enter")
    page.wait_for_timeout(500)
    assert game.view()["version"] == 3


def test_enter_through_the_last_trick_leaves_the_result_and_both_can_be_seen_again(visit, api):
    game = played_out(api, CASES["sixty_one_wins"], moves=-1)
    page = seated(visit, game, game.view()["round"]["turn"])
    keys(page, "ArrowRight", "Enter")
    expect(page.locator("#interval")).to_be_visible()
    keys(page, "Enter", "Enter")
    page.wait_for_timeout(500)
    round = game.view()["round"]
    expect(page.locator("#interval")).to_contain_text(round["result"]["explanation"])
    press(page, "Tricks and results")
    expect(page.locator("#history")).to_contain_text(round["result"]["explanation"])
    assert cards_in(page, "#history") == [play["card"] for play in round["last_trick"]["plays"]]


def test_a_round_against_hard_bots_is_played_with_a_hint_and_reviewed_in_finnish(visit, api):
    page = visit(locale="fi-FI")
    tab_to(page, "#welcome select")
    assert_finnish_and_accessible(page)
    keys(page, "End", "Tab", "Enter")
    expect(page.locator("#hand .legal").first).to_be_visible()
    game = game_of(page, api)
    assert game.view()["players"]["north"]["level"] == "hard"

    tab_to(page, "#tools button")
    keys(page, "Enter")
    expect(page.locator(".hinted")).to_have_attribute(
        "data-move", ok(game.get("/hint", "token"))["move"]
    )
    assert_finnish_and_accessible(page)
    for _ in range(13):
        expect(page.locator("#hand .legal").first).to_be_visible()
        worst = [
            each["move"]
            for each in ok(game.get("/hint", "token"))["moves"]
            if each["move"] != "stock"
        ][-1]
        tab_to(page, f'[data-move="{worst}"]')
        keys(page, "Enter")
        expect(page.locator(f'#hand [data-card="{worst}"]')).to_have_count(0)
    expect(page.locator("#interval")).to_contain_text(
        ok(game.get(lang="fi"))["round"]["result"]["explanation"]
    )
    assert_finnish_and_accessible(page)

    steps = ok(game.get("/rounds/1/review"))["steps"]
    keys(page, "Tab", "Enter")
    expect(page.locator("#review input")).to_be_focused()
    keys(page, "ArrowRight", "ArrowRight")
    for seat in SEATS:
        assert cards_in(page, f'#board [data-seat="{seat}"]') == steps[2]["hands"][seat]
    ours = [step for step in steps if step["seat"] in ("north", "south")]
    assert len(page.locator("#chart polyline").get_attribute("points").split()) == len(ours)
    assert_finnish_and_accessible(page)


def test_the_review_points_out_the_costliest_move(visit, api):
    game = played_out(api, CASES["piss_game_pays_one"])
    steps = ok(game.get("/rounds/1/review"))["steps"]
    worst = max(steps, key=lambda step: step["best_win_chance"] - step["win_chance"])
    page = seated(visit, game, worst["seat"])
    press(page, "Review")
    tab_to(page, "#mistakes button")
    keys(page, "Enter")
    expect(page.locator("#verdict")).to_contain_text(re.compile("You play .* it would be"))
    assert cards_in(page, f'#board [data-seat="{worst["seat"]}"]') == worst["hands"][worst["seat"]]


def test_every_other_screen_is_finnish_and_accessible_and_the_switch_is_remembered(visit, api):
    page = hosting(visit, "Aino")
    invite = page.get_by_label("Invite for North").input_value()
    press(page, "FI, suomeksi")
    page.reload()
    expect(page.locator("#interval")).to_be_visible()
    assert_finnish_and_accessible(page)
    for opener in ("#open-help", "#open-menu", "#interval .link button:last-child"):
        page.locator(opener).first.click()
        expect(page.locator("dialog")).to_be_visible()
        assert_finnish_and_accessible(page)
        keys(page, "Escape")
    for link, screen in ((invite, "#invitation"), (invite[:50], "#trouble")):
        page.goto(link)
        expect(page.locator(screen)).to_be_visible()
        assert_finnish_and_accessible(page)
    page = seated(visit, played_out(api, CASES["both_dirty_nobody_wins"]), "north", locale="fi")
    page.locator("#tools button").click()
    expect(page.locator("#history")).to_be_visible()
    assert_finnish_and_accessible(page)


def test_both_languages_have_the_same_words(visit):
    outline = """async (tag) => {
        const paths = (words, path) => typeof words === "object"
            ? Object.keys(words).flatMap((key) => paths(words[key], `${path}.${key}`))
            : [`${path} ${typeof words === "function" ? words.length : ""}`];
        return paths((await import(`/web/${tag}.js`)).default, "").sort();
    }"""
    page = visit()
    assert page.evaluate(outline, "en") == page.evaluate(outline, "fi") != []
