"""The React example, under Vite."""

from playwright.sync_api import expect

from tests.package.npm import npm
from tests.support.client import Game, connect
from tests.support.forking import ForkedServer
from tests.support.site import Site

expect.set_options(timeout=60_000)


def test_it_plays_a_round_under_strict_mode_across_a_restart(installed, page, redis, own):
    server, example = own(ForkedServer(redis.url)), installed("examples/typescript")
    # StrictMode runs each effect twice only in React's build for development.
    npm("run", "build", cwd=example, VITE_REFEREE=server.url, NODE_ENV="development")
    said, streams = [], []
    page.on("console", lambda message: said.append(message.text))
    page.on("request", lambda request: "/stream" in request.url and streams.append(request))
    page.goto(own(Site(example / "dist")).url)
    with page.expect_response("**/stream?*"):
        page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Deal").click()
    assert any("React DevTools" in text for text in said), "It is not the build for development."
    assert len(streams) == 1

    seat = page.evaluate("JSON.parse(localStorage['ristiklappi-seat'])")
    game = Game.existing(own(connect(server)), seat["id"], {"south": seat["token"]})
    hand = page.get_by_label("Your hand")
    for trick in range(13):
        card = hand.locator("button:enabled:has(.card)").first.element_handle(timeout=60_000)
        if trick == 5:
            server.kill()
        card.click()
        if trick == 5:
            expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
            server.start()
        card.wait_for_element_state("hidden", timeout=60_000)
        if trick == 8:
            page.reload()

    expect(page.get_by_role("status")).to_have_text(
        game.view("south")["round"]["result"]["explanation"]
    )
    expect(page.get_by_role("alert")).to_have_text("")
    assert sum(event.get("by") == "player" and "card" in event for event in game.log("south")) == 13
