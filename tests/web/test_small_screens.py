import pytest
from playwright.sync_api import expect

from tests.support.cases import CASES
from tests.support.client import ok
from tests.web.pages import (
    played_out,
    press,
    seated,
)


def assert_in_reach(page, width, *selectors):
    assert page.evaluate("document.documentElement.scrollWidth") == width
    for selector in selectors:
        for each in page.locator(selector).all():
            expect(each).to_be_in_viewport(ratio=1)
            assert each.evaluate(
                "each => each.scrollHeight <= each.clientHeight + 1 || !each.clientHeight"
            )


@pytest.mark.parametrize(("width", "height"), [(320, 568), (844, 340)])
def test_the_longest_result_and_a_full_hand_fit_in_finnish(visit, api, width, height):
    def length_of(case):
        record = {
            "format": 1,
            "ruleset": case["ruleset"],
            "rules": case["rules"],
            "first_dealer": case["dealer"],
        }
        record["rounds"] = [{"deck": case["deck"], "moves": case["moves"]}]
        return len(
            ok(api.post("/v1/rulings/record?lang=fi", json=record))["rounds"][0]["explanation"]
        )

    game = played_out(api, max(CASES.values(), key=length_of), turn_seconds=600)
    page = seated(visit, game, game.view()["next_dealer"], width=width, height=height, locale="fi")
    assert_in_reach(page, width, "#interval", "#interval button", ".score", ".badge", "header")
    press(page, "Seuraava jako")
    expect(page.locator("#hand .card")).to_have_count(6)
    game.move(3)
    expect(page.locator("#hand .legal").first).to_be_visible()
    assert_in_reach(
        page, width, "#hand button", "#stock button", "#tools button", ".score", ".plate"
    )
