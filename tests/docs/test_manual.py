import re
import sys

import pytest

from service.engine import Reason
from service.errors import Code
from service.settings import Settings, read_settings, variable
from service.settings.apps import App
from service.words import ENGLISH
from tests.support.contract import SPEC
from tests.support.manual import output_of, text_of
from tests.support.processes import ROOT, Server, clean_environment, run

PAGES = sorted(
    page
    for pattern in ("*.md", "docs/*.md", "*/README.md", "examples/*/README.md")
    for page in ROOT.glob(pattern)
    if not page.parent.name.startswith(".")
)


@pytest.mark.timeout(900)
@pytest.mark.needs("curl", "jq")
def test_the_readme_leads_from_make_run_to_a_first_move_and_a_whole_game(own, tmp_path):
    server = own(Server(command=["make", "run"], popen={"cwd": ROOT}, data_dir=tmp_path))
    assert '"type": "card_played"' in output_of("README.md", server)
    example = re.search(r"`(python3 examples/\S+)`", text_of("README.md"))[1].split()
    *rounds, last_line = run(*example, server.url, cwd=ROOT, env=clean_environment()).splitlines()
    wins = re.findall(r"(\w+ and \w+) win with (\d+) card points", "\n".join(rounds))
    assert len(wins) == sum("nobody wins" not in each and "drawn" not in each for each in rounds)
    assert min(int(points) for _, points in wins) >= 61
    winner, _, score = last_line.partition(" win the game: ")
    assert f"'{winner}': 7" in score


@pytest.mark.needs("curl", "jq")
def test_the_tutorials_commands_claim_follow_and_replay(server):
    hand, frames, polled, *headers = output_of("docs/tutorial.md", server).splitlines()
    assert '"seat":"south"' in hand
    assert (frames, polled) == ("4", '["round_dealt","turn_started"]')
    assert headers == ["HTTP/1.1 200 OK", "HTTP/1.1 200 OK", "Idempotent-Replayed: true"]


@pytest.mark.needs("curl", "jq")
def test_the_rulings_pages_commands_rule_and_verify_a_seal(server):
    output = output_of("docs/rulings.md", server)
    for expected in ('"winning_index":3', "fourth_king", "80 card points", '{"north_south":'):
        assert expected in output
    assert output.endswith("The seal holds.\n")


@pytest.mark.needs("curl", "jq")
def test_the_recipes_set_a_position_try_it_again_keep_a_score_and_duplicate_a_deal(server):
    position, again, sheet, *hands = output_of("docs/recipes.md", server).splitlines()
    assert (position, again) == ('["south","east",22]', '["south","east"]')
    assert sheet == '["majority","too_few_points","majority",{"north_south":2,"east_west":0}]'
    assert (len(hands), len(set(hands)), hands[0].count(",")) == (2, 1, 5)


@pytest.mark.needs("curl", "jq")
def test_the_disputes_pages_commands_fetch_and_verify_a_certificate(server, tmp_path):
    output = output_of("docs/disputes.md", server, folder=tmp_path)
    assert output.startswith("The signature, the seals and the replay all hold.")
    assert "issued to   host" in output
    own_key = {"RISTIKLAPPI_SIGNING_KEYS": (tmp_path / "signing.pem").read_text()}
    assert read_settings(own_key, {}).signing_keys


def test_the_reference_is_current_and_has_every_setting_and_error_code():
    page = text_of("docs/reference.md")
    assert page == run(sys.executable, ROOT / "scripts/reference.py"), "Run `make openapi`."
    of_an_app = map(App("<name>").variable, set(App.__struct_fields__) - {"name"})
    for name in [*map(variable, set(Settings.__struct_fields__) - {"named_apps"}), *of_an_app]:
        assert f"| `{name}` |" in page
    for code in (*Code, *Reason):
        assert f"`{code}`" in page


def test_the_apis_page_has_every_cause_of_impossible_cards():
    [guide] = [tag["description"] for tag in SPEC["tags"] if tag["name"] == "rulings"]
    for key in ENGLISH.sentences.keys() - {"refusals.impossible_cards.title"}:
        if key.startswith("refusals.impossible_cards."):
            assert f"`{key.rpartition('.')[2]}`" in guide


def test_the_manual_is_short():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    assert sum(len(page.read_text().split()) for page in pages) <= 18_000


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text()):
        target = page.parent / (name or page.name)
        assert target.exists(), name
        headings = re.findall("(?m)^#+ (.*)", target.read_text().lower()) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
