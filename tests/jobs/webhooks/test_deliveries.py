import pytest
from standardwebhooks import Webhook

from service.settings.apps import MESSAGES_AT_ONCE
from tests.support.client import THREE_BOTS, Game, metric, ok, refusal, types
from tests.support.contract import EVENT_TYPES
from tests.support.forking import ForkedServer
from tests.support.processes import (
    RedisServer,
    Server,
    clean_environment,
    eventually,
)
from tests.support.receiver import HANG, OLDEST, SECRET, Receiver, as_back_end, told_of


@pytest.fixture
def redis(own):
    return own(RedisServer())


@pytest.fixture
def server(redis, receiver, own):
    return own(ForkedServer(redis.url, **receiver.settings))


@pytest.fixture
def api(server, own):
    return own(as_back_end(server))


def outcomes(api, name):
    return metric(api, f'ristiklappi_webhook_deliveries_total{{outcome="{name}"}}')


def test_every_event_comes_signed_in_order_and_as_a_spectator_sees_it(api, receiver, redis):
    options = {"players": THREE_BOTS, "rules": {"target": 1}, "metadata": {"south": "käyttäjä 1"}}
    game = Game(api, notify=EVENT_TYPES, **options)
    game.finish()
    rematch = Game.existing(api, ok(game.rematch())["game"]["rematch_id"], game.tokens)
    ok(rematch.deal())
    for each in (game, rematch):
        receiver.await_events(each, told_of(each.log(), EVENT_TYPES))
        for message in receiver.messages(each):
            event = message["data"]["event"]
            assert (message["type"], message["timestamp"]) == (event["type"], event["at"])
            assert message["data"]["metadata"] == options["metadata"]
    assert {e["seat"] for e in receiver.events(game) if e["type"] == "turn_started"} == {"south"}
    eventually(lambda: outcomes(api, "delivered") == len(receiver.tries))
    eventually(lambda: not redis.client.keys("ristiklappi:due:webhook:*"))


def test_only_the_host_can_have_a_second_result_reported_and_it_says_so(api, receiver):
    game = Game(api, notify=["game_finished"], metadata={"fixture": "17"})
    assert ok(game.resign())["game"]["seats_may"] == ["deal", "resign"]
    assert refusal(game.rematch("north")) == (403, "forbidden")
    rematch = game.rematched()
    ok(rematch.resign())
    told = [eventually(lambda each=each: receiver.messages(each))[0] for each in (game, rematch)]
    assert [message["data"]["rematch_of"] for message in told] == [None, game.id]
    assert Game(api, notify=["game_finished"], seats_may=["rematch"]).view()["seats_may"] == [
        "rematch"
    ]


def test_only_the_chosen_events_come_and_other_games_leave_no_mark(api, receiver, redis):
    Game.dealt(api, turn_seconds=600).move()
    assert redis.client.keys("ristiklappi:due:[cw]*") == []
    game = Game.dealt(api, notify=["round_finished", "round_finished"])
    game.finish_round()
    receiver.await_events(game, game.log()[-1:])
    assert (len(receiver.tries), game.view()["notify"]) == (1, ["round_finished"])


def test_notify_needs_a_webhook(api_with):
    api = api_with()
    assert refusal(api.post("/v1/games", json={"notify": ["trick_won"]})) == (409, "webhooks_off")
    ok(api.post("/v1/games", json={"notify": []}))


def test_a_message_is_signed_with_every_secret_and_carries_the_urls_login(redis, receiver, own):
    second = "whsec_" + "A" * 43  # Its padding is left out.
    settings = {
        "webhook_secrets": f"{SECRET}, {second}",
        "webhook_url": receiver.url.replace("//", "//a:b@"),
    }
    server = own(ForkedServer(redis.url, **receiver.settings | settings))
    Game(own(as_back_end(server)), notify=EVENT_TYPES)
    [(_, headers, body)] = eventually(lambda: receiver.accepted)
    assert Webhook(SECRET).verify(body, headers) == Webhook(second + "=").verify(body, headers)
    assert headers["authorization"] == "Basic YTpi"


def test_an_https_receiver_gets_messages_only_if_it_is_trusted(redis, certificate, own):
    receiver = own(Receiver(certificate))
    wary = own(ForkedServer(redis.url, **receiver.settings))
    game = Game.dealt(own(as_back_end(wary)), notify=EVENT_TYPES)
    log = game.log()
    eventually(lambda: "in certificate chain. SSL_CERT_FILE must hold" in wary.log)
    wary.stop()
    assert receiver.tries == []
    trusting = {"env": clean_environment(SSL_CERT_FILE=str(certificate))}
    own(Server(redis.url, popen=trusting, **receiver.settings))
    receiver.await_events(game, log)


@pytest.mark.slow
@pytest.mark.parametrize("status", [500, 307])
def test_a_failing_message_holds_up_its_own_game_and_no_other(api, receiver, server, status):
    receiver.status_for = lambda message: status if message["data"]["metadata"] else 204
    stuck, other = (
        Game.dealt(api, notify=EVENT_TYPES, metadata={"a": "b"}),
        Game.dealt(api, notify=EVENT_TYPES),
    )
    receiver.await_events(other, other.log())
    eventually(lambda: outcomes(api, "failed") >= 3)
    tries = [
        (at, headers["webhook-id"])
        for at, headers, body in receiver.tries
        if stuck.id.encode() in body
    ]
    [name] = {name for _, name in tries}
    assert name.startswith(f"{stuck.id}_1-")
    assert tries[2][0] - tries[1][0] > 1.9
    assert metric(api, OLDEST) > 2
    assert f"status {status}" in server.log
    assert "from=referee" not in server.log

    receiver.status_for = lambda message: 200
    receiver.await_events(stuck, stuck.log())
    eventually(lambda: metric(api, OLDEST) == 0)


def test_a_hung_receiver_gets_few_messages_at_once_and_stops_no_move_or_clock(receiver, redis, own):
    """No try times out here, so all the tries that the receiver has had are open at once."""
    patient = {"service.jobs.webhooks.sender.PATIENCE_SECONDS": 3600}
    api = own(as_back_end(own(ForkedServer(redis.url, constants=patient, **receiver.settings))))
    receiver.status_for = lambda message: HANG
    games = [Game.dealt(api, notify=EVENT_TYPES) for _ in range(MESSAGES_AT_ONCE + 6)]
    eventually(lambda: len(receiver.tries) >= MESSAGES_AT_ONCE, seconds=120)
    games[0].move()
    timed = Game.dealt(api, notify=EVENT_TYPES, turn_seconds=1)
    eventually(lambda: redis.client.llen(*redis.client.keys(f"*{timed.id[16:]}:log")) > 3, 120)
    assert len(receiver.tries) == MESSAGES_AT_ONCE


def test_a_clock_that_nobody_watches_moves_and_is_reported(api, receiver):
    game = Game.dealt(api, notify=["card_played", "seat_changed"], turn_seconds=1, away_after=1)
    eventually(lambda: types(receiver.events(game)).count("card_played") == 52)
    assert receiver.events(game) == told_of(game.log(), ["card_played", "seat_changed"])
    assert types(receiver.events(game)).count("seat_changed") == 4
