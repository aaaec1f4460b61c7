"""The tutorial's page, put together as a reader would."""

import re

from playwright.sync_api import expect

from tests.support.manual import text_of


def test_the_tutorials_page_plays_a_round_with_a_hint(visit, server, tmp_path):
    text = text_of("docs/tutorial.md").replace("http://127.0.0.1:8000", server.url)
    [html] = re.findall(r"```html\n(.*?)```", text, re.DOTALL)
    steps = "".join(re.findall(r"```js\n(.*?)```", text, re.DOTALL))
    (file := tmp_path / "index.html").write_text(html.replace("</script>", f"{steps}</script>"))
    page = visit(file.as_uri())
    page.locator("#deal").click()
    with page.expect_response("**/hint") as hint:
        page.locator("#hint").click()
    best = hint.value.json()["moves"][0]
    expect(page.locator("#news")).to_contain_text(f"Play {best['move']}. {best['reason']}")
    for trick in range(13):
        if trick:
            expect(page.locator("#news")).to_have_text(re.compile("(north|east|south|west) took"))
        card = page.locator("#hand button:enabled").first.element_handle()
        card.click()
        card.wait_for_element_state("hidden")
    expect(page.locator("#deal")).to_be_visible()
    expect(page.locator("#news")).to_contain_text("card point")
