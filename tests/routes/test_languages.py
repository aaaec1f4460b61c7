import pytest

from service.routes.http.statuses import DEVELOPERS_TITLES, STATUSES
from tests.support.client import Game, connect, ok, refusal
from tests.support.floods import answer_on, upload, with_few_files
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, Server
from tests.support.receiver import API_KEY
from tests.support.refusals import every_refusal
from tests.support.words import english_in, texts_in


@pytest.fixture
def finnish(server, own):
    api = own(connect(server))
    api.headers["Accept-Language"] = "fi-FI"
    return api


def assert_finnish(response):
    assert response.headers["Content-Language"] == "fi"
    assert "Accept-Language" in response.headers["Vary"]
    texts = texts_in(response.json())
    assert texts
    assert english_in(" ".join(texts)) == set()


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("fi", "fi"),
        ("FI-fi", "fi"),
        ("fi_FI", "fi"),
        ("fi-FI,en;q=0.9", "fi"),
        ("fi-FI, en;q=0.9, fi;q=0.8", "fi"),
        ("en-GB,fi;q=0.9", "en"),
        ("en;q=0.5, fi;q=0.6", "fi"),
        ("sv-FI, fi;q=0.3", "fi"),
        ("fi, en", "fi"),
        ("en, fi", "en"),
        ("fi;q=0", "en"),
        ("fi-FI, fi;q=0", "en"),
        ("*", "en"),
        ("*, fi;q=0.5", "en"),
        ("*, en;q=0", "fi"),
        ("fil", "en"),
        ("sv", "en"),
        (";q=x,,-", "en"),
    ],
)
def test_the_language_is_the_best_that_the_header_accepts(api, header, language):
    response = api.get("/v1/rulesets", headers={"Accept-Language": header})
    assert response.headers["Content-Language"] == language
    assert bool(english_in(" ".join(texts_in(response.json())))) == (language == "en")


@pytest.mark.parametrize(
    ("lang", "header", "language"),
    [
        ("fi", "en", "fi"),
        ("fi-FI", "", "fi"),
        ("en", "fi", "en"),
        ("sv", "fi", "en"),
        ("", "fi", "fi"),
    ],
)
def test_the_query_wins_over_the_header(api, lang, header, language):
    response = api.get("/v1/rulesets", params={"lang": lang}, headers={"Accept-Language": header})
    assert response.headers["Content-Language"] == language


def test_no_refusal_for_a_player_is_left_in_english(finnish, redis, own):
    responses = every_refusal(finnish)

    failing = own(RedisServer())
    limits = {"api_keys": API_KEY, "creates_per_minute": 1, "streams_per_game": 1}
    api = own(connect(own(ForkedServer(failing.url, **limits))))
    api.headers["Accept-Language"] = "fi"
    responses.append(api.post("/v1/games"))
    api.headers["X-API-Key"] = API_KEY
    game = Game(api)
    responses.append(api.post("/v1/games"))
    with game.stream():
        responses.append(game.get("/stream"))
    for _ in range(201):
        last = game.hand_over("north", "token")
    [key] = failing.client.keys(f"*{game.id[16:]}")
    failing.client.hset(key, "snapshot", '{"format": 999}')
    responses += [last, game.get()]
    failing.kill()
    responses.append(api.get("/readyz"))

    crowded = own(Server(redis.url, request_seconds=200, popen=with_few_files()))
    answer_on([own(upload(crowded)) for _ in range(140)][-1])
    responses.append(own(connect(crowded)).get("/v1/rulesets?lang=fi"))

    for response in responses:
        assert_finnish(response)
    codes = {response.json().get("code") for response in responses}
    assert codes >= set(STATUSES) - set(DEVELOPERS_TITLES)


def test_a_refusal_is_inflected(finnish):
    game = Game.dealt(finnish, first_dealer="north")
    assert game.play("west", "stock").json()["detail"] == "Nyt on Idän vuoro, ei Lännen."
    answer = finnish.post("/v1/rulings/trick", json={"cards": ["QH", "QH", "2", "3"]}).json()
    assert answer["detail"].startswith("Herttarouva (QH) on annettu kahdesti")


def test_a_result_is_explained_in_finnish(finnish):
    teams = {
        "east_west": {"cards": list("AATKJJ"), "trick_count": 5},
        "north_south": {"dirty": True},
    }
    assert ok(finnish.post("/v1/rulings/award", json={"teams": teams}))["explanation"] == (
        "Pohjoinen ja Etelä saivat 80 korttipistettä, mutta jäivät likaisiksi: kusipeli. "
        "Itä ja Länsi saivat 40 "
        "korttipistettä eli alle puolet: kunniallinen tappio. Pelipisteen saa vain puhdas joukkue, "
        "jolla on vähintään 61 korttipistettä. Kukaan ei voittanut jakoa."
    )


def test_a_replay_is_in_the_language_of_the_retry(api, finnish):
    bots = {seat: {"kind": "bot"} for seat in ("north", "east", "south", "west")}
    game, key = Game(api, players=bots), "the-same-key-in-both"
    assert english_in(" ".join(texts_in(ok(game.deal(key=key)))))
    assert_finnish(game.on(finnish).deal(key=key))


def test_what_is_meant_for_a_developer_stays_in_english_and_says_so(finnish):
    response = finnish.post("/v1/games", json={"turn_seconds": 0})
    assert refusal(response) == (422, "invalid_request")
    assert response.headers["Content-Language"] == "en"
    assert response.json()["title"] == "The request does not fit the schema"


def test_an_answer_varies_by_origin_too_where_origins_are_named(api_with):
    response = api_with(cors_origins="https://app.example").get("/v1/rulesets")
    assert response.headers["Vary"] == "Accept-Encoding, Origin, Accept-Language"
