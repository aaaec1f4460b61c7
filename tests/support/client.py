"""Acts as a user of the API."""

import copy
import json
import re
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice
from threading import Barrier
from uuid import uuid4

import httpx

from tests.support.contract import check_answer, validator

SEATS = ("north", "east", "south", "west")
THREE_BOTS = {seat: {"kind": "bot"} for seat in SEATS if seat != "south"}
FOUR_INVITES = {seat: {"kind": "invite"} for seat in SEATS}
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # A client then loads no root certificates.


def connect(server, holds_to_spec=True):
    api = httpx.Client(
        base_url=server.url,
        timeout=40,
        trust_env=False,
        verify=_NO_TLS,
        event_hooks={"response": [check_answer] if holds_to_spec else []},
    )
    api.server = server
    return api


def new_key():
    return str(uuid4())


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refusal(response):
    return response.status_code, response.json().get("code")


def types(events):
    return [event["type"] for event in events]


def at_once(calls):
    """Makes all the calls at the same moment, each in a thread, and returns their results."""
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait(30)
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def metric(api, sample):
    lines = api.get(api.server.metrics_url).text.splitlines()
    return sum(float(line.rpartition(" ")[2]) for line in lines if line.startswith(sample))


class Game:
    """Plays a stored game. `who` is a role's name, such as "host" or "north", or else a token."""

    def __init__(self, api, **options):
        created = ok(api.post("/v1/games", json={"first_dealer": "west"} | options))
        self.api = api
        self.id = created["game"]["id"]
        self.tokens, self.invites = created["tokens"], created["invites"]

    @classmethod
    def existing(cls, api, game_id, tokens):
        game = cls.__new__(cls)
        game.api, game.id, game.tokens = api, game_id, tokens
        return game

    @classmethod
    def dealt(cls, api, deck=None, **options):
        game = cls(api, **options)
        ok(game.deal(deck=deck))
        return game

    def on(self, api):
        """Returns the same game, reached through another server."""
        other = copy.copy(self)
        other.api = api
        return other

    def headers(self, who, key=None):
        headers = {"Authorization": f"Bearer {self.tokens.get(who, who)}"} if who else {}
        return headers | ({"Idempotency-Key": key} if key else {})

    def ask(self, method, path, who, body=None, key=None, **query):
        url = f"/v1/games/{self.id}{path}"
        headers = self.headers(who, key)
        return self.api.request(method, url, json=body, params=query or None, headers=headers)

    def get(self, path="", who="spectator", **query):
        return self.ask("GET", path, who, **query)

    def view(self, who="spectator"):
        return ok(self.get("", who))

    def log(self, who="spectator"):
        events = []
        for _ in range(100):
            page = ok(self.get("/events", who, after=len(events)))
            events += page["events"]
            if not page["has_more"]:
                return events
        raise AssertionError("The log does not end.")

    def deal(self, who="host", key=None, **body):
        return self.ask("POST", "/rounds", who, body, key)

    def play(self, who, move, key=None, **body):
        return self.ask("POST", "/plays", who, {"move": move, **body}, key)

    def claim(self, seat, invite=None, key=None, **body):
        return self.ask("POST", f"/seats/{seat}/claim", invite or self.invites[seat], body, key)

    def hand_over(self, seat, kind, who="host", key=None, **body):
        return self.ask("PUT", f"/seats/{seat}", who, {"kind": kind, **body}, key)

    def come_back(self, seat, who=None, key=None):
        return self.ask("POST", f"/seats/{seat}/return", who or seat, None, key)

    def resign(self, who="south", key=None, **body):
        return self.ask("POST", "/resignation", who, body, key)

    def rematch(self, who="host", key=None):
        return self.ask("POST", "/rematch", who, None, key)

    def pause(self, who="host", key=None):
        return self.ask("POST", "/pause", who, None, key)

    def resume(self, who="host", key=None):
        return self.ask("POST", "/resume", who, None, key)

    def end(self, ending, who="host", key=None, **body):
        return self.ask("POST", "/finish", who, {"ending": ending, **body}, key)

    def replace_token(self, role, who="host", key=None):
        return self.ask("PUT", f"/tokens/{role}", who, None, key)

    def delete(self, who="host"):
        return self.ask("DELETE", "", who)

    def rematched(self):
        """Ends the game if it is still on, and returns its rematch."""
        self.resign("host", team="east_west")
        return Game.existing(self.api, ok(self.rematch())["game"]["rematch_id"], self.tokens)

    def next_move(self, view=None):
        """Returns the seat on turn and its first legal move. A current view saves a request."""
        view = view or self.view()
        seat = view["round"]["turn"]
        if (view["you"] or {}).get("seat") != seat:
            view = self.view(seat)
        return seat, view["you"]["legal_moves"][0]

    def moves(self):
        """Makes one move for each outcome that is taken from it."""
        view = None
        while True:
            view = view or self.view()
            outcome = ok(self.play(*self.next_move(view), expected_version=view["version"]))
            view = outcome["game"]
            yield outcome

    def move(self, times=1):
        return list(islice(self.moves(), times))[-1]

    def finish_round(self):
        for outcome in islice(self.moves(), 100):
            if "round_finished" in types(outcome["events"]):
                return outcome
        raise AssertionError("The round does not end.")

    def finish(self):
        for _ in range(200):
            view = self.view()
            if view["phase"] == "finished":
                return view
            if view["phase"] == "awaiting_deal":
                ok(self.deal())
            self.finish_round()
        raise AssertionError("The game does not end.")

    @contextmanager
    def frames(self, who="spectator", headers=None, **query):
        """Yields the name and the data of each frame of the stream."""
        url, headers = f"/v1/games/{self.id}/stream", self.headers(who) | (headers or {})
        with self.api.stream("GET", url, params=query, headers=headers) as response:
            assert response.status_code == 200, response.read()
            yield frames_in(response, holds_to_spec=bool(self.api.event_hooks["response"]))

    @contextmanager
    def stream(self, *arguments, **query):
        with self.frames(*arguments, **query) as frames:
            yield (data for name, data in frames if name is None)


def frames_in(response, holds_to_spec=True):
    """Yields each frame's name and data, and checks that only events have an id and no name."""
    frame = {}
    for line in response.iter_lines():
        if line.startswith((":", "retry:")):
            continue
        if line:
            name, _, value = line.partition(": ")
            frame[name] = value
            continue
        if "data" in frame:
            name, data = frame.get("event"), json.loads(frame.pop("data"))
            assert list(frame) == ["event" if name else "id"]
            assert name or is_cursor_of(data, frame["id"]) or not holds_to_spec
            if holds_to_spec and name != "heartbeat":
                validator({None: "Event", "view": "Game"}[name]).validate(data)
            yield name, data
        frame = {}


def is_cursor_of(event, text):
    return re.fullmatch(f"{event['seq']}-[0-9a-f]{{8}}", text)


def stored_of(game, redis):
    """Returns the names of the fields of the game's hash, and of its other keys."""
    keys = redis.client.keys(f"*{game.id[16:]}*")
    own = [key for key in keys if key.endswith(game.id[16:].encode())]
    names = [*(key for key in keys if key not in own), *(redis.client.hkeys(*own) if own else ())]
    return [name.decode() for name in names]


def until(events, seq):
    """Returns the events up to and including the one with this `seq`."""
    taken = []
    for event in events:
        taken.append(event)
        if event["seq"] >= seq:
            break
    return taken
