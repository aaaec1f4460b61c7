"""`/client.js`, in Node and in Chromium from another origin."""

import json
import re
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.backups import shell
from tests.support.client import SEATS, Game, connect, ok
from tests.support.forking import ForkedServer
from tests.support.http_proxy import WHOLE_ANSWER, Proxy, UnrulyProxy
from tests.support.manual import text_of
from tests.support.processes import RedisServer, eventually

FOUR_SEATS = Path(__file__).with_name("four_seats.mjs")


def moves_in(log, seat):
    """Counts the seat's moves, each with the version that it was made at."""
    return Counter(
        (event["seq"] - 1, event["card"] if event.get("from_stock") is False else "stock")
        for event in log
        if event.get("by") == "player" and event["seat"] == seat
    )


def story_of(batches):
    """Returns the events that stand, as a front end would keep them from its first view on."""
    start, story = batches[0]["version"], []
    for batch in batches:
        standing = batch["version"] - len(batch["events"]) - start
        assert standing == len(story) or (batch["isRewound"] and standing < len(story))
        story[standing:] = batch["events"]
    return start, story


@pytest.mark.timeout(900)
@pytest.mark.parametrize("buffer", [0, WHOLE_ANSWER], ids=["streams", "no streams"])
def test_whole_games_are_played_through_a_bad_proxy_a_restart_and_a_restore(
    script, own, tmp_path, buffer
):
    shutil.copy(FOUR_SEATS, tmp_path)
    redis = own(RedisServer())
    server, watcher = (own(ForkedServer(redis.url)) for _ in "ab")
    proxy = own(UnrulyProxy(server, buffer))
    game = Game(own(connect(watcher)), ruleset="ristikontra", rules={"target": 2}, seed="client")

    def make_trouble():
        """Returns the log as it was when the restore undid a part of it."""

        def play_on(events):
            version = game.view()["version"]
            eventually(lambda: game.view()["version"] >= version + events, seconds=200)

        play_on(20)
        server.kill()
        server.start()
        play_on(20)
        assert shell("ristiklappi backup saved", tmp_path, REDIS_URL=redis.url)[0] == 0
        play_on(15)
        server.kill()
        undone = game.log()
        assert shell("ristiklappi restore saved --overwrite", tmp_path, REDIS_URL=redis.url)[0] == 0
        server.start()
        return undone

    with ThreadPoolExecutor() as pool:
        trouble = pool.submit(make_trouble)
        arguments = f'client, url, "{game.id}", {json.dumps(game.tokens)}'
        told = script(
            proxy.url, f'return (await import("./{FOUR_SEATS.name}")).playFourSeats({arguments});'
        )
        undone = trouble.result()

    assert game.view()["ending"] == "played"
    for seat in SEATS:
        log, batches = game.log(seat), told[seat]["batches"]
        start, story = story_of(batches)
        assert story == log[start:]
        handed = [(event["seq"], event["at"]) for batch in batches for event in batch["events"]]
        assert len(handed) == len(set(handed))

        plays = [call for call in told[seat]["calls"] if "move" in call]
        made = Counter((call["version"], call["move"]) for call in plays if not call["code"])
        assert moves_in(log, seat) <= made <= moves_in(log, seat) + moves_in(undone, seat)
        assert {call["code"] for call in plays} <= {None, "stale_version"}
    assert any(batch["isRewound"] for seat in SEATS for batch in told[seat]["batches"])
    for fate in ("dropped", "delayed", "repeated", "late", "unanswered", "replayed"):
        assert proxy.seen[fate], fate
    if not buffer:
        assert (proxy.seen["cut"] > 0, proxy.seen[204] > 0) == (True, True)


def test_a_refusal_is_an_error_with_its_code_and_so_is_the_end_of_a_seat(script, server, own):
    said = script(
        own(Proxy(server, "/cards")).url,
        """
        const referee = new client.Referee(`${url}/`, { language: "fi" });
        const { game, tokens, invites } = await referee.create({
            first_dealer: "west", players: { east: { kind: "invite" } },
        });
        const [host, east] = [
            referee.join(game.id, ` ${tokens.host}\\n`),
            await referee.claim(game.id, "east", invites.east, { name: "Itä" }),
        ];
        await host.deal();
        let following;
        const view = await new Promise((seen) => (following = failureOf(east.follow(seen))));
        const message = await east.play("stock").catch((error) => error.message);
        await host.call("PUT", "/seats/east", { body: { kind: "bot" } });
        await host.resign({ team: "east_west" });
        return {
            name: view.players.east.name,
            message,
            revoked: await following,
            rematch: (await (await host.rematch()).call("GET", "")).rematch_of === game.id,
            invalid: await failureOf(referee.create({ ruleset: "poker" })),
            gone: await failureOf(referee.join("../x", "token").follow(() => {})),
            elsewhere: globalThis.document ? null : await failureOf(
                new client.Referee(new URL("/other", url)).create(),
            ),
            isOnTime: Math.abs(referee.now() - Date.now()) < 10_000,
        };
        """,
    )
    assert said.pop("message") == "Nyt on Pohjoisen vuoro, ei Idän."
    assert said.pop("elsewhere") in (None, ["Refusal", 404, "not_the_referee"])
    assert said == {
        "name": "Itä",
        "revoked": ["Refusal", 401, "unauthorized"],
        "rematch": True,
        "invalid": ["Refusal", 422, "invalid_request"],
        "gone": ["Refusal", 404, "not_found"],
        "isOnTime": True,
    }


def test_a_play_for_a_turn_that_a_restore_undid_does_not_count_for_the_one_in_its_place(
    visit, elsewhere, own, tmp_path
):
    redis = own(RedisServer())
    game = Game(own(connect(own(ForkedServer(redis.url)))))
    assert shell("ristiklappi backup saved", tmp_path, REDIS_URL=redis.url)[0] == 0
    ok(game.deal())
    page = visit(elsewhere, scripts=())
    page.evaluate(
        """async ([url, id, token]) => {
            const { Referee } = await import(`${url}/client.js`);
            window.game = new Referee().join(id, token);
            await new Promise((seen) => game.follow(seen, { mayStream: () => false }));
        }""",
        [game.api.server.url, game.id, game.tokens["north"]],
    )
    page.context.set_offline(True)
    page.evaluate("void (window.played = game.play('stock').catch((error) => error.code))")
    assert shell("ristiklappi restore saved --overwrite", tmp_path, REDIS_URL=redis.url)[0] == 0
    version = ok(game.deal())["game"]["version"]
    page.context.set_offline(False)
    assert (page.evaluate("played"), game.view()["version"]) == ("stale_version", version)


def test_the_readmes_front_end_plays(visit, server, elsewhere, tmp_path):
    [html] = re.findall(r"```html\n(.*?)```", text_of("README.md"), re.DOTALL)
    (tmp_path / "index.html").write_text(html.replace("http://127.0.0.1:8000", server.url))
    page = visit(elsewhere)
    for _ in range(20):
        move = page.get_by_role("button").first
        expect(move).to_be_visible()
        pressed = move.element_handle()
        pressed.click()
        pressed.wait_for_element_state("hidden")
    expect(page.locator("body")).to_contain_text("Round 2")
