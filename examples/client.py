"""Plays a seat, as a client to copy: python client.py URL [GAME_ID TOKEN]

It draws only what the stream's views say, and knows no rule. It picks its cards at random, where
yours would ask its player. Without a game, it makes one against three bots.
"""

import json
import random
import sys
import time
import uuid
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL, *SEAT = sys.argv[1:]
NETWORK_TROUBLE = (OSError, HTTPException)


def post(path, body, token=None):
    """Sends the same key until there is an answer, so the request takes effect only once."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    while True:
        try:
            with urlopen(
                Request(URL + path, json.dumps(body).encode(), headers), timeout=10
            ) as reply:
                return json.load(reply)
        except HTTPError as error:
            if error.code == 409:
                return None  # The game has moved on, and the next view shows how.
            wait_or_raise(error)
        except NETWORK_TROUBLE:
            time.sleep(0.2)


def views(game, token):
    """Yields the game as it changes, and connects again when the stream ends or falls silent."""
    cursor = ""
    while True:
        url = f"{URL}{game}/stream?views=true&heartbeat=5&cursor={cursor}"
        try:
            with urlopen(
                Request(url, headers={"Authorization": f"Bearer {token}"}), timeout=12
            ) as lines:
                for line in lines:
                    if line == b"event: view\n" and (data := lines.readline()).endswith(b"\n"):
                        yield (view := json.loads(data.removeprefix(b"data: ")))
                        cursor = view["cursor"]
        except HTTPError as error:
            if error.code != 409:
                wait_or_raise(error)
            cursor = ""  # A 409 says that the game has been restored to an earlier state.
        except NETWORK_TROUBLE:
            pass
        time.sleep(0.2)


def wait_or_raise(error):
    if error.code < 500 and error.code not in (408, 429):
        raise error
    time.sleep(int(error.headers.get("Retry-After", 1)))


def draw(view):
    if round := view["round"]:
        trick, hand = round["trick"], " ".join(view["you"]["hand"])
        cards = " ".join(play["card"] for play in trick["plays"])
        print(f"[{cards}] {trick['card_points']} points, held by {trick['holder']}. Hand: {hand}")
        if round["result"]:
            print(round["result"]["explanation"], view["game_points"])


if not SEAT:
    bots = {seat: {"kind": "bot"} for seat in ("north", "east", "west")}
    created = post("/v1/games", {"players": bots})
    SEAT = created["game"]["id"], created["tokens"]["south"]
game, token = f"/v1/games/{SEAT[0]}", SEAT[1]

for view in views(game, token):
    draw(view)
    seen = {"expected_version": view["version"]}  # A view that is out of date then does no harm.
    if view["phase"] == "finished":
        print(f"{view['winner']} win the game." if view["winner"] else "Nobody wins the game.")
        break
    if view["paused"]:
        continue
    seat, awaits_deal = view["you"]["seat"], view["phase"] == "awaiting_deal"
    if awaits_deal and "deal" in view["seats_may"]:
        post(f"{game}/rounds", seen, token)
    elif awaits_deal or view["players"][seat]["away"]:
        post(f"{game}/seats/{seat}/return", {}, token)  # With `auto_deal`, this also deals.
    elif moves := view["you"]["legal_moves"]:
        move = random.choice(moves)
        if post(f"{game}/plays", {"move": move, **seen}, token):
            print("You play", move)
