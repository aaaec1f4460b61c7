"""A round is played in the other two engines, as tests/web plays many in Chromium."""

import time

from selenium.common import WebDriverException
from selenium.webdriver.common.by import By

from tests.support.client import Game, ok
from tests.support.processes import eventually

# This says whether the whole hand is in the window, and whether the page has stayed unscrollable.
IS_LAID_OUT = """
    const { top, bottom, height } = document.querySelector("#hand").getBoundingClientRect();
    const scrolls = document.documentElement.scrollHeight > innerHeight;
    return top > 0 && height > 44 && bottom <= innerHeight && !scrolls;
"""
NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
"""


def find(driver, selector):
    def shown():
        element = driver.find_element(By.CSS_SELECTOR, selector)
        return element if element.is_displayed() else None

    return eventually(shown, seconds=60, ignoring=[WebDriverException])


def press(driver, selector):
    control = find(driver, selector)
    time.sleep(0.8)  # A quicker press in the same spot would count as the second of a double one.
    control.click()


def cards_in(driver, selector):
    cards = driver.find_elements(By.CSS_SELECTOR, f"{selector} .card")
    return [card.get_attribute("data-card") for card in cards]


def test_a_round_is_played_reviewed_and_tried_again(driver, api):
    driver.set_window_size(500, 700)
    driver.get(f"{api.base_url}/")
    find(driver, "[name=name]").send_keys("Äijä")
    press(driver, "#set-up .primary")
    find(driver, "#hand .legal")
    driver.refresh()
    find(driver, "#hand .legal")
    driver.execute_script(NOTE_ERRORS)
    game_id = driver.current_url.partition("#game=")[2]
    place = driver.execute_script(f"return JSON.parse(localStorage['ristiklappi:{game_id}'])")
    game = Game.existing(api, game_id, place)
    assert find(driver, '[data-seat="south"] .name').get_property("textContent") == "Äijä"

    press(driver, "#tools button")
    find(driver, ".hinted")
    assert ok(game.get("/hint", "token"))["moves"][0]["reason"] in find(driver, "#reason").text
    for _ in range(13):
        find(driver, "#hand .legal")
        assert cards_in(driver, "#hand") == game.view("token")["you"]["hand"]
        assert driver.execute_script(IS_LAID_OUT)
        card = find(driver, "#hand .legal").get_attribute("data-card")
        press(driver, f'#hand [data-card="{card}"]')
        find(driver, f'#trick [data-card="{card}"]')
    assert game.view()["round"]["result"]["explanation"] in find(driver, "#interval").text

    press(driver, "#interval button")
    find(driver, "#chart")
    time.sleep(0.5)  # WebKit scrolls to a focused control a moment later.
    assert find(driver, "#review .body").get_property("scrollTop") == 0
    driver.back()
    eventually(lambda: not driver.find_elements(By.CSS_SELECTOR, "#review"))
    press(driver, "#interval button")
    press(driver, "#review .primary")
    find(driver, "#hand .legal")
    assert game_id not in driver.current_url
    assert driver.execute_script("return errors") == []
