import ast
import re
from string import Formatter

import pytest

from service.bots import Contrast
from service.engine import PACK, RULESETS, Loss, Rank, Reason, Seat, Team, Verdict
from service.errors import Code
from service.routes.http.statuses import DEVELOPERS_TITLES, STATUSES
from service.words import ENGLISH, LANGUAGES, Mood
from tests.support.processes import ROOT
from tests.support.words import english_in

every_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)

VALUES = {
    **dict.fromkeys(("seat", "turn", "invited"), tuple(Seat)),
    "team": tuple(Team),
    "card": PACK,
    "rival": ("stock", *PACK),
    **dict.fromkeys(("mood", "rival_mood"), tuple(Mood)),
    "is_own": (True, False),
    "rank": tuple(Rank),
    "seats": [list(Seat)],
    "cards": [list(PACK[:2])],
    "ranks": [list(Rank)],
}


def facts_in(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def renderings(language, key):
    """With every value that each fact can have. A fact that VALUES lacks is a number."""
    names = facts_in(language.sentences[key])
    values = {name: VALUES.get(name, (0, 1, 2)) for name in names}
    if key.startswith(("deeds.", "stakes.", "otherwise.", "instead.")):
        values["card"] = tuple(Rank)
    if key.endswith(".keeps_every_rank"):
        values["rival"] = PACK
    for index in range(len(PACK)):
        yield language.say(key, **{name: each[index % len(each)] for name, each in values.items()})


@every_language
def test_each_catalogue_has_every_sentence_with_the_same_facts(language):
    def facts(each):
        return {key: facts_in(sentence) for key, sentence in each.sentences.items()}

    assert facts(language) == facts(ENGLISH)


@every_language
def test_every_sentence_can_be_said_of_every_card_seat_and_team(language):
    for key in language.sentences:
        assert not any(re.search(r"[{}]|None", said) for said in renderings(language, key))


def test_nothing_in_the_finnish_catalogue_is_left_in_english():
    finnish = LANGUAGES["fi"]
    for key in finnish.sentences:
        assert {word for said in renderings(finnish, key) for word in english_in(said)} == set()


def test_the_finnish_has_the_games_own_words():
    text = " ".join(LANGUAGES["fi"].sentences.values())
    for word in ("tikki", "pakka", "ajaa", "likai", "puhdas", "kunniallinen tappio", "kusipeli"):
        assert word in text


@every_language
def test_every_form_and_verb_is_used(language):
    words = [word for form in language.forms.values() for word in form.values()]
    used = re.findall(r":(\w+)}", " ".join([*language.sentences.values(), *words]))
    assert set(language.forms) == set(used)


def test_everything_that_a_player_is_told_of_has_its_sentence():
    for_players = {
        code for code, status in STATUSES.items() if status in (401, 403, 404, 409, 429, 503)
    }
    assert for_players == set(STATUSES) - set(DEVELOPERS_TITLES)
    assert set(ENGLISH.sentences) >= {
        *(f"refusals.{code}.title" for code in for_players),
        *(f"rulesets.{name}" for name in RULESETS),
        *(f"losses.{loss}" for loss in Loss),
        *(f"verdicts.{verdict}" for verdict in Verdict),
        *(f"{group}.{contrast}" for group in ("otherwise", "instead") for contrast in Contrast),
    }


def calls_of(name):
    for path in ROOT.glob("service/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == name:
                yield node


def code_in(node):
    enum, _, member = ast.unparse(node).partition(".")
    return {"Code": Code, "Reason": Reason}[enum][member] if enum in ("Code", "Reason") else None


def test_the_source_words_no_refusal_for_players_by_itself():
    codes = {code_in(call.args[0]) for call in calls_of("Refusal")}
    assert codes - {None} <= set(DEVELOPERS_TITLES)


def test_each_refusal_in_the_source_gives_its_sentence_the_facts_that_it_needs():
    checked = 0
    for call in calls_of("Refusal.of"):
        code, cause = code_in(call.args[0]), [*call.args[1:], ast.Constant("detail")][0]
        if code and isinstance(cause, ast.Constant):
            sentence = ENGLISH.sentences[f"refusals.{code}.{cause.value}"]
            assert facts_in(sentence) <= {keyword.arg for keyword in call.keywords}
            checked += 1
    assert checked > 30
