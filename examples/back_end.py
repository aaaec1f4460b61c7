"""Runs a club's league: python back_end.py REFEREE_URL COMMAND [ARGUMENT ...]

It keeps only results, in league.db. The referee's list has the games, so it can always catch up.
It needs `pip install standardwebhooks`, and a named app's API_KEY and WEBHOOK_SECRET in its
environment. Run it with no command for a list of them.
"""

import json
import os
import sqlite3
import sys
import time
from collections import Counter
from datetime import datetime
from http.client import HTTPException
from http.server import BaseHTTPRequestHandler, HTTPServer
from inspect import signature
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4

from standardwebhooks import Webhook, WebhookVerificationError

SEATS = ("north", "east", "south", "west")
TEAM_OF = dict(zip(SEATS, ("north_south", "east_west") * 2, strict=True))
WIN, DRAW = 2, 1

database = sqlite3.connect("league.db")
database.execute("CREATE TABLE IF NOT EXISTS results (game PRIMARY KEY, at, points)")


def call(method, path, body=None):
    """The app's key makes us the host of our own games, so we keep no host's token."""
    headers = {"Content-Type": "application/json", "X-API-Key": os.environ["API_KEY"]}
    if method != "GET":  # Each try has the same key, so the write takes effect only once.
        headers["Idempotency-Key"] = str(uuid4())
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"{sys.argv[1]}/v1/games{path}", data, headers, method=method)
    rests = [1, 2, 4, 8]
    while True:
        try:
            with urlopen(request, timeout=10) as answer:
                return json.load(answer)
        except (OSError, HTTPException) as error:
            is_refusal = isinstance(error, HTTPError) and error.code < 500
            if is_refusal or not rests:
                raise
        time.sleep(rests.pop(0))


def every_game():
    cursor = ""
    while cursor is not None:
        page = call("GET", f"?limit=100&cursor={cursor}")
        yield from page["games"]
        cursor = page["next_cursor"]


def store_result(game_id, at, result):
    """Credits each seat's last holder, unless a later result of the game is already stored.

    A message can come twice, and a game that is restored from a backup can finish again.
    """
    holders = {row["seat"]: row["ref"] for row in result["lineup"]}
    points = {
        user: WIN * (TEAM_OF[seat] == result["winner"]) if result["winner"] else DRAW
        for seat, user in holders.items()
        if user and result["ending"] != "void"
    }
    with database:
        database.execute(
            "INSERT INTO results VALUES (?1, ?2, ?3) "
            "ON CONFLICT (game) DO UPDATE SET at = ?2, points = ?3 WHERE ?2 > at",
            (game_id, datetime.fromisoformat(at).timestamp(), json.dumps(points)),
        )


def start(north, east, south, west):
    """Seats four users, and deals. Give each of them only their own token."""
    users = zip(SEATS, (north, east, south, west), strict=True)
    options = {
        "players": {seat: {"ref": user} for seat, user in users},
        "notify": ["game_finished"],
        "seats_may": ["resign"],
        "turn_seconds": 30,
        "bank_seconds": 300,
        "away_after": 2,
        "auto_deal": True,
        "unaided": True,
    }
    created = call("POST", "", options)
    game_id = created["game"]["id"]
    call("POST", f"/{game_id}/rounds")
    print(json.dumps({"id": game_id, "tokens": {seat: created["tokens"][seat] for seat in SEATS}}))


def new_token(game_id, seat):
    """Gives a player who has lost their token a new one."""
    print(call("PUT", f"/{game_id}/tokens/{seat}")["token"])


def substitute(game_id, seat, user):
    """Gives the seat to another user, who then gets its result."""
    print(call("PUT", f"/{game_id}/seats/{seat}", {"kind": "token", "ref": user})["token"])


def no_show(game_id, seat):
    """Awards the game to the team that came."""
    [winner] = set(TEAM_OF.values()) - {TEAM_OF[seat]}
    call("POST", f"/{game_id}/finish", {"ending": "no_show", "winner": winner})


def close():
    """Lets every table finish its round, after which the score decides."""
    for game in every_game():
        try:
            if game["phase"] != "finished":
                call("POST", f"/{game['id']}/finish", {"ending": "time", "after_round": True})
            if game["paused"]:  # This comes second, as a resume between rounds would deal another.
                call("POST", f"/{game['id']}/resume")
        except HTTPError as error:
            if json.load(error)["code"] != "game_finished":  # It may have ended just now.
                raise


def catch_up():
    """Stores every result that the referee still has, as after the loss of league.db."""
    for game in every_game():
        if game["phase"] == "finished":
            store_result(game["id"], game["finished_at"], game)


def standings():
    """Prints each user's points."""
    totals = Counter()
    for [points] in database.execute("SELECT points FROM results"):
        totals.update(json.loads(points))
    for user in sorted(totals, key=lambda user: (-totals[user], user)):
        print(totals[user], user)


def serve(port):
    """Catches up, and then stores each result as the webhook tells of it."""
    with HTTPServer(("127.0.0.1", int(port)), Receiver) as server:
        catch_up()
        print("Listening.", flush=True)
        server.serve_forever()


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            data = Webhook(os.environ["WEBHOOK_SECRET"]).verify(body, dict(self.headers))["data"]
        except WebhookVerificationError:
            return self.send_error(401)
        store_result(data["game_id"], data["event"]["at"], data["event"])
        self.send_response(204)  # We answer last, so a crash above brings the message again.
        return self.end_headers()


def usage_of(name):
    command = COMMANDS[name]
    words = [name, *map(str.upper, signature(command).parameters)]
    return f"{' '.join(words):32}{command.__doc__}"


COMMANDS = {
    command.__name__.replace("_", "-"): command
    for command in (serve, start, new_token, substitute, no_show, close, catch_up, standings)
}
name, *arguments = sys.argv[2:] or [None]
if name not in COMMANDS or len(arguments) != len(signature(COMMANDS[name]).parameters):
    sys.exit("\n".join(map(usage_of, COMMANDS)))
try:
    COMMANDS[name](*arguments)
except HTTPError as error:
    sys.exit(json.load(error)["detail"])
