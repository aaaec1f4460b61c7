"""How a worker's places for waiting readers are shared out."""

from contextlib import ExitStack

from tests.support.client import Game, metric, refusal
from tests.support.processes import eventually

PLACES = 40


def test_the_heavy_client_is_refused_first_once_a_worker_is_getting_full(api_with):
    api = api_with(streams_per_worker=PLACES, trusted_proxies=1)
    games = [Game(api) for _ in range(4)]

    def open_until_refused(stack, address):
        for count in range(PLACES + 1):
            game = games[count % len(games)]
            headers = game.headers("spectator") | {"X-Forwarded-For": address}
            url = f"/v1/games/{game.id}"
            stream = stack.enter_context(api.stream("GET", f"{url}/stream", headers=headers))
            if stream.is_error:
                poll = api.get(f"{url}/events?after=1&wait=5", headers=headers)
                assert refusal(stream) == refusal(poll) == (429, "too_many_streams")
                return count
        raise AssertionError("It is never refused.")

    for _ in range(2):  # What a client held counts no longer once it has let go.
        with ExitStack() as stack:
            addresses = ("2001:db8::1", "2001:db8::2", "192.0.2.1", "192.0.2.2", "192.0.2.3")
            # The first two are in one network, and so they are one client.
            assert [open_until_refused(stack, each) for each in addresses] == [32, 0, 4, 2, 1]
        eventually(lambda: metric(api, "ristiklappi_open_streams") == 0)
