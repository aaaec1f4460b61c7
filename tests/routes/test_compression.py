import gzip
import json
import zlib

import pytest

from tests.support.client import Game, new_key, ok, until

PLAIN = {"Accept-Encoding": "identity"}


def is_compressed(response):
    return response.headers.get("Content-Encoding") == "gzip"


@pytest.mark.parametrize(
    "path", ["/v1/rulesets", "/openapi.yaml", "/openapi-3.0.json", "/", "/web/styles/table.css"]
)
def test_answers_documents_and_files_are_the_same_but_smaller(api, path):
    small, plain = api.get(path), api.get(path, headers=PLAIN)
    assert (is_compressed(small), is_compressed(plain), small.content) == (
        True,
        False,
        plain.content,
    )
    assert int(small.headers["Content-Length"]) < int(plain.headers["Content-Length"]) / 2
    assert all("Accept-Encoding" in each.headers["Vary"] for each in (small, plain))
    assert api.head(path).headers["Content-Length"] == small.headers["Content-Length"]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("GZIP", True),
        ("br, gzip;q=0.1", True),
        ("*", True),
        ("gzip;q=0", False),
        ("br", False),
        ("", False),
        ("*, gzip;q=0", False),
    ],
)
def test_only_a_client_that_accepts_gzip_gets_it(api, header, expected):
    assert is_compressed(api.get("/v1/rulesets", headers={"Accept-Encoding": header})) is expected


def test_a_compressed_file_can_be_revalidated_and_a_range_is_of_the_plain_one(api):
    whole = api.get("/web/styles/table.css")
    assert whole.headers["ETag"].startswith("W/")
    assert (
        api.get(
            "/web/styles/table.css", headers={"If-None-Match": whole.headers["ETag"]}
        ).status_code
        == 304
    )
    part = api.get("/web/styles/table.css", headers={"Range": "bytes=0-999"})
    assert (is_compressed(part), part.content) == (False, whole.content[:1000])


def test_answers_with_a_secret_are_never_compressed(api):
    game, key = Game.dealt(api), new_key()
    invited = game.hand_over("east", "invite", key=key)
    for response in (
        api.post("/v1/games"),
        invited,
        game.hand_over("east", "invite", key=key),
        game.claim("east", ok(invited)["invite"]),
    ):
        assert (response.is_success, is_compressed(response)) == (True, False)
    assert is_compressed(game.play("north", "stock"))


def opened(game, query, headers=None):
    url, headers = f"/v1/games/{game.id}/stream?{query}", game.headers("north") | (headers or {})
    return game.api.stream("GET", url, headers=headers)


@pytest.mark.parametrize(
    ("query", "headers", "expected"),
    [("compress=true", None, True), ("compress=true", PLAIN, False), ("", None, False)],
)
def test_the_stream_is_compressed_only_if_that_is_asked_for_and_accepted(
    api, query, headers, expected
):
    with opened(Game(api), query, headers) as stream:
        assert is_compressed(stream) is expected
        assert ("Accept-Encoding" in stream.headers["Vary"]) is bool(query)
        assert next(stream.iter_lines()) == "retry: 1000"


def test_a_compressed_stream_gives_each_batch_at_once_and_ends_as_a_whole_gzip_file(api):
    game, sent, text = Game.dealt(api), b"", b""
    with opened(game, "compress=true&views=true") as stream:
        pieces, inflater = stream.iter_raw(), zlib.decompressobj(16 + zlib.MAX_WBITS)
        for _ in range(30):
            cursor = json.dumps(game.move()["game"]["cursor"]).encode()
            while not (cursor in text and text.endswith(b"\n\n")):
                sent += (piece := next(pieces))
                text += inflater.decompress(piece)
        assert json.loads(text.rpartition(b"data: ")[2]) == game.view("north")
        game.delete()
        sent += b"".join(pieces)
    assert gzip.decompress(sent).startswith(text)
    assert len(sent) < len(text) / 8


def test_a_compressed_stream_holds_a_long_backlog_and_views_larger_than_it_remembers(api):
    metadata = {f"key {number}": new_key() * 13 for number in range(20)}
    bots = {seat: {"kind": "bot"} for seat in ("north", "east", "south", "west")}
    game = Game.dealt(api, players=bots, metadata=metadata)
    with game.stream("host", compress=True, views=True) as events:
        assert until(events, ok(game.deal())["game"]["version"]) == game.log("host")


def test_a_long_answer_is_compressed_too(api):
    game = Game.dealt(
        api, players={seat: {"kind": "bot"} for seat in ("north", "east", "south", "west")}
    )
    review = game.get("/rounds/1/review")
    assert (is_compressed(review), len(review.content) > 16 * 1024) == (True, True)


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
@pytest.mark.parametrize("path", ["/", "/web/styles/table.css", "/web/swagger-ui/swagger-ui.css"])
def test_a_304_has_the_tag_of_the_answer_that_it_stands_for(api, path, encoding):
    headers = {"Accept-Encoding": encoding}
    whole = api.get(path, headers=headers)
    again = api.get(path, headers=headers | {"If-None-Match": whole.headers["ETag"]})
    assert (again.status_code, again.headers["ETag"]) == (304, whole.headers["ETag"])
    assert again.headers["Vary"] == whole.headers["Vary"]
