import json

import pytest
from playwright.sync_api import expect

from tests.support.client import Game
from tests.support.http_proxy import Proxy
from tests.support.relay import Relay


def try_out(*arguments):
    return json.loads(answer_to(*arguments))


def answer_to(page, operation, status, game_id=None):
    block = page.locator(f"#operations-{operation}")
    block.locator(".opblock-summary-control").click()
    block.get_by_role("button", name="Try it out").click()
    if game_id:
        block.get_by_placeholder("id", exact=True).fill(game_id)
    block.get_by_role("button", name="Execute").click()
    answer = block.locator(".live-responses-table .response")
    expect(answer.locator(".response-col_status")).to_have_text(status)
    text = answer.locator(".highlight-code code").inner_text()
    block.locator(".opblock-summary-control").click()  # Each open operation slows the page down.
    return text


def test_the_tour_leads_to_a_first_move_and_the_stream(visit):
    page = visit("/docs")
    page.get_by_role("button", name="Authorize").first.click()
    box = page.locator(".auth-container", has_text="Bearer").get_by_role("textbox")
    expect(box).to_be_focused()
    expect(box).to_be_in_viewport()
    page.locator(".close-modal").click()

    game_id = try_out(page, "games-create_game", "201")["game"]["id"]
    assert "stock" in try_out(page, "rounds-deal", "201", game_id)["game"]["you"]["legal_moves"]
    assert try_out(page, "rounds-play", "200", game_id)["events"][0]["type"] == "card_played"
    assert '"type":"game_created"' in answer_to(page, "events-stream_events", "200", game_id)


def test_a_token_that_is_typed_in_for_the_query_is_sent_in_the_header(visit, api, server, own):
    game, proxy = Game(api), own(Relay(server))
    page = visit(f"{proxy.url}/docs")
    page.get_by_role("button", name="Authorize").first.click()
    scheme = page.locator(".auth-container", has_text="access_token")
    scheme.get_by_role("textbox").fill(game.tokens["north"])
    scheme.get_by_role("button", name="Apply credentials").click()
    page.locator(".close-modal").click()
    assert '"type":"game_created"' in answer_to(page, "events-stream_events", "200", game.id)
    assert [url for url in proxy.urls if "rk_" in url] == []


@pytest.mark.parametrize(
    ("path", "headers"), [("/docs", {"X-Forwarded-Prefix": "/cards"}), ("/docs/", None)]
)
def test_it_works_under_a_path_of_a_proxy(visit, server, own, path, headers):
    page = visit(own(Proxy(server, "/cards", headers=headers)).url + path)
    assert try_out(page, "games-create_game", "201")["game"]["version"] == 1
