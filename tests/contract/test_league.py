"""Runs the example back end through a club's evening, with all that can go wrong in one."""

import json
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, datetime

import httpx
import pytest
from standardwebhooks import Webhook

from tests.support.apps import App, listed
from tests.support.client import Game, ok, refusal
from tests.support.forking import ForkedServer
from tests.support.processes import ROOT, clean_environment, eventually, free_port, run
from tests.support.receiver import SECRET


class League:
    def __init__(self, redis, folder, own):
        self.port, self.database = free_port(), folder / "league.db"
        app = App(f"http://127.0.0.1:{self.port}/")
        server = own(ForkedServer(redis.url, **app.settings))
        self.api = own(app.on(server))
        self._command = [sys.executable, ROOT / "examples/back_end.py", server.url]
        environment = clean_environment(API_KEY=app.key, WEBHOOK_SECRET=SECRET)
        self._options = {"cwd": folder, "env": environment}

    def __call__(self, *arguments):
        return run(*self._command, *arguments, **self._options).strip()

    def start(self, users):
        started = json.loads(self("start", *users))
        game = Game.existing(self.api, started["id"], started["tokens"])
        game.tokens["spectator"] = ok(game.replace_token("spectator", None))["token"]
        return game

    def standings(self):
        return {user: int(n) for n, user in map(str.split, self("standings").splitlines())}

    @contextmanager
    def listening(self):
        command = [*self._command, "serve", str(self.port)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, **self._options) as receiver:
            try:
                assert receiver.stdout.readline() == b"Listening.\n"
                yield
            finally:
                receiver.kill()


@pytest.mark.slow
def test_the_standings_are_right_after_an_evening_of_incidents(redis, tmp_path, own):
    league = League(redis, tmp_path, own)
    with league.listening():
        absent, banned, forgetful, late, void = map(
            league.start, ("abcd", "efgh", "ijkl", "mnop", "qrst")
        )
        league("no-show", absent.id, "east")
        ok(void.end("void", None))

        banned.move(6)
        old, banned.tokens["north"] = (
            banned.tokens["north"],
            league("substitute", banned.id, "north", "z"),
        )
        assert refusal(banned.get("", old)) == (401, "unauthorized")
        banned.move(6)
        ok(banned.resign("west"))
        points = {"a": 2, "b": 0, "c": 2, "d": 0, "z": 2, "f": 0, "g": 2, "h": 0}
        eventually(lambda: league.standings() == points)

    # The receiver is now down.
    forgetful.tokens["north"] = league("new-token", forgetful.id, "north")
    ok(late.pause(None))
    league("close")
    for game, users in ((forgetful, "ijkl"), (late, "mnop")):
        view = game.finish_round()["game"]
        ours, theirs = view["game_points"].values()
        assert view["ending"] == "time"
        north_south = 1 + (ours > theirs) - (ours < theirs)
        points |= dict(zip(users, (north_south, 2 - north_south) * 2, strict=True))
        assert listed(league.api)[game.id]["undelivered"]
    assert league.standings() != points

    with league.listening():
        assert league.standings() == points
        eventually(lambda: not any(row["undelivered"] for row in listed(league.api).values()), 120)
        assert league.standings() == points  # The late messages have counted for nothing more.

    league.database.unlink()
    league("catch-up")
    assert league.standings() == points


@pytest.mark.slow
def test_closing_time_starts_no_round_at_a_table_that_is_paused_between_two(redis, tmp_path, own):
    league = League(redis, tmp_path, own)
    game = league.start("abcd")
    rounds = (outcome["game"]["round"] for outcome in game.moves())
    counts = next(each["hand_counts"] for each in rounds if sum(each["hand_counts"].values()) == 1)
    seat = min(counts, key=counts.get)
    # An empty seat holds the next deal back.
    invite = ok(game.hand_over(seat, "invite", None))["invite"]
    game.finish_round()
    ok(game.pause(None))
    ok(game.claim(seat, invite))
    league("close")
    view = game.view()
    assert (view["ending"], view["round"]["number"]) == ("time", 1)


@pytest.mark.slow
def test_it_takes_only_signed_messages_and_the_latest_result_of_a_game(redis, tmp_path, own):
    league = League(redis, tmp_path, own)

    def send(event, secret=SECRET):
        now, body = datetime.now(UTC), json.dumps({"data": {"game_id": game.id, "event": event}})
        headers = {"webhook-id": "again", "webhook-timestamp": str(int(now.timestamp()))}
        headers["webhook-signature"] = Webhook(secret).sign("again", now, body)
        url = f"http://127.0.0.1:{league.port}"
        return httpx.post(url, content=body, headers=headers, trust_env=False).status_code

    with league.listening():
        game = league.start("abcd")
        [event] = ok(game.resign(None, team="north_south"))["events"]
        after_a_restore = event | {"winner": "north_south", "at": "2999-01-01T00:00:00Z"}
        assert (send(after_a_restore, "whsec_" + "A" * 32), send(event)) == (401, 204)
        assert league.standings() == {"a": 0, "b": 2, "c": 0, "d": 2}
        for each in (after_a_restore, event):
            send(each)
            assert league.standings() == {"a": 2, "b": 0, "c": 2, "d": 0}
