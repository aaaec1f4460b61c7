"""Links lead to the right seat or say what to do, however a chat app has passed them on."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.client import Game, ok
from tests.web.pages import (
    assert_accessible,
    assert_sits,
    hosting,
    invite_to,
    joined,
    link_in,
    press,
)

MANGLINGS = {
    "full stop": lambda link: link + ".",
    "ellipsis": lambda link: link + "…",
    "bracket and quote": lambda link: link + '")',
    "tracking": lambda link: link + "&utm_source=chat",
    "tracking first": lambda link: link.replace("#", "?fbclid=abc#"),
    "as HTML": lambda link: link.replace("&", "&amp;"),
    "as Markdown": lambda link: link.replace("_", "%5C_"),
    "wrapped": lambda link: link[:-9] + "%0D%0A " + link[-9:],
    "zero-width break": lambda link: link[:-9] + "\u200b" + link[-9:],
    "encoded": lambda link: "#".join((link.partition("#")[0], quote(link.partition("#")[2]))),
    "encoded with its #": lambda link: link.partition("#")[0] + quote(link[link.index("#") :]),
    "no #": lambda link: link.replace("#", ""),
    "? for #": lambda link: link.replace("#", "?"),
    "no seat": lambda link: link.replace("&seat=north", ""),
}

# This says where a page has ended up: "invitation", a seat, "watching", or "trouble".
OUTCOME = """() => {
    const $ = (selector) => document.querySelector(selector);
    const own = $("[data-side=bottom].seat");
    if (own) return own.innerText.includes("you") ? own.dataset.seat : "watching";
    if ($("#trouble")) return /Copy|copy/.test($("#trouble p").innerText) ? "trouble" : "no advice";
    return $("#invitation") ? "invitation" : $("#set-up") && "front page";
}"""

# This opens each fragment as a browser would that has never been to the table.
OPEN_EACH = f"""async (fragments) => {{
    const outcomes = [];
    for (const fragment of fragments) {{
        localStorage.clear();
        sessionStorage.clear();
        history.replaceState(null, "", fragment);
        dispatchEvent(new Event("hashchange"));
        for (let tries = 0; tries < 10000 && !({OUTCOME})(); tries++) {{
            await new Promise((wake) => setTimeout(wake, 3));
        }}
        outcomes.push(({OUTCOME})());
    }}
    return outcomes;
}}"""


@pytest.fixture(scope="module")
def links(visit_once):
    """Maps each kind of link that the table writes to the place where it should lead."""
    host = hosting(visit_once, west="invite")
    friend = joined(visit_once, link_in(host, "Invite for West"))
    for page in (host, friend):
        press(page, "Table")
    hosts = link_in(host, "Link for your other device")
    start, token, rights, watch = hosts.split("&")
    links = {
        link_in(host, "Invite for North"): "invitation",
        link_in(host, "Link for spectators"): "watching",
        link_in(friend, "Link for your other device"): "west",
        hosts: "south",
        "&".join([start, watch, rights, token]): "south",  # Release 1.1 wrote it in this order.
    }
    for page in (host, friend):
        page.context.close()
    return links


def fragment_of(link):
    return link[link.index("#") :]


def test_a_link_that_is_cut_anywhere_leads_to_its_seat_or_says_what_to_do(visit, links):
    page = visit()
    expect(page.locator("#set-up")).to_be_visible()
    [spectators] = [fragment_of(link) for link, goal in links.items() if goal == "watching"]
    for link, goal in links.items():
        whole = fragment_of(link)
        cuts = [whole[:length] for length in range(2, len(whole) + 1)]
        for cut, outcome in zip(cuts, page.evaluate(OPEN_EACH, cuts), strict=True):
            has_token = re.search(r"token=rk_[\w-]{32}", cut)
            expected = goal if cut == whole or has_token else "trouble"
            assert outcome == ("watching" if cut == spectators else expected), cut


def test_a_link_with_one_wrong_character_leads_to_its_seat_or_says_what_to_do(visit, links):
    page = visit()
    expect(page.locator("#set-up")).to_be_visible()
    for link, goal in links.items():
        whole = fragment_of(link)
        # Each character of the link's frame is changed, and the first two of each id and secret.
        inside = {
            index
            for value in re.finditer(r"[0-9a-f]{32}|(?<=rk_)[\w-]{32}", whole)
            for index in range(value.start() + 2, value.end())
        }
        typos = [
            whole[:index] + wrong + whole[index + 1 :]
            for index in sorted(set(range(1, len(whole))) - inside)
            for wrong in ("b" if whole[index] == "a" else "a", "!")
        ]
        for typo, outcome in zip(typos, page.evaluate(OPEN_EACH, typos), strict=True):
            assert outcome in (goal, "trouble"), typo


def test_a_mangled_link_that_has_all_of_its_secret_works(visit, links):
    page = visit()
    for link, goal in links.items():
        for name, mangled in MANGLINGS.items():
            page.evaluate("localStorage.clear(); sessionStorage.clear()")
            page.evaluate("document.querySelector('main').replaceChildren()")
            page.goto(mangled(link))
            assert page.wait_for_function(OUTCOME).json_value() == goal, name
            assert goal == "invitation" or re.search(r":\d+/#game=\w{32}$", page.url), name


@pytest.mark.parametrize("path", ["/gam", "/game=12", "/?game=12", "/%23game"])
def test_a_link_that_is_both_cut_and_mangled_says_what_to_do(visit, path):
    expect(visit(path).locator("#trouble")).to_contain_text("This link is cut short")


def test_a_path_that_is_no_link_is_still_a_problem_document(api):
    assert [api.get(path).status_code for path in ("/games", "/v1/game=1", "/rk")] == [404] * 3


def test_a_host_whose_link_has_lost_the_seat_is_told_and_can_still_go_on(visit, api):
    game = Game(api)
    page = visit(f"/#game={game.id}&host={game.tokens['host']}&token={game.tokens['south'][:-1]}")
    expect(page.locator("#trouble")).to_contain_text("This link is cut short")
    press(page, "Go on without a seat")
    press(page, "Deal")
    expect(page.locator("#hand")).to_be_attached()


def test_no_link_takes_away_the_seat_that_a_tab_has(visit):
    host = hosting(visit)
    watch, invite = (
        host.get_by_label(name).input_value()
        for name in ("Link for spectators", "Invite for North")
    )
    for link in (watch, watch[:-5], invite[:-5], invite[:-5] + "wrong", watch[:-5] + "wrong"):
        host.goto(link)
        expect(host).to_have_url(re.compile(r"#game=\w{32}$"))
        assert_sits(host, "south")
    host.goto(invite)
    press(host, "Back to my seat")
    assert_sits(host, "south")

    second_tab = joined(visit, invite, beside=host)
    host.reload()
    assert_sits(second_tab, "north")
    assert_sits(host, "south")
    expect(visit(beside=host).locator("#tables li")).to_have_count(2)


def test_a_mangled_or_a_spectators_link_does_not_spoil_the_invite_that_follows(visit, api):
    game = Game(api)
    watch, invite = f"/#game={game.id}&watch={game.tokens['spectator']}", invite_to(game, "east")
    page = visit(watch[:-3] + "xyz")
    expect(page.locator("#trouble")).to_be_visible()
    page.goto(f"{api.base_url}{watch}")
    expect(page.locator("#table")).to_be_visible()
    joined(visit, invite, beside=page).close()
    assert_sits(visit(f"/#game={game.id}", beside=page), "east")


def test_a_link_that_cannot_work_says_what_happened_and_what_to_do(visit, api):
    game, gone, page = Game(api), Game(api), visit()
    used, void, lost = invite_to(game, "east"), invite_to(game, "west"), invite_to(gone, "east")
    joined(visit, used)
    ok(game.hand_over("west", "bot"))
    gone.ask("DELETE", "", "host")
    for link, words in (
        (used, "has been used.*ask the host for a new invite"),
        (used[:-9] + "…", "cut short.*Copy the whole link"),
        (void, "does not work.*Ask the host"),
        (used[:40], "cut short"),
        (lost, "This table is gone"),
        (used.partition("&")[0], "has no seat at that table.*Ask the host"),
    ):
        page.goto(link)
        expect(page.locator("#trouble")).to_contain_text(re.compile(words))
    assert_accessible(page)
