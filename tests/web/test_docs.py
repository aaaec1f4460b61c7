import json

from playwright.sync_api import expect


def try_out(page, operation, game_id=None):
    block = page.locator(f"#operations-{operation}")
    block.locator(".opblock-summary-control").click()
    block.get_by_role("button", name="Try it out").click()
    if game_id:
        block.get_by_placeholder("id", exact=True).fill(game_id)
    block.get_by_role("button", name="Execute").click()
    answer = block.locator(".live-responses-table .response")
    expect(answer.locator(".response-col_status")).to_have_text("201")
    return json.loads(answer.locator(".highlight-code code").inner_text())


def test_authorize_and_try_it_out_create_and_deal_a_game(visit):
    page = visit("/docs")
    created = try_out(page, "games-create_game")
    page.get_by_role("button", name="Authorize").first.click()
    form = page.locator(".auth-container", has_text="Bearer")
    form.get_by_role("textbox").fill(created["tokens"]["south"])
    form.get_by_role("button", name="Apply credentials").click()
    form.get_by_role("button", name="Close").click()
    dealt = try_out(page, "rounds-deal", created["game"]["id"])
    assert "stock" in dealt["game"]["you"]["legal_moves"]
