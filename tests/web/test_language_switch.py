"""A change of language keeps whatever is on the screen."""

from playwright.sync_api import expect

from service.engine import PACK
from tests.support.cases import CASES
from tests.support.client import THREE_BOTS, Game, ok
from tests.web.pages import (
    assert_finnish_and_accessible,
    cards_in,
    invite_to,
    play_a_card,
    played_out,
    press,
    seated,
)


def test_an_open_hint_and_the_news_stay_and_are_translated(visit, api):
    game = Game.dealt(api, players=THREE_BOTS)
    page = seated(visit, game, "south")
    ok(game.hand_over("west", "bot"))
    expect(page.locator("#news")).to_have_text("A bot now plays West.")
    press(page, "FI, suomeksi")
    expect(page.locator("#news")).to_have_text("Lännen paikalla pelaa nyt botti.")
    press(page, "Vihje")
    expect(page.locator(".hinted")).to_be_visible()
    press(page, "EN, englanniksi")
    reason = ok(game.get("/hint", "south"))["moves"][0]["reason"]
    expect(page.locator("#reason")).to_contain_text(reason)
    expect(page.locator("#notices")).to_have_text("")


def test_a_result_is_translated_and_so_is_one_that_comes_later(visit, api):
    game = played_out(api, CASES["sixty_one_wins"], moves=-1)
    page = seated(visit, game, "north")
    press(page, "FI, suomeksi")
    game.move()
    for switch, lang in (("EN, englanniksi", "fi"), ("FI, suomeksi", "en")):
        result = ok(game.get(lang=lang))["round"]["result"]
        expect(page.locator("#interval")).to_contain_text(result["explanation"])
        press(page, switch)


def test_an_answered_step_of_the_lesson_stays_answered(visit):
    page = visit("/#lesson=1")
    page.locator('#hand [data-card="AH"]').click()
    expect(page.locator("#teaching")).to_contain_text("Your ace was the last")
    press(page, "FI, suomeksi")
    expect(page.locator("#teaching")).to_contain_text("Ässäsi oli viimeinen")


def test_a_proxys_refusal_is_told_in_finnish_at_the_table_and_on_arrival(visit, api):
    page = seated(visit, Game.dealt(api, PACK), "north", locale="fi-FI")
    page.route("**/v1/**", lambda route: route.fulfill(status=403, body="Forbidden"))
    page.locator("#hand .legal").first.click()
    expect(page.locator("#notices")).to_contain_text("Palvelimeen ei saada yhteyttä")
    assert_finnish_and_accessible(page)
    page.reload()
    expect(page.locator("#trouble")).to_contain_text("jokin muu vastaa sen sijasta (403)")
    assert_finnish_and_accessible(page)


def test_offline_the_table_stays_and_plays_on_afterwards(visit, api):
    page = seated(visit, Game.dealt(api, PACK), "north")
    hand = cards_in(page, "#hand")
    page.context.set_offline(True)
    press(page, "FI, suomeksi")
    expect(page.locator("#connection")).to_contain_text("ei saada yhteyttä")
    expect(page.locator("#status")).to_have_text("Sinun vuorosi ajaa.")
    assert cards_in(page, "#hand") == hand
    page.context.set_offline(False)
    play_a_card(page)


def test_offline_every_other_screen_stays_too(visit, api):
    invitation = invite_to(Game(api), "north")
    for address, screen in (("/", "#set-up"), (invitation, "#invitation"), ("/#g", "#trouble")):
        page = visit(address)
        expect(page.locator(screen)).to_be_visible()
        page.context.set_offline(True)
        press(page, "FI, suomeksi")
        expect(page.locator(screen)).to_be_visible()
        page.context.set_offline(False)
        expect(page.locator(screen)).not_to_contain_text("refill")
        expect(page.locator("#notices")).to_have_text("")
        assert_finnish_and_accessible(page)
