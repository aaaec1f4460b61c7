import pytest

from service.settings import BadSetting, read_settings
from service.settings.apps import App
from tests.support.receiver import SECRET

ONE, TWO, URL = "k1-0123456789abcdef", "k2-0123456789abcdef", "https://club.example/hook"


def read(**variables):
    return read_settings({f"RISTIKLAPPI_{name}": text for name, text in variables.items()}, {})


def test_each_app_has_its_own_settings_read_as_people_type_them():
    settings = read(
        APP_CLUB_KEYS=f' "{ONE}" ',
        APP_CLUB_WEBHOOK_URL=f"'{URL}'",
        APP_CLUB_WEBHOOK_SECRETS=f"{SECRET}\r\n",
        APP_CAFE_2_KEYS=f'["{TWO}"]',
        APP_UNUSED_KEYS="",
    )
    assert settings.apps == (
        App(),
        App("cafe_2", frozenset({TWO})),
        App("club", frozenset({ONE}), URL, frozenset({SECRET})),
    )


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [
        ({"APP_A_KEYS": ONE, "APP_B_KEYS": f"{TWO},{ONE}"}, "APP_A_KEYS and .*APP_B_KEYS share"),
        ({"API_KEYS": ONE, "APP_B_KEYS": ONE}, "API_KEYS and .*APP_B_KEYS share a key"),
        ({"APP_A_KEYS": "short"}, "APP_A_KEYS must be keys"),
        ({"APP_A_KEYS": f"{ONE} # ours"}, "APP_A_KEYS must be given without a # comment"),
        ({"APP_A_KEYS": ONE, "APP_A_WEBHOOK_URL": URL}, "APP_A_WEBHOOK_SECRETS must be"),
        ({"APP_A_KEYS": ONE, "APP_A_WEBHOOK_SECRETS": SECRET}, "APP_A_WEBHOOK_URL must be"),
        (
            {"API_KEYS": ONE, "APP_A_WEBHOOK_URL": URL, "APP_A_WEBHOOK_SECRETS": SECRET},
            "APP_A_WEBHOOK_URL needs RISTIKLAPPI_APP_A_KEYS",
        ),
        ({"APP_CLUB_KEY": ONE}, "nearest is RISTIKLAPPI_APP_CLUB_KEYS"),
        ({"APP_club_KEYS": ONE}, "nearest is RISTIKLAPPI_APP_CLUB_KEYS"),
        ({"APPS_CLUB_KEYS": ONE}, "nearest is RISTIKLAPPI_APP_CLUB_KEYS"),
        ({"APP_CLUB_WEBHOOK_SECRET": SECRET}, "nearest is RISTIKLAPPI_APP_CLUB_WEBHOOK_SECRETS"),
        ({"APP_MY-CLUB_KEYS": ONE}, "is not a setting"),
    ],
)
def test_a_slip_stops_the_start_and_quotes_no_secret(variables, complaint):
    with pytest.raises(BadSetting, match=complaint) as refused:
        read(**variables)
    assert not any(secret in str(refused.value) for secret in (ONE, TWO, URL, SECRET))
