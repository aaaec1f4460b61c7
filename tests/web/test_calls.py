"""The client's calls: whose answers it believes, how long it waits, and what it sends."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.apps import App, listed
from tests.support.client import Game
from tests.support.forking import ForkedServer
from tests.support.http_proxy import Proxy
from tests.support.manual import text_of
from tests.support.processes import free_port

PAGE = "<!doctype html><title>Welcome</title>"
GATEWAYS_PROBLEM = json.dumps({"type": "about:blank", "status": 403, "code": "forbidden"})
OTHERS_ANSWERS = [
    (404, "text/plain", "404 page not found"),
    (429, "text/plain", "Too Many Requests"),
    (403, "application/problem+json", GATEWAYS_PROBLEM),
    (200, "text/html", PAGE),
    (200, "application/json", '{"status": "maintenance"}'),
    (204, "text/plain", ""),
]


class Interrupted(Proxy):
    """The first deal lands, but its answer is lost. The proxy then answers six requests itself."""

    def __init__(self, server, answer):
        self._answer, self.left = answer, None
        super().__init__(server)

    def fate_of(self, *_):
        if self.left is None and self.requests[-1][1].endswith("/rounds"):
            self.left = [self._answer] * 6
            return "unanswered"
        return None

    @property
    def own_answer(self):
        return self.left.pop() if self.left else None


@pytest.mark.parametrize("answer", OTHERS_ANSWERS, ids=str)
def test_once_the_referee_has_answered_only_it_can_refuse(in_node, api, server, own, answer):
    game, proxy = Game(api), own(Interrupted(server, answer))
    told = in_node(
        proxy.url,
        f"const [id, token] = {json.dumps([game.id, game.tokens['south']])};"
        + """
        const [told, ended] = [[], new AbortController()];
        await new client.Referee(url).call("GET", "/v1/rulesets");
        let dealing;
        await new Promise((onConnection) => {
            dealing = new client.Referee(url, { onConnection }).join(id, token).deal();
        });
        const onConnection = (isUp, cause) => told.push(cause?.code ?? isUp);
        const game = new client.Referee(url, { onConnection }).join(id, token);
        await Promise.all([dealing, game.follow((view) => view.round && ended.abort(), ended)]);
        return told;
        """,
    )
    assert (proxy.left, told[-1], game.view()["version"]) == ([], True, 3)
    assert set(told) - {False} == {"not_the_referee", True}


@pytest.mark.parametrize("answer", [each for each in OTHERS_ANSWERS if each[0] != 429], ids=str)
def test_at_a_wrong_address_the_cause_is_told(in_node, server, own, answer):
    proxy = own(Proxy(server))
    proxy.own_answer = status, content_type, _ = answer
    said = in_node(
        proxy.url,
        """
        const referee = new client.Referee(url);
        const calls = [referee.create(), referee.join("id", "token").follow(() => {})];
        return Promise.all(calls.map((call) => call.catch(({ code, message }) => [code, message])));
        """,
    )
    for code, message in said:
        assert code == "not_the_referee"
        assert all(str(each) in message for each in (proxy.url, status, content_type))


def test_where_nothing_listens_the_cause_is_told_too(in_node):
    url = f"http://127.0.0.1:{free_port()}"
    said = in_node(
        url,
        """
        let [ended, cause] = [new AbortController()];
        const onConnection = (isUp, error) => (cause ??= error);
        const calls = [{ onConnection }, {}].map((options) =>
            failureOf(new client.Referee(url, options).create({}, { signal: ended.signal })));
        await until(() => cause);
        await sleep(500);
        ended.abort();
        const failures = await Promise.all(calls);
        const thrown = (address) => {
            try { new client.Referee(address); } catch ({ name }) { return name; }
        };
        return [
            cause.cause.code,
            failures.map(([name]) => name),
            [undefined, "localhost:8000", "127.0.0.1:8000"].map(thrown),
            await new client.Referee("/cards").create().catch((error) => error.message),
            await new client.Referee(url).call("GET", "@other/").catch((error) => error.name),
        ];
        """,
    )
    assert said == [
        "ECONNREFUSED",
        ["AbortError"] * 2,
        ["TypeError"] * 3,
        'Outside a page, give a whole URL in place of "/cards".',
        "TypeError",
    ]
    assert in_node.stderr.count(f"No referee has answered at {url}") == 1


def test_a_long_poll_gets_its_time_and_a_signal_ends_any_wait(script, server):
    events, seconds, told, aborted = script(
        server.url,
        """
        const told = [];
        const referee = new client.Referee(url, { onConnection: () => told.push(Date.now()) });
        const created = await referee.create();
        const [game, began] = [referee.join(created.game.id, created.tokens.host), Date.now()];
        const seconds = () => (Date.now() - began) / 1000;
        const aborted = game
            .call("GET", "/events?after=1&wait=30", { signal: AbortSignal.timeout(500) })
            .catch(({ name }) => [name, seconds()]);
        const poll = () => game.call("GET", "/events?wait=8&after=1");
        const pages = await Promise.all([poll(), poll()]);
        const events = pages.flatMap((page) => page.events);
        const toldEarly = told.filter((at) => at > began && at < began + 8000);
        return [events, seconds(), toldEarly, await aborted];
        """,
    )
    assert (events, told, aborted[0]) == ([], [], "TimeoutError")
    assert aborted[1] < 5 < 8 <= seconds < 14


def test_a_back_end_does_all_that_its_key_allows(in_node, redis, own):
    app = App()
    server = own(ForkedServer(redis.url, **app.settings))
    [manuals] = re.findall(r"```js\n(const referee.*?)```", text_of("docs/clients.md"), re.DOTALL)
    said = in_node(
        server.url,
        f"Object.assign(process.env, {{ REFEREE: url, API_KEY: ' {app.key}\\n' }});"
        + """
        const { Referee } = client;
        const backEnd = new Referee(url, { apiKey: process.env.API_KEY });
        const { game: { id }, tokens } = await backEnd.create();
        const host = backEnd.join(id);
        const stop = host.subscribe(() => {});
        await host.deal();
        """
        + manuals
        + """
        await until(() => host.view?.paused);
        stop();
        const asOthers = [tokens.south, "", null].map((token) =>
            failureOf(backEnd.join(id, token).call("POST", "/resume")));
        const refusals = (await Promise.all(asOthers)).map(([, status]) => status);
        const { token } = await host.call("PUT", "/tokens/north");
        await host.call("POST", "/finish", { body: { ending: "void" } });
        const rematch = await host.rematch();
        return [
            refusals,
            (await backEnd.join(rematch.id, token).call("GET", "")).you.seat,
            await rematch.call("DELETE", ""),
            (await backEnd.call("GET", "/docs")).startsWith("<!doctype"),
        ];
        """,
    )
    assert said == [[403, 401, 401], "north", None, True]
    assert [game["ending"] for game in listed(own(app.on(server))).values()] == ["void"]


@pytest.mark.parametrize("address", ["/cards", " /cards/?x#y ", "."])
def test_in_a_page_the_address_may_be_a_path(visit, server, own, address):
    proxy = own(Proxy(server, "/cards"))
    said = visit(f"{proxy.url}/").evaluate(
        """async (address) => {
            const referee = new (await import("/cards/client.js")).Referee(address);
            return [referee.url, (await referee.create()).game.version];
        }""",
        address,
    )
    assert said == [proxy.url, 1]


def test_the_table_and_its_links_work_without_the_final_slash_of_a_proxys_path(browser, api, own):
    game, proxy = Game.dealt(api), own(Proxy(api.server, "/cards"))
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{proxy.url}#game={game.id}&token={game.tokens['north']}", wait_until="commit")
        expect(page.locator("#hand .card")).to_have_count(6)
        assert page.url.startswith(f"{proxy.url}/#game=")
