"""Where Compose takes the settings from. Its versions differ in this, so two are asked."""

import json
from contextlib import closing

import pytest

from service.settings import read_settings
from tests.deploy.machines import Machine
from tests.support.processes import ROOT
from tests.support.receiver import SECRET

OF_THE_SHELL = {
    "RISTIKLAPPI_API_KEYS": "the-key-of-the-shell",
    "RISTIKLAPPI_ANONYMOUS_GAMES": "true",
    "RISTIKLAPPI_WEBHOOK_URL": "https://shell.example.com/hook",
    "RISTIKLAPPI_WEBHOOK_SECRETS": SECRET,
}
OF_THE_FILE = {
    "RISTIKLAPPI_API_KEYS": "the-key-of-the-file",
    "RISTIKLAPPI_ANONYMOUS_GAMES": "false",
    "RISTIKLAPPI_WEBHOOK_URL": "https://file.example.com/hook",
    "RISTIKLAPPI_WEBHOOK_SECRETS": SECRET.replace("_Y", "_Z"),
}
BLANK = dict.fromkeys(OF_THE_SHELL, "")
DEFAULTS = {"REDIS_URL": "redis://redis:6379", "RISTIKLAPPI_REDIS_WAIT_SECONDS": "600"}


def lines(variables):
    return "".join(f"{name}={value}\n" for name, value in variables.items())


@pytest.fixture(params=["old-compose", "newest-compose"])
def settings_with(request):
    """Returns the settings that the referee would get, from these files and this shell."""
    compose = ROOT / ".tools" / request.param / "bin/docker-compose"

    def settings_with(files, shell=""):
        with closing(Machine()) as machine:
            for name, text in files.items():
                (machine.folder / name).write_bytes(text.encode())
            config = json.loads(machine.sh(f"set -a\n{shell}'{compose}' config --format json"))
        variables = config["services"]["referee"]["environment"]
        return read_settings({name: text for name, text in variables.items() if text}, {})

    return settings_with


@pytest.mark.parametrize(
    ("files", "shell", "expected"),
    [
        pytest.param({}, {}, {}, id="nothing"),
        pytest.param({"apps.env": OF_THE_FILE}, {}, OF_THE_FILE, id="file"),
        pytest.param({"apps.env": OF_THE_FILE}, BLANK, OF_THE_FILE, id="file and a blank shell"),
        pytest.param({}, OF_THE_SHELL, OF_THE_SHELL, id="shell"),
        pytest.param({"apps.env": BLANK}, OF_THE_SHELL, OF_THE_SHELL, id="shell and a blank file"),
        pytest.param({"apps.env": OF_THE_FILE}, OF_THE_SHELL, OF_THE_SHELL, id="both"),
        pytest.param({".env": OF_THE_SHELL}, {}, OF_THE_SHELL, id="dot env"),
    ],
)
def test_no_source_blanks_another_and_the_shell_wins(settings_with, files, shell, expected):
    texts = {name: lines(variables) for name, variables in files.items()}
    assert settings_with(texts, lines(shell)) == read_settings(DEFAULTS | expected, {})


def test_the_file_holds_any_setting_even_one_that_has_a_default(settings_with):
    own = {
        "REDIS_URL": "redis://other:6378",
        "RISTIKLAPPI_REDIS_WAIT_SECONDS": "5",
        "RISTIKLAPPI_TRUSTED_PROXIES": "1",
        "RISTIKLAPPI_APP_CLUB_KEYS": "the-key-of-the-club",
    }
    assert settings_with({"apps.env": lines(own)}) == read_settings(own, {})


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffRISTIKLAPPI_API_KEYS=the-key-of-the-file\r\n",
        'export RISTIKLAPPI_API_KEYS="the-key-of-the-file"',
        "# Keys\nRISTIKLAPPI_API_KEYS = the-key-of-the-file # The club's\n",
        "RISTIKLAPPI_API_KEYS='\nthe-key-of-the-file\n'\n",
    ],
    ids=["from Windows", "for a shell", "with comments", "on several lines"],
)
def test_the_file_may_be_written_as_people_write_one(settings_with, text):
    assert settings_with({"apps.env": text}).api_keys == {"the-key-of-the-file"}
