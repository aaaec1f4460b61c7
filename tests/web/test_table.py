import json
import re

from playwright.sync_api import expect

from service.engine.cards import PACK
from tests.support.client import SEATS, THREE_BOTS, Game, connect, ok
from tests.support.processes import Server
from tests.support.rounds import stack

MARKUP = "<img src=x onerror=alert(1)>"


def seated(visit, game, seat, **size):
    """A page that holds a seat of a game set up through the API."""
    invite = ok(game.hand_over(seat, "invite"))["invite"]
    page = visit(f"{game.api.base_url}/#game={game.id}&seat={seat}&invite={invite}", **size)
    page.get_by_role("button", name="Take the seat").click()
    expect(page.locator("#table")).to_be_visible()
    return page


def play_a_card(page):
    card = page.locator("#hand .legal").first.get_attribute("data-card")
    page.locator(f'#hand [data-card="{card}"]').click()
    expect(page.locator(f'#hand [data-card="{card}"]')).to_have_count(0)
    return card


def cards_in(page, place):
    return page.locator(f"{place} .card").evaluate_all("all => all.map(c => c.dataset.card)")


def test_one_click_starts_a_game_and_a_round_is_played_by_clicking(visit, api):
    page = visit()
    page.get_by_role("button", name="Play against three bots").click()
    for _ in range(13):
        play_a_card(page)

    game_id = page.url.partition("#game=")[2]
    place = json.loads(page.evaluate(f"localStorage['ristiklappi:{game_id}']"))
    result = Game.existing(api, game_id, place).view()["round"]["result"]
    expect(page.locator("#interval")).to_contain_text(result["explanation"])
    for team, tally in result["teams"].items():
        score = page.locator(f'.score[data-team="{team}"]')
        expect(score).to_contain_text(f"{tally['card_points']} card point")
        expect(score).to_contain_text("dirty" if tally["dirty"] else "clean")
    page.get_by_role("button", name="Next round").click()
    expect(page.locator("#hand .card")).to_have_count(6)


def test_friends_join_by_invite_and_see_each_others_moves(visit):
    host = visit()
    host.locator("#set-up").get_by_label("Your name").fill(MARKUP)
    host.get_by_label("Clock").select_option("120")
    host.get_by_label("Rules").select_option("ristikontra")
    host.get_by_role("button", name="Create the table").click()
    invite = host.get_by_label("Invite for North").input_value()
    watcher = visit(host.get_by_label("Link for spectators").input_value())
    friend = visit(invite, width=375, height=667)
    friend.locator("#invitation").get_by_label("Your name").fill("Friend")
    friend.get_by_role("button", name="Take the seat").click()
    host.get_by_role("button", name="Deal").click()

    expect(host.locator('[data-seat="north"] .name')).to_have_text("Friend")
    for page in (host, friend, watcher):
        expect(page.locator('[data-seat="south"] .name')).to_have_text(MARKUP)
        expect(page.locator("#clock")).to_have_text(re.compile(r"[12]:\d\d"))
        assert page.locator("img").count() == 0
        assert "rk_" not in page.url
    first, second = (host, friend) if host.locator("#hand .legal").count() else (friend, host)
    card = play_a_card(first)
    for page in (second, watcher):
        expect(page.locator(f'#trick [data-card="{card}"]')).to_be_visible()
    card = play_a_card(second)
    expect(first.locator(f'#trick [data-card="{card}"]')).to_be_visible()
    assert cards_in(watcher, "#hand") == []

    friend.goto(invite)
    expect(friend.locator('[data-seat="north"] .notes')).to_contain_text("you")


def test_a_reload_in_mid_trick_resumes(visit, api):
    page = seated(visit, Game.dealt(api, players=THREE_BOTS), "south")
    before = cards_in(page, "#trick"), cards_in(page, "#hand")
    assert len(before[0]) == 2
    page.reload()
    expect(page.locator("#status")).to_have_text("Your turn to play.")
    assert (cards_in(page, "#trick"), cards_in(page, "#hand")) == before
    play_a_card(page)


def test_a_lost_connection_resumes_with_what_was_missed(visit, api, redis, own, console):
    server = own(Server(redis.url))
    game = Game.dealt(own(connect(server)), PACK)
    page = seated(visit, game, "south")
    server.kill()
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    game.on(api).move(2)
    server.start()
    expect(page.locator("#status")).to_have_text("Your turn to play.")
    assert cards_in(page, "#trick") == ["AS", "AH"]
    expect(page.get_by_role("alert")).to_be_empty()
    console[:] = [error for error in console if "net::ERR_" not in error]


def test_a_barred_card_is_dimmed_and_says_why(visit, api):
    deck, moves = stack("KKK", holding="K")
    game = Game.dealt(api, deck)
    for seat, move in zip(SEATS, moves, strict=False):
        ok(game.play(seat, move))
    page = seated(visit, game, "west")
    expect(page.locator("#hand .barred")).to_have_attribute("data-card", "KC")
    expect(page.locator("#hand .barred")).to_have_css("opacity", "0.4")
    expect(page.locator("#reason")).to_contain_text("Three kings have been played")
    page.locator("#stock button").click(force=True)
    expect(page.locator("#reason")).to_contain_text("Only the seat that leads")


def test_a_move_is_made_by_keyboard_and_all_fits_a_phone(visit, api):
    page = seated(visit, Game.dealt(api, PACK), "north", width=360, height=640)
    expect(page.locator('#hand [data-card="AS"]')).to_be_focused()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#trick .card")).to_have_attribute("data-card", "2S")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator("#hand")).to_be_in_viewport(ratio=1)


def test_a_finished_game_offers_a_rematch_to_everybody(visit, api):
    game = Game.dealt(api)
    north, south = seated(visit, game, "north"), seated(visit, game, "south")
    south.on("dialog", lambda question: question.accept())
    south.get_by_role("button", name="Table", exact=True).click()
    south.get_by_role("button", name="Resign").click()
    expect(north.locator("#interval")).to_contain_text("East and West win the game")
    south.get_by_role("button", name="Rematch").click()
    expect(south.locator("#hand .card")).to_have_count(6)
    north.get_by_role("button", name="Join the rematch").click()
    for page in (north, south):
        expect(page).to_have_url(re.compile(game.view()["rematch_id"]))
        expect(page.locator("#interval")).to_be_hidden()


def test_a_used_invite_says_so(visit, api, console):
    game = Game(api, players={"east": {"kind": "invite"}})
    ok(game.claim("east"))
    page = visit(f"/#game={game.id}&seat=east&invite={game.invites['east']}")
    expect(page.get_by_role("alert")).to_contain_text("This invite has been used")
    assert "401" in console.pop()


def test_the_table_asks_for_an_api_key_where_one_is_needed(visit, redis, own, console):
    page = visit(own(Server(redis.url, api_keys="open-sesame")).url)
    page.get_by_role("button", name="Play against three bots").click()
    page.get_by_label("API key").fill("open-sesame")
    page.get_by_role("button", name="Play against three bots").click()
    expect(page.locator("#hand .card")).to_have_count(6)
    assert "401" in console.pop()


def test_the_page_allows_no_inline_or_foreign_code(api):
    policy = api.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
