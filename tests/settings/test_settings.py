from pathlib import Path

import pytest

from service.settings import BadSetting, Settings, read_settings, variable

ONE, TWO = "k1-0123456789abcdef", "K2-0123456789ABCDEF"


def test_a_flag_wins_over_its_variable():
    settings = read_settings({"PORT": "1", "RISTIKLAPPI_HOST": "::1"}, {"port": "2", "host": None})
    assert (settings.port, settings.host) == (2, "::1")


def test_a_blank_variable_is_unset():
    assert read_settings({"PORT": " ", "RISTIKLAPPI_API_KEYS": ""}, {}) == Settings()


def test_spaces_and_capitals_do_not_matter():
    variables = {"RISTIKLAPPI_LOG_LEVEL": "WARNING\r", "RISTIKLAPPI_API_KEYS": f" {ONE}, {TWO} ,"}
    settings = read_settings(variables, {})
    assert (settings.log_level, settings.api_keys) == ("warning", {ONE, TWO})


def with_real_keys(text):
    return text.replace("k1", ONE).replace("k2", TWO)


def read(name, text):
    return getattr(read_settings({variable(name): text}, {}), name)


@pytest.mark.parametrize(
    "text",
    [
        '"k1,k2"',
        "'k1, k2'",
        '"k1","k2"',
        "k1\nk2\n",
        "k1,\r\nk2\r\n",
        "\ufeffk1\nk2",
        '["k1", "k2"]',
        'k1,"",k2',
    ],
)
def test_a_list_of_keys_may_be_typed_in_many_ways(text):
    assert read("api_keys", with_real_keys(text)) == {ONE, TWO}


def test_a_key_may_be_base64_or_a_uuid():
    keys = {"a+b/c_d.e~f-0123==", "0b9f7c1e-52d4-4c6a-9e0b-3f1a2d4c5e6f"}
    assert read("api_keys", ",".join(keys)) == keys


@pytest.mark.parametrize(
    "text",
    [
        *('""', "''", "\n", " ", '" "', "[]", '","', "-", "***", "k1,-"),
        *("k1 k2", "k1;k2", '"k1,k2', "k1\\nk2", "\u201ck1\u201d", "- k1\n- k2", "k1 # ours"),
        *("$KEYS", "${KEYS}", "$(KEYS)", "{{keys}}", "<key>", "%KEYS%", "null"),
        *("a", "fifteen-letters", "k1,short", "k1#ours", "  #optional", "${RISTIKLAPPI_API_KEYS}"),
    ],
)
def test_a_mistyped_list_of_keys_is_refused_and_not_quoted(text):
    with pytest.raises(BadSetting, match=r"^RISTIKLAPPI_API_KEYS must be") as refused:
        read("api_keys", with_real_keys(text))
    assert "k1" not in str(refused.value)


@pytest.mark.parametrize(
    "text",
    [
        '"https://a.example,http://b.example:81"',
        "https://a.example http://b.example:81",
        "https://A.example:443/\nHTTP://b.example:81/game?x=1",
        "['https://a.example'; 'http://b.example:81']",
    ],
)
def test_origins_become_what_a_browser_sends(text):
    assert read("cors_origins", text) == {"https://a.example", "http://b.example:81"}


def test_unusual_origins_are_kept():
    origins = {"*", "null", "capacitor://localhost", "http://[::1]:3000"}
    assert read("cors_origins", ",".join(origins)) == origins
    assert read("cors_origins", "https://pöytä.example") == {"https://xn--pyt-sla1g.example"}


@pytest.mark.parametrize(
    "text",
    ["a.example", "localhost:3000", "*.example.com", "https://*.example.com", "https://a:b", '""'],
)
def test_an_origin_that_no_browser_sends_is_refused(text):
    with pytest.raises(BadSetting, match=r"^RISTIKLAPPI_CORS_ORIGINS must be"):
        read("cors_origins", text)


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("data_dir", '"my games"', "my games"),
        ("data_dir", "~/games", str(Path.home() / "games")),
        ("port", "'8001'\r", 8001),
        ("host", '""', "127.0.0.1"),
        ("redis_url", '"redis://localhost"\n', "redis://localhost"),
    ],
)
def test_any_setting_may_be_quoted(name, text, value):
    assert read(name, text) == value


def test_games_in_a_folder_whose_name_has_the_quotes_are_not_left_behind(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path('"games"').mkdir()
    with pytest.raises(BadSetting, match="Move that to games"):
        read("data_dir", '"games"')


@pytest.mark.parametrize(
    "name", sorted(set(Settings.__struct_fields__) - {"redis_password", "named_apps"})
)
@pytest.mark.parametrize("text", ["  #optional", "#optional", "1 # ours", '"1"\t# ours'])
def test_a_comment_from_an_env_file_is_refused_in_any_setting(name, text):
    with pytest.raises(BadSetting, match=rf"^{variable(name)} must be given without a # comment"):
        read(name, text)


def test_a_password_or_a_flag_may_look_like_a_comment():
    variables = {"REDIS_URL": "redis://localhost", "RISTIKLAPPI_REDIS_PASSWORD": "#a #b"}
    assert read_settings(variables, {}).redis_password == "#a #b"
    assert read_settings({}, {"data_dir": "games #1"}).data_dir == "games #1"


@pytest.mark.parametrize(
    ("name", "nearest"),
    [
        ("RISTIKLAPPI_API_KEY", "RISTIKLAPPI_API_KEYS"),
        ("RISTIKLAPI_API_KEYS", "RISTIKLAPPI_API_KEYS"),
        ("ristiklappi_api_keys", "RISTIKLAPPI_API_KEYS"),
        ("\ufeffRISTIKLAPPI_API_KEYS", "RISTIKLAPPI_API_KEYS"),
        ("RISTIKLAPPI_WEBHOOK_SECRET", "RISTIKLAPPI_WEBHOOK_SECRETS"),
        ("RISTIKLAPPI_REDIS_URL", "REDIS_URL"),
        ("RISTIKLAPPI_PORT", "PORT"),
    ],
)
def test_a_misspelt_variable_is_refused_with_the_nearest_setting(name, nearest):
    with pytest.raises(BadSetting, match=rf"is not a setting\. The nearest is {nearest}\.$"):
        read_settings({name: "8000"}, {})


@pytest.mark.parametrize("service", ["RISTIKLAPPI", "RISTIKLAPPI_REDIS", "RISTIKLAPPI_METRICS"])
def test_the_variables_that_kubernetes_sets_for_a_service_pass(service):
    links = {
        "SERVICE_HOST": "192.0.2.1",
        "SERVICE_PORT": "80",
        "SERVICE_PORT_HTTP": "80",
        "PORT": "tcp://192.0.2.1:80",
        "PORT_80_TCP": "tcp://192.0.2.1:80",
        "PORT_80_TCP_PROTO": "tcp",
        "PORT_80_TCP_PORT": "80",
        "PORT_80_TCP_ADDR": "192.0.2.1",
    }
    variables = {f"{service}_{name}": value for name, value in links.items()}
    assert read_settings(variables, {}) == Settings()


def test_settings_that_contradict_each_other_are_refused():
    with pytest.raises(BadSetting, match="two places"):
        read_settings({"REDIS_URL": "redis://localhost"}, {"data_dir": "games"})
    with pytest.raises(BadSetting, match="another port"):
        read("metrics_port", "8000")
