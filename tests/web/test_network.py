"""Connections that break, fall silent or run out."""

from playwright.sync_api import expect

from service.engine import PACK
from tests.support.backups import shell
from tests.support.client import THREE_BOTS, Game, connect
from tests.support.forking import ForkedServer
from tests.support.http_proxy import Proxy
from tests.support.processes import RedisServer, eventually
from tests.support.relay import Relay
from tests.web.pages import (
    cards_in,
    confirm,
    create_with,
    joined,
    link_in,
    place_of,
    play_a_card,
    press,
    seated,
)


def assert_catches_up(page, status="Your turn to play."):
    """Waits until the page shows the first two cards of an unshuffled pack."""
    expect(page.locator("#status")).to_contain_text(status)
    assert cards_in(page, "#trick") == ["AS", "AH"]
    expect(page.locator("#notices")).to_have_text("")


def test_a_reload_in_mid_trick_resumes(visit, api):
    page = seated(visit, Game.dealt(api, players=THREE_BOTS), "south")
    before = cards_in(page, "#trick"), cards_in(page, "#hand")
    page.reload()
    expect(page.locator("#status")).to_contain_text("Your turn to play.")
    assert (cards_in(page, "#trick"), cards_in(page, "#hand")) == before
    play_a_card(page)


def test_a_lost_server_is_told_of_above_the_score_and_the_table_recovers(visit, api, redis, own):
    server = own(ForkedServer(redis.url))
    game = Game.dealt(own(connect(server)), PACK)
    page = seated(visit, game, "south", width=320, height=568)
    server.kill()
    expect(page.locator("#connection")).to_contain_text("Reconnecting")
    notice, scores = (page.locator(each).bounding_box() for each in ("#connection", "#scores"))
    assert notice["y"] + notice["height"] <= scores["y"]
    game.on(api).move(2)
    server.start()
    assert_catches_up(page)


def test_a_stream_that_falls_silent_is_replaced(visit, api, server, own):
    game, relay = Game.dealt(api, PACK), own(Relay(server))
    page = seated(visit, game, "south", url=relay.url)
    game.move()
    expect(page.locator("#trick .card")).to_have_count(1)
    relay.silence_streams()
    game.move()
    assert_catches_up(page)


def test_going_offline_is_told_and_a_move_made_meanwhile_gets_through(visit, api):
    game = Game.dealt(api, PACK)
    page = seated(visit, game, "north")
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("No connection")
    page.locator('#hand [data-card="AS"]').click()
    expect(page.locator("#hand .sent")).to_have_attribute("data-card", "AS")
    expect(page.locator("#status")).to_have_text("Sending your move…")
    expect(page.locator("#hand .legal")).to_have_count(0)
    page.context.set_offline(False)
    expect(page.locator("#trick .card")).to_have_attribute("data-card", "AS")
    expect(page.locator("#notices")).to_have_text("")


def test_a_reload_while_redis_is_down_comes_back_to_the_table(visit, own):
    redis = own(RedisServer("--appendonly", "yes", "--appendfsync", "always"))
    page = seated(visit, Game.dealt(own(connect(own(ForkedServer(redis.url))))), "north")
    redis.kill()
    page.reload()
    expect(page.locator("#connection")).to_contain_text("Reconnecting")
    redis.start()
    play_a_card(page)


def test_seven_tabs_all_follow_and_play(visit, api):
    games, tabs = [Game.dealt(api, PACK) for _ in range(7)], []
    for game in games:
        tabs.append(seated(visit, game, "south", beside=tabs[0] if tabs else None))
    for game in games:
        game.move(2)
    for tab in tabs:
        assert_catches_up(tab)
    for tab in tabs:
        play_a_card(tab)


def test_a_restore_takes_the_table_back_and_play_goes_on(visit, own, tmp_path):
    redis = own(RedisServer())
    server = own(ForkedServer(redis.url))
    game = Game.dealt(own(connect(server)), PACK)
    game.move(2)
    assert shell("ristiklappi backup saved", tmp_path, REDIS_URL=redis.url)[0] == 0
    page = seated(visit, game, "south")
    play_a_card(page)
    server.kill()
    redis.client.flushall()
    assert shell("ristiklappi restore saved", tmp_path, REDIS_URL=redis.url)[0] == 0
    server.start()
    assert_catches_up(page, "The game was restored from a backup")
    play_a_card(page)


def test_a_proxy_finds_no_secret_in_any_url_of_a_table(visit, server, own):
    proxy = own(Relay(server))
    host = visit(proxy.url)
    create_with(host, first_dealer="west")
    host.select_option("#set-up [name=north]", "invite")
    press(host, "Create the table")
    friend = joined(visit, link_in(host, "Invite for North"))
    press(host, "Deal")
    for page in (friend, host):
        play_a_card(page)
        page.reload()
        press(page, "Table")
    visit(link_in(host, "Link for your other device")).locator("#table").wait_for()
    press(friend, "Leave my seat to a bot")
    confirm(friend)
    expect(friend.locator("#trouble")).to_contain_text("You have left")

    assert sum("/stream" in url for url in proxy.urls) >= 4
    assert place_of(host)["token"].startswith("rk_")
    assert [url for url in proxy.urls if "rk_" in url] == []


def test_a_seat_that_may_not_deal_starts_the_round_that_was_held_back(visit, api):
    options = {"seats_may": [], "auto_deal": True, "turn_seconds": 1, "away_after": 1}
    game = Game.dealt(api, players=THREE_BOTS, **options)
    press(seated(visit, game, "south"), "Next round")
    eventually(lambda: game.view()["round"]["number"] == 2)


def test_a_dialog_does_not_hide_that_there_is_no_connection(visit, api):
    page = seated(visit, Game.dealt(api), "north", width=375, height=553)
    press(page, "Table")
    page.context.set_offline(True)
    expect(page.locator("#menu #connection")).to_be_in_viewport(ratio=1)
    press(page, "Close")
    expect(page.locator("#connection")).to_contain_text("No connection")


def test_the_table_works_under_a_path_of_a_proxy(visit, server, own):
    proxy = own(Proxy(server, "/cards"))
    host = visit(f"{proxy.url}/")
    assert host.locator("#docs-link").get_attribute("href") == f"{proxy.url}/docs"
    create_with(host, first_dealer="west")
    host.select_option("#set-up [name=north]", "invite")
    press(host, "Create the table")
    invite = link_in(host, "Invite for North")
    assert invite.startswith(f"{proxy.url}/#game=")
    friend = joined(visit, invite.replace("#", "%23") + "/")
    press(host, "Deal")
    for page in (friend, host):
        play_a_card(page)
        page.reload()
        page.get_by_role("link", name="Ristiklappi").click()
        expect(page.locator("#tables li")).to_have_count(1)
