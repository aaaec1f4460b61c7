from service.settings import Settings, read_settings


def test_a_flag_wins_over_its_variable():
    settings = read_settings({"PORT": "1", "RISTIKLAPPI_HOST": "::1"}, {"port": "2", "host": None})
    assert (settings.port, settings.host) == (2, "::1")


def test_a_blank_variable_is_unset():
    assert read_settings({"PORT": " ", "RISTIKLAPPI_API_KEYS": ""}, {}) == Settings()


def test_spaces_and_capitals_do_not_matter():
    variables = {"RISTIKLAPPI_LOG_LEVEL": "WARNING\r", "RISTIKLAPPI_API_KEYS": " a, B ,"}
    settings = read_settings(variables, {})
    assert (settings.log_level, settings.api_keys) == ("warning", {"a", "B"})
