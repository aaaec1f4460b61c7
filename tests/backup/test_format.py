import gzip
import io

import pytest

from service.backup.format import Unreadable, read_games, write_games
from service.store.copies import SavedGame

GAMES = [
    SavedGame(digit * 32, 1, 2, {"log:0": bytes(range(256))}, ['["ä\u2028"]'], [], {"id": "[]"})
    for digit in "abc"
]


@pytest.fixture
def backup():
    file = io.BytesIO()
    write_games(GAMES, file)
    return file.getvalue()


def games_in(data):
    return read_games(io.BufferedReader(io.BytesIO(data)))


def read_until_refused(data):
    games = []
    with pytest.raises(Unreadable) as refused:
        games.extend(games_in(data))
    return games, str(refused.value)


def test_it_says_what_it_is_and_where_it_ends(backup):
    first, *_, last = gzip.decompress(backup).splitlines()
    assert (first, last) == (b'{"ristiklappi_backup":2}', b'{"type":"end","games":3}')
    assert list(games_in(backup)) == GAMES


def test_cut_short_at_any_byte_it_is_refused(backup):
    for length in range(len(backup)):
        games, _ = read_until_refused(backup[:length])
        assert games == GAMES[: len(games)]


def test_a_game_that_is_altered_or_missing_is_noticed(backup):
    text = gzip.decompress(backup)
    lines = text.splitlines(keepends=True)
    for damaged, whole in [
        (text.replace(b"b" * 32, b"d" * 32), GAMES[:1]),
        (b"".join(lines[:-1]), GAMES),
        (b"".join(lines[:2] + lines[3:]), GAMES[::2]),
        (text + text, GAMES),
    ]:
        assert read_until_refused(gzip.compress(damaged))[0] == whole


@pytest.mark.parametrize(
    "as_saved",
    [
        lambda text: text,
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: b"\xef\xbb\xbf" + text + b"\n",
        lambda text: text.rstrip(),
    ],
    ids=["as it is", "with CRLF", "with a BOM and a blank line", "with no last newline"],
)
def test_one_that_has_been_unzipped_is_read_and_still_checked(backup, as_saved):
    text = as_saved(gzip.decompress(backup))
    assert list(games_in(text)) == GAMES
    assert read_until_refused(text[:-20]) == (GAMES, "it is damaged or cut short")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b"REDIS0011", "no backup"),
        (gzip.compress(b"some text\n"), "no backup"),
        (gzip.compress(b'{"other": 1}\n'), "no backup"),
        (gzip.compress(b'{"ristiklappi_backup": 3}\n'), "needs a newer release"),
        (gzip.compress(gzip.compress(b'{"ristiklappi_backup": 2}\n')), "has packed it"),
        ('{"ristiklappi_backup": 2}\n'.encode("utf-16"), "changed its encoding"),
        (b'{"id":"a","expires_at":1,"dumps":[]}\n', "must be gzipped"),
    ],
    ids=[
        "empty",
        "a dump",
        "text",
        "other JSON",
        "a later format",
        "zipped twice",
        "UTF-16",
        "unzipped format 1",
    ],
)
def test_another_kind_of_file_is_named_as_such(data, cause):
    assert cause in read_until_refused(data)[1]
