"""The client's subscribers, and its way from streams to polls."""

import json

import pytest

from tests.support.client import Game, connect
from tests.support.forking import ForkedServer
from tests.support.http_proxy import WHOLE_ANSWER, Proxy
from tests.support.lockstep import ALL_BY_ONE_STREAM, LOCKSTEP
from tests.support.processes import ROOT
from tests.support.relay import Relay

# The host of a new game deals, and South follows it.
TABLE = """
    const referee = new client.Referee(url);
    const created = await referee.create({ first_dealer: "east" });
    const [host, game] = ["host", "south"].map((who) =>
        referee.join(created.game.id, created.tokens[who]));
"""


def count(proxy, words):
    return sum(method == "GET" and words in path for method, path, _ in proxy.requests)


def test_subscribers_share_a_connection_and_ones_trouble_is_not_the_others(script, server, own):
    proxy = own(Proxy(server))
    said = script(
        proxy.url,
        TABLE
        + """
        const [seen, late, errors, before] = [[], [], [], game.view];
        const note = (list) => (view, events) => list.push([view.version, events.length]);
        const noteError = (error) => errors.push(error.code ?? error.message);
        const { subscribe } = game;

        subscribe(() => errors.push("It was called after its end."))();
        subscribe((_, events) => { events.length = 0; throw new Error("thrown"); }, noteError);
        subscribe(async () => { throw new Error("rejected"); }, (e) => { noteError(e); throw e; });
        const followed = game.follow(() => { throw new Error("followed"); }).catch(noteError);
        subscribe(note(seen), noteError);
        await followed;
        const first = game.view;
        await sleep(1000);
        const isSame = game.view === first;
        await host.deal();
        await until(() => game.view.version === 3);
        const stop = subscribe(note(late));
        await until(() => late.length);
        stop();
        await game.play(game.view.you.legal_moves[0]);
        await until(() => game.view.version === 5);
        await host.call("DELETE", "");
        await until(() => errors.length === 10);
        return { before, isSame, seen, late, errors: errors.sort() };
        """,
    )
    assert said == {
        "before": None,
        "isSame": True,
        "seen": [[1, 0], [3, 2], [5, 2]],
        "late": [[3, 0]],
        "errors": ["followed", *["game_not_found"] * 3, *["rejected"] * 3, *["thrown"] * 3],
    }
    deleted = [method for method, *_ in proxy.requests].index("DELETE")
    del proxy.requests[deleted:]
    assert count(proxy, "/stream?") == count(proxy, "compress=true") == 1


def test_following_can_end_and_begin_again_in_one_go_or_later(script, server):
    said = script(
        server.url,
        TABLE
        + """
        const [first, second, seen] = [new AbortController(), new AbortController(), []];
        const ended = [game.follow(() => seen.push("first"), first)];
        first.abort();
        ended.push(game.follow(({ version }) => seen.push(version), second));
        await until(() => seen.length);
        second.abort();
        await Promise.all(ended);
        await sleep(50);

        const view = game.view;
        const viewOnce = () => new Promise((done) => {
            const stop = game.subscribe((view) => (stop(), done(view)));
        });
        const isSame = (await viewOnce()) === view;
        await host.deal();
        const { version, you } = await viewOnce();
        await sleep(50);
        await game.play(you.legal_moves[0]);
        return [seen, isSame, version];
        """,
    )
    assert said == [[1], True, 3]


def test_it_works_through_the_proxies_of_vues_state(in_node, server):
    vue = (ROOT / "scripts/javascript/node_modules/@vue/reactivity/index.js").as_uri()
    said = in_node(
        server.url,
        f"const {{ ref }} = (await import('{vue}')).default;"
        + """
        const referee = ref(new client.Referee(url)).value;
        const created = await referee.create();
        const game = ref(referee.join(created.game.id, created.tokens.south)).value;
        const stop = game.subscribe(() => {});
        await game.deal();
        await until(() => game.view?.round);
        stop();
        return game.view.you.hand.length;
        """,
    )
    assert said == 6


def test_each_batch_of_the_compressed_stream_arrives_at_once(in_node, visit, api):
    game = Game.dealt(api)
    arguments = f"new client.Referee(url), ...{json.dumps([game.id, game.tokens])}"
    assert in_node(api.server.url, f"return ({LOCKSTEP})({arguments});") == ALL_BY_ONE_STREAM
    page = visit("/", scripts=())
    script = f"""async ([id, tokens]) =>
        ({LOCKSTEP})(new (await import("/client.js")).Referee(), id, tokens)"""
    assert page.evaluate(script, [game.id, game.tokens]) == ALL_BY_ONE_STREAM


@pytest.mark.parametrize(
    ("buffer", "ends_at_frames"),
    [(WHOLE_ANSWER, False), (1000, False), (1200, True)],
    ids=["whole", "by size", "at a frame's end"],
)
def test_behind_a_proxy_that_buffers_it_turns_to_long_polls(
    script, server, own, buffer, ends_at_frames
):
    proxy = own(Proxy(server, buffer=buffer))
    proxy.ends_at_frames = ends_at_frames
    slowest = script(
        proxy.url,
        TABLE
        + """
        const ended = new AbortController();
        game.follow(() => {}, { signal: ended.signal, heartbeat: 30 });
        await until(() => game.view);
        let slowest = 0;
        for (let write = 0; write < 24; write++) {
            const path = write ? ["/resume", "/pause"][write % 2] : "/rounds";
            const [{ version }, began] = [(await host.call("POST", path)).game, Date.now()];
            await until(() => game.view.version === version);
            slowest = Math.max(slowest, Date.now() - began);
        }
        await sleep(2000);
        ended.abort();
        return slowest;
        """,
    )
    assert slowest < 5000, "It must not wait for the stream's time-out, which is 6 s at the least."
    assert count(proxy, "wait=25") > 0
    assert count(proxy, "/events?") < 60


def test_a_move_shows_though_the_stream_has_died_unseen(visit, elsewhere, api, server, own):
    game, relay = Game.dealt(api), own(Relay(server))
    page = visit(elsewhere, scripts=())
    with page.expect_response("**/stream?*"):
        page.evaluate(
            """async ([url, id, token]) => {
                window.game = new (await import(`${url}/client.js`)).Referee().join(id, token);
                game.follow(() => {}, { heartbeat: 30 });
            }""",
            [relay.url, game.id, game.tokens["north"]],
        )
    page.wait_for_timeout(1000)
    relay.silence_streams()
    page.evaluate("game.play('stock')")
    page.wait_for_function("game.view.version > 3", timeout=40_000)


def test_a_server_with_no_room_for_waiting_readers_is_polled(in_node, redis, own):
    server = own(ForkedServer(redis.url, streams_per_worker=1))
    with Game(own(connect(server))).stream():
        said = in_node(
            server.url,
            TABLE
            + """
            const stop = game.subscribe(() => {});
            await sleep(1500);
            await host.deal();
            await until(() => game.view.round);
            stop();
            return game.view.version;
            """,
        )
    assert said == 3
