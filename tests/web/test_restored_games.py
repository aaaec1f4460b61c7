"""A game that was restored in mid-round says that it waits, and any player can go on with it."""

import pytest
from playwright.sync_api import expect

from service.engine import PACK
from tests.support.backups import shell
from tests.support.client import Game, connect, ok
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer
from tests.web.pages import as_host, assert_finnish_and_accessible, play_a_card, press, seated

RESTORED = "The game was restored from a backup"


@pytest.fixture
def redis_of_its_own(own):
    return own(RedisServer())


@pytest.fixture
def api(redis_of_its_own, own):
    return own(connect(own(ForkedServer(redis_of_its_own.url))))


@pytest.fixture
def run(redis_of_its_own, tmp_path):
    def run(command):
        status, printed = shell(f"ristiklappi {command}", tmp_path, REDIS_URL=redis_of_its_own.url)
        assert status == 0, printed

    return run


def test_a_seat_the_host_or_a_play_goes_on_with_a_restored_game(visit, api, run):
    by_seat, by_host, by_play = (Game.dealt(api, PACK, turn_seconds=600) for _ in range(3))
    with_a_bot_on_turn = Game.dealt(api, PACK)
    run("backup saved")
    run("restore --overwrite saved")

    def assert_goes_on(game, page):
        expect(page.locator("#status")).not_to_contain_text(RESTORED)
        expect(page.get_by_role("button", name="Resume the game")).to_have_count(0)
        assert not game.view()["waiting"]

    watcher = visit(f"{api.base_url}/#game={by_seat.id}&watch={by_seat.tokens['spectator']}")
    expect(watcher.locator("#status")).to_contain_text(RESTORED)
    expect(watcher.locator("#clock, #tools .primary")).to_have_count(0)
    page = seated(visit, by_seat, "west", width=320, height=454, locale="fi")
    expect(page.locator("#status")).to_be_in_viewport(ratio=0.99)
    assert_finnish_and_accessible(page)
    press(page, "Jatka peliä")
    expect(watcher.locator("#clock")).to_be_visible()
    assert_goes_on(by_seat, watcher)

    page = visit(f"{api.base_url}/#game={by_host.id}&token={by_host.tokens['host']}")
    press(page, "Resume the game")
    assert_goes_on(by_host, page)

    page.goto(f"{api.base_url}{as_host(by_play, 'north')}")
    expect(page.locator("#status")).to_contain_text(RESTORED)
    page.get_by_role("link", name="Ristiklappi").click()
    page.get_by_role("button", name="Restored, and waiting to go on").click()
    play_a_card(page)
    assert_goes_on(by_play, page)

    ok(with_a_bot_on_turn.hand_over("north", "bot"))
    page = seated(visit, with_a_bot_on_turn, "east")
    press(page, "Resume the game")
    play_a_card(page)
    assert_goes_on(with_a_bot_on_turn, page)


def test_an_open_table_learns_of_a_restore_that_undid_no_move(visit, api, run):
    game = Game.dealt(api, PACK, turn_seconds=600)
    page = seated(visit, game, "south")
    run("backup saved")
    run("restore --overwrite saved")
    page.evaluate("{ const { now } = Date; Date.now = () => now() + 700_000; }")
    expect(page.locator("#status")).to_contain_text(RESTORED)
    expect(page.locator("#clock")).to_have_count(0)
