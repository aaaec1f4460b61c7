"""Keeps plain books on a game, from what the manual promises. It shares no code with the service.

Times are in whole seconds.
"""

from collections import Counter
from datetime import datetime

SEATS = ("north", "east", "south", "west")


def seconds(text):
    return round(datetime.fromisoformat(text).timestamp())


class Timekeeper:
    """Counts, second by second, the time that the seat on turn could have used."""

    def __init__(self, created):
        self.now, self.turn = seconds(created["at"]), created["turn_seconds"] or 0
        self.banks = dict.fromkeys(SEATS, created["bank_seconds"] or 0)
        self.present = {seat: _who_is_in(each) for seat, each in created["players"].items()}
        self.seat, self.time_left, self.safe_until = None, self.turn, 0
        self.is_paused = self.is_waiting = False

    @property
    def is_running(self):
        return bool(self.turn and self.seat and not (self.is_paused or self.is_waiting))

    @property
    def bank(self):
        return self.banks[self.seat] if self.present[self.seat] == "person" else 0

    def pass_to(self, later, outages):
        while self.now < later:
            if self.is_running and self.time_left:
                self.time_left -= 1
            elif self.is_running and not any(start <= self.now < end for start, end in outages):
                assert self.bank, "The clock has not moved in time."
                self.banks[self.seat] -= 1
            self.now += 1
            for start in (start for start, end in outages if end == self.now):
                self.safe_until = max(self.safe_until, self.now + min(self.turn, self.now - start))
            self._leave_time_to_come_back()

    def go_on(self):
        if self.is_waiting:
            self.is_waiting, self.time_left = False, self.turn

    def note(self, event):
        match event["type"]:
            case "turn_started":
                self.seat = event["seat"]
            case "card_played" | "card_turned_up":
                assert (self.is_paused, self.is_waiting) == (False, False)
                if event["by"] == "clock":
                    assert (self.time_left, self.bank) == (0, 0), "The clock has moved too soon."
                self.seat, self.time_left = None, self.turn
            case "seat_changed":
                seat, newcomer = event["seat"], _who_is_in(event["player"])
                is_same = self.present[seat] == newcomer
                if seat == self.seat and not (
                    is_same and (newcomer == "person" or event["token_replaced"])
                ):
                    self.time_left = self.turn
                self.present[seat] = newcomer
            case "game_paused" | "game_resumed":
                self.is_paused = event["type"] == "game_paused"
                self._leave_time_to_come_back()
            case "game_finished":
                self.seat, self.is_paused, self.is_waiting = None, False, False

    def _leave_time_to_come_back(self):
        if self.is_running:
            self.time_left = max(self.time_left, self.safe_until - self.now)


def _who_is_in(player):
    if player["kind"] == "bot" or player["away"]:
        return "bot"
    return "person" if player["claimed"] else "nobody"


class Lineup:
    """Adds up the log into a row for each holder of each seat."""

    def __init__(self, created):
        self._rows = {seat: [_row(seat, each)] for seat, each in created["players"].items()}

    @property
    def rows(self):
        return [row for seat in SEATS for row in self._rows[seat]]

    @property
    def holders(self):
        return Counter(row["seat"] for row in self.rows)

    def note(self, event):
        rows = self._rows.get(event.get("seat"))
        if event["type"] in ("card_played", "card_turned_up") and event["by"] != "host":
            rows[-1]["moves"][event["by"]] += 1
        elif event["type"] == "seat_changed":
            if event["token_replaced"]:
                rows[-1]["tokens_replaced"] += 1
            elif event["by"] == "host" or event["player"]["kind"] == "bot":
                rows.append(_row(event["seat"], event["player"]))
            rows[-1]["claimed"] |= event["player"]["claimed"]


def _row(seat, player):
    row = {name: player[name] for name in ("ref", "kind", "claimed")}
    return row | {"seat": seat, "tokens_replaced": 0, "moves": Counter(player=0, clock=0, bot=0)}


class Books:
    """Holds all that is known of one game of a series."""

    def __init__(self, game_id, people, secrets):
        self.id = game_id
        self.people = people  # Each role has a number for whoever holds it.
        self.secrets = secrets  # Each role has the one token or invite that works. A bot has None.
        self.removed = set()  # These people have lost a seat here since the game got its rematch.
        self.version, self.view, self.restored_at = 0, None, None
        self.time = self.lineup = None
        self.holders_at_finish = None
        self.is_deleted = False

    def note(self, event, outages):
        if event["type"] == "game_created":
            self.time, self.lineup = Timekeeper(event), Lineup(event)
        self.version = event["seq"]
        self.time.pass_to(seconds(event["at"]), outages)
        self.time.note(event)
        self.lineup.note(event)
