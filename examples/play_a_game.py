"""Plays a whole game with four clients that know no rule: python play_a_game.py [URL]"""

import json
import random
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor
from urllib.request import Request, urlopen

URL = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"


def call(path, token=None, body=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    if body is not None:
        headers |= {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        body = json.dumps(body).encode()
    with urlopen(Request(URL + path, body, headers), timeout=60) as response:
        return json.load(response)


def follow(game, token):
    """Yields every event, once and in order, until the game is finished."""
    cursor = ""
    while True:
        page = call(f"{game}/events?cursor={cursor}&wait=30", token)
        cursor = page["cursor"]
        for event in page["events"]:
            yield event
            if event["type"] == "game_finished":
                return


def play(game, token):
    for event in follow(game, token):
        if event["type"] == "turn_started" and event["legal_moves"]:
            move = random.choice(event["legal_moves"])
            call(f"{game}/plays", token, {"move": move, "expected_version": event["seq"]})


created = call("/v1/games", body={"auto_deal": True})
game, tokens = f"/v1/games/{created['game']['id']}", created["tokens"]
call(f"{game}/rounds", tokens["host"], {})

with ThreadPoolExecutor(4) as players:
    for seat in ("north", "east", "south", "west"):
        players.submit(play, game, tokens[seat])
    for event in follow(game, tokens["spectator"]):
        if event["type"] == "round_finished":
            print(f"Round {event['number']}: {event['result']['explanation']}")
        elif event["type"] == "game_finished":
            print(f"{event['winner']} win the game: {event['game_points']}")
