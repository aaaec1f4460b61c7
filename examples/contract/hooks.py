"""Gives Schemathesis real games and tokens, so that it gets past the 401s and 404s."""

import os
import re

import requests
import schemathesis

PLACEHOLDER = "Bearer to-be-chosen"
# To have the list of games tested, give a named app's key.
API_KEY = {"X-API-Key": os.environ["API_KEY"]} if "API_KEY" in os.environ else {}

secrets_of = {}  # This holds each game's tokens and invites, by the game's id.


@schemathesis.auth(retry_on=[]).apply_to(path_regex="^/v1/games/")
class TokenOfTheGame:
    """Sets a placeholder for the token, as the right one is known only just before the call."""

    def get(self, case, context):
        return PLACEHOLDER

    def set(self, case, data, context):
        case.headers["Authorization"] = data


@schemathesis.auth(retry_on=[]).apply_to(operation_id="list_games")
class KeyOfTheApp:
    def get(self, case, context):
        return API_KEY

    def set(self, case, data, context):
        case.headers.update(data)


@schemathesis.hook
def before_load_schema(context, raw_schema):
    """Marks a create's key as a UUID, as the coverage phase finds none from its pattern alone.

    The spec leaves the format out because openapi-python-client cannot send a header that has it.
    """
    [key] = raw_schema["paths"]["/v1/games"]["post"]["parameters"]
    key["schema"]["format"] = "uuid"


@schemathesis.hook
def filter_case(context, case):
    """Drops the cases that depend on a rule which the schemas do not state.

    The schemas leave those rules out because code generators could not read them.
    """
    body = case.body if isinstance(case.body, dict) else {}
    players = body.get("players") if isinstance(body.get("players"), dict) else {}
    for player in (body, *players.values()):
        if isinstance(player, dict) and player.get("level") and player.get("kind") != "bot":
            return False
        name = isinstance(player, dict) and player.get("name")
        if name and isinstance(name, str) and not re.search("[!-~]", name):
            return False  # The service refuses a name of which nothing can be seen.
    if breaks_a_rule_between_fields(body):
        return False
    is_meant_to_fail = case.meta.generation.mode.name == "NEGATIVE"
    parameters = [*(case.query or {}).values(), *(case.headers or {}).values()]
    # The service takes these ways of writing nothing, though its schemas do not.
    says_nothing = case.body is None or has_empty_part(case.body) or any(map(is_blank, parameters))
    return not (is_meant_to_fail and says_nothing)


def has_empty_part(value):
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value in ([], {}) or any(map(has_empty_part, parts))


def is_blank(parameter):
    return (
        any(map(is_blank, parameter)) if isinstance(parameter, list) else not str(parameter).strip()
    )


def breaks_a_rule_between_fields(body):
    score = body.get("game_points") if isinstance(body.get("game_points"), dict) else {}
    rules = body.get("rules") if isinstance(body.get("rules"), dict) else {}
    target = rules["target"] if isinstance(rules.get("target"), int | float) else 7
    rounds = body.get("rounds") if isinstance(body.get("rounds"), list) else []
    return (
        (body.get("away_after") and not body.get("turn_seconds"))
        or (body.get("bank_seconds") and not body.get("turn_seconds"))
        or (body.get("after_round") and (body.get("winner") or body.get("ending") != "time"))
        or (body.get("ending") == "void" and body.get("winner") and not rounds)
        or (body.get("unaided") and isinstance(body.get("seed"), str) and len(body["seed"]) < 32)
        or (body.get("deck") and (body.get("hands") or body.get("stock")))
        or any(isinstance(points, int | float) and points >= target for points in score.values())
        or any(
            isinstance(each, dict) and each.get("seal") and not each.get("salt") for each in rounds
        )
    )


@schemathesis.hook
def before_call(context, case, kwargs):
    """Replaces the placeholder with a real game's id and a token that fits the operation."""
    if case.meta.phase.name == "examples" and operation_of(case) == "deal":
        case.body.pop("deck", None)  # This phase joins every field's example, and is not filtered.
    if case.headers.get("Authorization") == PLACEHOLDER:
        is_linked = case.meta.phase.name == "stateful" and case.path_parameters["id"] in secrets_of
        if not is_linked:
            case.path_parameters["id"] = game_ready_for(case)
        case.headers["Authorization"] = f"Bearer {token_for(case)}"
        if operation_of(case) == "play":
            name_the_version(case)
    elif operation_of(case) == "create_game":
        case.headers.update(API_KEY)


@schemathesis.hook
def after_call(context, case, response):
    """Remembers the secrets that an answer hands out, for the calls that follow."""
    if response.status_code not in (200, 201) or case.method.upper() not in ("POST", "PUT"):
        return
    answer = response.json()
    match operation_of(case):
        case "create_game":
            remember(answer)
        case "rematch":
            secrets_of[answer["game"]["rematch_id"]] = dict(secrets_of[answer["game"]["id"]])
        case "replace_token":
            secrets_of[answer["game"]["id"]][case.path_parameters["role"]] = answer["token"]
        case "claim_seat" | "hand_over_seat":
            secret = answer["token"] or answer["invite"] or "a-bot-has-none"
            secrets_of[answer["game"]["id"]][case.path_parameters["seat"]] = secret


def game_ready_for(case):
    """Creates a game in a state in which the case's operation can succeed, and returns its id."""
    operation, seat = operation_of(case), case.path_parameters.get("seat")
    is_claim = operation == "claim_seat" and seat in ("north", "east", "south", "west")
    players = {seat: {"kind": "invite"}} if is_claim else {}
    game_id = remember(call(case, "POST", "", API_KEY, json={"players": players}))
    if not is_claim and operation != "deal":
        call(case, "POST", f"/{game_id}/rounds", as_host(game_id))
    if operation in ("rematch", "get_review", "get_certificate"):
        call(case, "POST", f"/{game_id}/resignation", as_host(game_id), json={"team": "east_west"})
    return game_id


def token_for(case):
    game_id = case.path_parameters["id"]
    role = "host"
    match operation_of(case):
        case "play" | "get_hint":
            round = call(case, "GET", f"/{game_id}", as_host(game_id)).get("round")
            role = (round and round["turn"]) or "north"
        case "claim_seat" | "return_to_seat":
            role = str(case.path_parameters["seat"])
        case "resign" if not (isinstance(case.body, dict) and case.body.get("team")):
            role = "north"  # The host would have to name a team.
    return secrets_of[game_id].get(role, "none-is-known")


def name_the_version(case):
    """Completes a play for a game with a clock, which requires the version that was seen."""
    game_id = case.path_parameters["id"]
    if isinstance(case.body, dict) and case.body.get("expected_version") is None:
        game = call(case, "GET", f"/{game_id}", as_host(game_id))
        if game.get("turn_seconds"):
            case.body["expected_version"] = game["version"]


def remember(created):
    secrets_of[created["game"]["id"]] = created["tokens"] | created["invites"]
    return created["game"]["id"]


def as_host(game_id):
    return {"Authorization": f"Bearer {secrets_of[game_id]['host']}"}


def call(case, method, path, headers, **options):
    url = f"{case.operation.base_url.rstrip('/')}/v1/games{path}"
    return requests.request(method, url, headers=headers, timeout=10, **options).json()


def operation_of(case):
    return case.operation.definition.raw["operationId"]
