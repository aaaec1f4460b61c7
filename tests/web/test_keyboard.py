"""The table by keyboard alone, where no stray key may cost a card or a result."""

from playwright.sync_api import expect

from service.engine import PACK
from tests.support.cases import CASES
from tests.support.client import SEATS, Game, ok
from tests.support.processes import eventually
from tests.web.pages import (
    assert_finnish_and_accessible,
    cards_in,
    game_of,
    hosting,
    played_out,
    press,
    seated,
)


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def tab_to(page, selector):
    for _ in range(60):
        if page.locator(selector).first.evaluate("each => each === document.activeElement"):
            return
        keys(page, "Tab")
    raise AssertionError(f"The keyboard does not reach {selector}.")


def test_arrows_choose_a_card_and_enter_plays_it(visit, api):
    page = seated(visit, Game.dealt(api, PACK), "north")
    keys(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "Enter")
    expect(page.locator("#trick .card")).to_have_attribute("data-card", "2S")


def test_focus_stays_where_it_is_when_the_turn_comes(visit, api):
    game = Game.dealt(api)
    page = seated(visit, game, "east")
    tab_to(page, "#open-help")
    version = game.move()["game"]["version"]
    expect(page.locator("#status")).to_contain_text("Your turn to play.")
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


def test_the_stock_does_not_keep_the_focus_for_the_next_turn(visit, api):
    page = seated(visit, Game.dealt(api, PACK), "north")
    keys(page, "ArrowRight", "ArrowLeft", "Enter")
    expect(page.locator("#trick .card")).to_have_attribute("data-note", "led stock")
    expect(page.locator("#hand")).to_be_focused()


def test_a_table_is_set_up_and_a_hint_is_followed(visit, api):
    page = visit()
    tab_to(page, "[name=level]")
    keys(page, "End")
    tab_to(page, "#set-up .primary")
    keys(page, "Enter")
    expect(page.locator("#hand .legal").first).to_be_visible()
    game = game_of(page, api)
    assert game.view()["players"]["north"]["level"] == "hard"

    best = ok(game.get("/hint", "token"))["move"]
    tab_to(page, "#tools button")
    keys(page, "Enter")
    expect(page.locator(".hinted")).to_be_visible()
    keys(page, "ArrowRight", "Enter")
    made = eventually(lambda: [each for each in game.log() if each.get("by") == "player"])[0]
    assert best == ("stock" if made.get("from_stock", True) else made["card"])


def test_the_reviews_slider_steps_through_the_open_hands(visit, api):
    game = played_out(api, CASES["sixty_one_wins"])
    page = seated(visit, game, "north")
    tab_to(page, "#interval button")
    keys(page, "Enter")
    expect(page.locator("#review input")).to_be_focused()
    keys(page, "Home", "ArrowRight", "ArrowRight")
    steps = ok(game.get("/rounds/1/review"))["steps"]
    for seat in SEATS:
        assert cards_in(page, f'#board [data-seat="{seat}"]') == steps[2]["hands"][seat]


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
    page.locator("#tools .second").click()
    expect(page.locator("#history")).to_be_visible()
    assert_finnish_and_accessible(page)


def test_both_languages_have_the_same_words(visit):
    outline = """async (tag) => {
        const paths = (words, path) => typeof words === "object"
            ? Object.keys(words).flatMap((key) => paths(words[key], `${path}.${key}`))
            : [`${path} ${typeof words === "function" ? words.length : ""}`];
        return paths((await import(`/web/words/${tag}.js`)).default, "").sort();
    }"""
    page = visit()
    assert page.evaluate(outline, "en") == page.evaluate(outline, "fi") != []
