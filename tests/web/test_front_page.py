"""The front page keeps the player's choices, and lists their tables."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import THREE_BOTS, Game, ok
from tests.support.forking import ForkedServer
from tests.web.pages import (
    assert_accessible,
    confirm,
    game_of,
    hosting,
    play_a_card,
    press,
    seated,
)


def test_choices_outlast_a_change_of_language_and_a_reload_and_the_one_button_uses_them(visit, api):
    page = visit()
    page.get_by_label("Your name").fill(" Aino ")
    for name, value in {"ruleset": "ristikontra", "level": "hard", "clock": "120"}.items():
        page.select_option(f"[name={name}]", value)
    press(page, "FI, suomeksi")
    expect(page.get_by_label("Nimesi")).to_have_value(" Aino ")
    page.reload()
    press(page, "Pelaa kolmen botin kanssa")
    expect(page.locator("#hand .card")).to_have_count(6)
    view = game_of(page, api).view()
    assert (view["ruleset"], view["turn_seconds"]) == ("ristikontra", 120)
    assert (view["players"]["south"]["name"], view["players"]["east"]["level"]) == ("Aino", "hard")


def test_a_bot_that_takes_a_friends_place_has_the_level_that_was_chosen(visit, api):
    host = hosting(visit, east="invite", west="invite", level="hard")
    host.get_by_role("button", name="Use a bot").first.click()
    confirm(host)
    expect(host.get_by_label("Invite for North")).to_have_count(0)
    assert game_of(host, api).view()["players"]["north"]["level"] == "hard"


def test_friends_get_a_clock_and_the_form_warns_against_having_none(visit):
    page = visit()
    page.get_by_label("North, your partner").select_option("invite")
    expect(page.get_by_label("Clock")).to_have_value("60")
    expect(page.locator(".warning")).to_have_count(0)
    page.get_by_label("Clock").select_option("0")
    expect(page.locator(".warning")).to_contain_text("if you go, the game stops")
    assert_accessible(page)


def test_the_table_asks_for_an_api_key_until_it_has_the_right_one(visit, redis, own):
    page = visit(own(ForkedServer(redis.url, api_keys="open-sesame-if-you-please")).url)
    press(page, "Play against three bots")
    for key, question in (
        ("wrong", "only with an API key"),
        (" open-sesame-if-you-please ", "did not accept"),
    ):
        expect(page.locator("#question")).to_contain_text(question)
        page.locator("#question input").fill(key)
        press(page, "Continue")
    expect(page.locator("#hand .card")).to_have_count(6)


def test_tables_are_listed_newest_first_and_can_be_told_apart_and_removed(visit, api):
    gone, others = Game(api), Game.dealt(api, players={"north": {"name": "Aino"}})
    twins = [Game.dealt(api, players=THREE_BOTS) for _ in range(2)]
    page = seated(visit, others, "south")
    for game in (twins[1], gone, twins[0]):
        seated(visit, game, "south", beside=page).close()
    gone.ask("DELETE", "", "host")
    page.get_by_role("link", name="Ristiklappi").click()
    lines = page.locator("#tables li")
    older, newer = (re.compile(f"Your turnWith normal bots.*#{each.id[:4]}") for each in twins)
    expect(lines).to_contain_text([newer, older, "Waiting for Aino", "This table is gone"])
    assert_accessible(page)

    lines.last.get_by_role("button", name="Remove").click()
    expect(lines).to_have_count(3)
    lines.first.get_by_role("button", name="Remove").click()
    confirm(page)
    expect(lines).to_have_count(2)
    page.reload()
    lines.first.get_by_role("button").first.click()
    play_a_card(page)
    assert game_of(page, api).id == twins[0].id


def test_removing_a_finished_rematch_removes_the_games_that_led_to_it(visit, api):
    page = seated(visit, Game(api), "south")
    for _ in range(2):
        ok(game_of(page, api).resign("token"))
        press(page, "Rematch")
        expect(page.locator("#interval")).to_contain_text("Everybody has a seat")
    ok(game_of(page, api).resign("token"))
    page.get_by_role("link", name="Ristiklappi").click()
    press(page, "Remove")
    page.reload()
    expect(page.locator("#set-up")).to_be_visible()
    expect(page.locator("#tables")).to_have_count(0)


@pytest.mark.parametrize("banned_in", [0, 2, 5])
def test_a_series_has_one_line_after_the_player_is_removed_from_it(visit, api, banned_in):
    series = [Game(api)]
    page = seated(visit, series[0], "south")
    for _ in range(5):
        series.append(series[-1].rematched())
        page.goto(f"{api.base_url}/#game={series[-1].id}&token={series[0].tokens['south']}")
        expect(page.locator(f'#table[data-place^="{series[-1].id}"]')).to_be_visible()
    ok(series[banned_in].hand_over("south", "bot"))
    page.get_by_role("link", name="To the front page").click()
    expect(page.locator("#tables b")).to_have_text(["The seat has changed hands"])
    press(page, "Remove")
    page.reload()
    expect(page.locator("#set-up")).to_be_visible()
    expect(page.locator("#tables")).to_have_count(0)


@pytest.mark.parametrize(
    ("accepted", "query", "language"),
    [
        ("fil-PH", "", "en"),
        ("FI_fi", "", "fi"),
        ("sv-FI, fi;q=0.8, en;q=0.5", "", "fi"),
        ("fi;q=0, *", "", "en"),
        ("en", "?lang=fi", "fi"),
    ],
)
def test_the_page_chooses_its_language_as_the_api_does(visit, api, accepted, query, language):
    headers = {"Accept-Language": accepted}
    assert api.get(f"/v1/rulesets{query}", headers=headers).headers["Content-Language"] == language
    page = visit(f"/{query}", locale=None, extra_http_headers=headers)
    expect(page.locator("#set-up")).to_be_visible()
    assert page.locator("html").get_attribute("lang") == language


def test_a_table_that_does_not_answer_holds_up_no_other_and_is_marked_until_it_does(visit, api):
    stuck, other = (Game.dealt(api, players=THREE_BOTS) for _ in "ab")
    page = seated(visit, stuck, "south")
    seated(visit, other, "south", beside=page).close()
    page.route(f"**/{stuck.id}/events*", lambda route: route.fulfill(status=503))
    page.get_by_role("link", name="Ristiklappi").click()
    expect(page.locator("#tables b")).to_have_text(["Your turn", "This table does not answer"])
    expect(page.locator("#notices")).to_have_text("")
    page.unroute_all()
    expect(page.locator("#tables b")).to_have_text(["Your turn", "Your turn"])


def test_a_name_that_cannot_be_shown_is_refused_in_a_players_words(visit):
    page = visit()
    page.get_by_label("Your name").fill("\u200b")
    press(page, "Play against three bots")
    expect(page.locator("#notice")).to_have_text(re.compile("^That name cannot be shown"))
