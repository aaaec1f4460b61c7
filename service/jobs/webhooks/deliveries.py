"""Sends a game's events to its app's webhook in order. They wait in its log until they are sent."""

import random
from secrets import token_urlsafe

from msgspec import json

from service.jobs.webhooks.messages import places_to_send
from service.jobs.webhooks.retries import Failure, pause_after
from service.jobs.webhooks.sender import PATIENCE_SECONDS, Webhook
from service.referee.repository import GameRepository
from service.referee.stored.loaded import LoadedGame
from service.referee.view import UnfilteredView
from service.runtime import logs, metrics
from service.schemas.answers.messages import WebhookMessage
from service.sitting.credentials import HOST
from service.store.games import Lease
from service.store.outbox import Outbox
from service.store.queue import Queue

_LEASE_MS = (PATIENCE_SECONDS + 3) * 1000
_EVENTS_AT_ONCE = 50


def new_lease() -> Lease:
    return Lease(token_urlsafe(9), _LEASE_MS)


class Deliveries:
    """Sends one app's messages, and keeps the games whose sending fails in the queue `failing`."""

    def __init__(self, games: GameRepository, webhook: Webhook | None, failing: Queue) -> None:
        self._games = games
        self._webhook = webhook
        self._failing = failing
        self.is_throttled = False  # The receiver has asked for fewer requests.

    def deliver(self, game_id: str) -> int | None:
        """Sends the messages that wait. Returns when to look again, or None if none is left."""
        outbox = Outbox(self._games.store, game_id, new_lease())
        outbox.take()
        return self.deliver_from(outbox)

    def deliver_from(self, outbox: Outbox, latest: LoadedGame | None = None) -> int | None:
        """Delivers under a lease that is already taken. `latest` has the last commit's events."""
        if latest and outbox.delivered == latest.sitting.version - len(latest.entries):
            self._send_page(outbox, latest, len(latest.entries))
        while outbox.is_ours:
            # One more entry is read than is sent, as it says whether the last turn was a bot's.
            wanted = range(outbox.delivered, outbox.delivered + _EVENTS_AT_ONCE + 1)
            loaded = self._games.read_for_messages(outbox.game_id, wanted)
            if loaded and loaded.restores == outbox.restores:
                self._send_page(outbox, loaded, min(len(loaded.entries), _EVENTS_AT_ONCE))
            else:  # The game is gone or has been restored, and either has ended our lease.
                outbox.take()
        if outbox.is_gone:
            self._failing.remove(outbox.game_id)
        return outbox.held_until

    def _send_page(self, outbox: Outbox, loaded: LoadedGame, count: int) -> None:
        """Sends the messages among the first `count` entries, which are the next to deliver."""
        after = outbox.delivered
        places = [at for at in places_to_send(loaded.entries, loaded.sitting.terms) if at < count]
        if not places:
            outbox.advance(after + count)
        for place, next_place in zip(places, [*places[1:], count], strict=False):
            view = UnfilteredView(
                loaded.sitting, HOST, loaded.entries[place : place + 1], after + place
            )
            if failure := self._send(view, is_last_try=loaded.has_expired):
                pause = pause_after(failure, outbox.failures, random.random())
                time_left = loaded.sitting.expires_at - loaded.now  # The last try comes then.
                outbox.release(view.after, outbox.failures + 1, min(pause, time_left))
                self._failing.add(outbox.game_id, view.entries[0].at)
            else:
                if outbox.failures:
                    self._failing.remove(outbox.game_id)
                outbox.advance(after + next_place)
            if not outbox.is_ours:
                break

    def _send(self, view: UnfilteredView, is_last_try: bool) -> Failure | None:
        """Sends one message. Returns the failure if the message must be tried again."""
        app, game_id, seq = view.sitting.app, view.sitting.id, view.last_seq
        body = json.encode(WebhookMessage.of(view))
        message_id = f"{game_id}_{view.cursor}"
        failure = self._webhook.post(message_id, body) if self._webhook else Failure("no webhook")
        self.is_throttled = bool(failure and failure.asks_for_less)
        if failure is None:
            metrics.deliveries["delivered"].inc()
            return None
        facts = {"app": app or None, "game": game_id, "seq": seq, "error": failure.cause}
        if is_last_try:
            metrics.deliveries["dropped"].inc()
            logs.write("error", "A webhook message was dropped.", **facts)
            return None
        metrics.deliveries["failed"].inc()
        logs.write("warning", "A webhook message failed.", **facts)
        return failure
