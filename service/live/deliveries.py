"""Tells the webhook of a game's events, in order. The game's log is the outbox."""

from msgspec import json

from service import logs, metrics
from service.live.runner import unless_gone
from service.live.webhook import PATIENCE_SECONDS, Webhook
from service.referee.games import Games
from service.referee.view import View
from service.schemas.answers.messages import WebhookMessage
from service.sitting.credentials import SPECTATOR
from service.sitting.notices import noticed_in
from service.store.agenda import Mark
from service.store.outbox import Outbox

LEASE_SECONDS = PATIENCE_SECONDS + 3
LONGEST_PAUSE_SECONDS = 600
GIVE_UP_SECONDS = 3 * 24 * 60 * 60
_EVENTS_AT_ONCE = 50


class Deliveries:
    def __init__(self, games: Games, webhook: Webhook) -> None:
        self._games = games
        self._webhook = webhook
        self._failing = games.reminders.failing

    def deliver(self, game_id: str) -> int | None:
        """All that is waiting. Gives the time to look again, if some has to wait longer."""
        outbox = Outbox(self._games.store, game_id)
        with unless_gone():
            is_ours = outbox.take(LEASE_SECONDS * 1000)
            while is_ours:
                is_ours = self._deliver_some(game_id, outbox)
        if not outbox.held_until:
            self._failing.remove(Mark(game_id, ""))
        return outbox.held_until

    def _deliver_some(self, game_id: str, outbox: Outbox) -> bool:
        # One entry more than is delivered, as what follows a turn says whether it was a bot's.
        after = outbox.delivered
        state = self._games.look(game_id, range(after, after + _EVENTS_AT_ONCE + 1))
        last_seq = after + min(len(state.entries), _EVENTS_AT_ONCE)
        for place in noticed_in(state.entries, state.sitting.terms):
            if (seq := after + place + 1) > last_seq:
                break
            view = View(state.sitting, SPECTATOR, state.entries[place : place + 1], seq - 1)
            if not self._send(view, state.now):
                pause = min(2**outbox.failures, LONGEST_PAUSE_SECONDS)
                outbox.note(seq - 1, min(outbox.failures + 1, 20), pause * 1000)
                return False
            if not outbox.note(seq, 0, LEASE_SECONDS * 1000):
                return False
        return outbox.note(last_seq, 0, LEASE_SECONDS * 1000)

    def _send(self, view: View, now: int) -> bool:
        """Whether the next message may follow."""
        game_id, made_at = view.sitting.id, view.entries[0].at
        failure = self._webhook.post(
            f"{game_id}_{view.last_seq}", json.encode(WebhookMessage.of(view))
        )
        is_too_old = now - made_at > GIVE_UP_SECONDS * 1000
        outcome = "delivered" if not failure else "dropped" if is_too_old else "failed"
        metrics.deliveries[outcome].inc()
        if failure:
            level, fate = ("error", "was dropped") if is_too_old else ("warning", "failed")
            message = f"A webhook message {fate}."
            logs.write(level, message, game=game_id, seq=view.last_seq, error=failure)
        if outcome == "failed":
            self._failing.add(Mark(game_id, ""), made_at)
        return outcome != "failed"
