"""Runs a small back end: python back_end.py REFEREE_URL PORT USER USER USER USER

It starts a game for four of its users, tells each when it is their turn, and keeps a leaderboard.
It needs `pip install standardwebhooks`, and API_KEY and WEBHOOK_SECRET in its environment.
"""

import json
import os
import sqlite3
import sys
from datetime import datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.request import Request, urlopen

from standardwebhooks import Webhook, WebhookVerificationError

REFEREE, PORT, *USERS = sys.argv[1:]
SEATS = ("north", "east", "south", "west")
TEAMS = {"north_south": ("north", "south"), "east_west": ("east", "west")}

webhook = Webhook(os.environ["WEBHOOK_SECRET"])
database = sqlite3.connect("leaderboard.db")
database.execute("CREATE TABLE IF NOT EXISTS results (game PRIMARY KEY, at, winners)")


def post(path, body, headers):
    headers = {"Content-Type": "application/json", **headers}
    with urlopen(Request(REFEREE + path, json.dumps(body).encode(), headers), timeout=10) as answer:
        return json.load(answer)


def start_game(users):
    options = {
        "metadata": dict(zip(SEATS, users, strict=True)),
        "notify": ["turn_started", "game_finished"],
        "seats_may": ["resign"],
        "turn_seconds": 24 * 60 * 60,
        "away_after": 2,
        "auto_deal": True,
    }
    created = post("/v1/games", options, {"X-API-Key": os.environ["API_KEY"]})
    game_id, tokens = created["game"]["id"], created["tokens"]
    post(f"/v1/games/{game_id}/rounds", {}, {"Authorization": f"Bearer {tokens['host']}"})
    return {"id": game_id, "tokens": tokens}


def record_result(game_id, at, winners):
    """Stores a game's winners, unless a later result of the same game is already stored.

    A message can come twice, and a game that is restored from a backup can finish again.
    """
    with database:
        database.execute(
            "INSERT INTO results VALUES (?1, ?2, ?3) "
            "ON CONFLICT (game) DO UPDATE SET at = ?2, winners = ?3 WHERE ?2 > at",
            (game_id, at, winners),
        )


def handle(game_id, metadata, event):
    if event["type"] == "turn_started":
        print(f"{metadata[event['seat']]}: your turn, until {event['deadline']}", flush=True)
    elif event["type"] == "game_finished":
        winners = json.dumps([metadata[seat] for seat in TEAMS[event["winner"]]])
        record_result(game_id, datetime.fromisoformat(event["at"]).timestamp(), winners)
        board = database.execute(
            "SELECT value, count(*) FROM results, json_each(winners) GROUP BY 1 ORDER BY 2 DESC, 1"
        )
        print("Leaderboard:", ", ".join(f"{user} {wins}" for user, wins in board), flush=True)


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            data = webhook.verify(body, dict(self.headers))["data"]
        except WebhookVerificationError:
            return self.send_error(401)
        handle(data["game_id"], data["metadata"], data["event"])
        self.send_response(204)  # We answer last, so a crash above brings the message again.
        return self.end_headers()


with HTTPServer(("127.0.0.1", int(PORT)), Receiver) as server:
    # A real back end would store these, and give each user only their own token.
    print(json.dumps(start_game(USERS)), flush=True)
    server.serve_forever()
