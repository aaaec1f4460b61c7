"""Cards travel and tricks are swept, unless the player has asked for less motion."""

import math

from playwright.sync_api import expect

from tests.support.client import Game, ok
from tests.web.pages import make_moves, seated

HANDS = {"north": ["2S"], "east": ["2H", "9C"], "south": ["3S"], "west": ["4S"]}
# This holds each card still where its journey begins, until the test lets it go.
HOLD = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("#trick .card { animation-play-state: paused !important }");
    document.adoptedStyleSheets = [sheet];
}"""
FINISH = "document.getAnimations().forEach((each) => each.finish())"


def distance(page, one, other):
    boxes = (page.locator(each).first.bounding_box() for each in (one, other))
    return math.dist(
        *((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes)
    )


def nearest(page, card):
    places = [*(f'[data-seat="{seat}"] .plate' for seat in HANDS), "#stock"]
    place = min(places, key=lambda place: distance(page, f'#trick [data-card="{card}"]', place))
    return place, distance(page, f'#trick [data-card="{card}"]', place)


def test_a_card_travels_from_its_seat_and_the_trick_goes_to_its_winner(visit, api):
    game = Game(api)
    ok(game.deal(hands=HANDS))
    page = seated(visit, game, "south", reduced_motion="no-preference")
    page.evaluate(HOLD)
    for seat, [card, *_] in HANDS.items():
        if seat == "south":  # The cards before it are still on their way.
            page.locator(f'#hand [data-card="{card}"]').click()
            expect(page.locator(f'#trick [data-card="{card}"]')).to_be_attached()
        else:
            make_moves(game, [card])
        if seat != "west":
            place, away = nearest(page, card)
            assert place == f'[data-seat="{seat}"] .plate'
            assert away < 70
    expect(page.locator("#trick.gathered")).to_be_attached()
    page.evaluate(FINISH)
    assert {nearest(page, cards[0])[0] for cards in HANDS.values()} == {'[data-seat="east"] .plate'}

    card = ok(game.play("east", "stock"))["events"][0]["card"]
    assert nearest(page, card)[0] == "#stock"


def test_nothing_moves_for_a_player_who_asks_for_less_motion(visit, api):
    game = Game(api)
    ok(game.deal(hands=HANDS))
    page = seated(visit, game, "south")
    page.evaluate("""() => {
        window.moved = [];
        for (const type of ["animationstart", "transitionrun"]) {
            addEventListener(type, () => moved.push(type));
        }
    }""")
    make_moves(game, [cards[0] for cards in HANDS.values()])
    expect(page.locator("#trick.gathered .card")).to_have_count(4)
    assert page.evaluate("[moved, document.getAnimations().length]") == [[], 0]
