"""Provokes every refusal that a player can get from a healthy server with default settings."""

from service.engine import PACK
from tests.support.cases import CASES
from tests.support.client import SEATS, Game, new_key, ok
from tests.support.processes import eventually
from tests.support.rounds import EARLY_TRICKS, stack


def after(api, script, holding="", top="", **rules):
    deck, moves = stack(script, holding, top)
    game = Game.dealt(api, deck, rules=rules)
    for move in moves:
        ok(game.play(game.view()["round"]["turn"], move))
    return game


def of_a_stored_game(api):
    game, key = Game(api, players={"west": {"kind": "invite"}}), new_key()
    yield api.get("/v1/nothing")
    yield Game.existing(api, "0" * 32, {}).get("", "token")
    yield from (game.get("", who) for who in (None, "junk"))
    yield from (game.deal("spectator"), game.deal("north", deck=PACK), game.deal())
    yield from (game.play("host", "AS"), game.play("north", "AS"))
    yield from (game.resign("spectator"), game.resign("north", team="east_west"))
    yield from (game.rematch("spectator"), game.rematch())
    yield from (game.claim("west", "host"), game.claim("east", game.invites["west"]))
    yield from (game.hand_over("east", "bot", "north"), game.ask("DELETE", "", "north"))
    ok(game.claim("west"))
    yield game.claim("west")
    ok(game.deal(key=key, deck=PACK))
    yield from (game.deal(key=key), game.deal(), game.deal(expected_version=1))
    yield from (game.get("/rounds/2"), game.get("/events", after=99))
    yield from (game.play("east", "AH"), game.play("north", "AH"))
    ok(game.resign())
    yield game.deal()


def of_an_option(api):
    game = Game.dealt(api)
    yield from (game.get("/hint"), game.get("/rounds/1/review"), game.come_back("east", "north"))
    ok(game.resign())
    rematch = Game.existing(api, ok(game.rematch())["game"]["rematch_id"], game.tokens)
    rematch.ask("DELETE", "", "host")
    yield from (game.rematch(), api.post("/v1/games", json={"notify": ["trick_won"]}))
    game = Game(api, unaided=True)
    yield from (game.get("/hint", "north"), game.hand_over("north", "bot", "north"))
    yield api.post("/v1/rulings/award", json={"teams": {"east_west": {"cards": []}}})
    case = CASES["sixty_all_is_drawn"]
    sealed = {"deck": case["deck"], "moves": case["moves"], "seal": "0" * 64, "salt": "salt"}
    record = {"format": 1, "ruleset": case["ruleset"], "first_dealer": case["dealer"]}
    yield api.post("/v1/rulings/record", json=record | {"rounds": [sealed]})
    game = Game(api, seats_may=[])
    yield from (game.deal("north"), game.resign("north"), game.rematch("north"))
    yield game.hand_over("north", "bot", "north", level="easy")
    yield game.get("/stream", None, access_token=game.tokens["north"])
    game = Game.dealt(api, seed="duplicate", turn_seconds=1, away_after=1)
    eventually(lambda: game.view()["players"]["north"]["away"])
    yield game.get("/hint", "north")
    ok(game.resign())
    yield game.get("/rounds/1/review")


def of_a_host(api):
    game = Game(api, players={"west": {"kind": "bot"}})
    yield from (game.pause("north"), game.end("void", "north"), game.replace_token("host", "north"))
    yield from (game.replace_token("west"), api.get("/v1/games"))
    ok(game.pause())
    yield game.deal()
    ok(game.end("void"))
    yield game.deal()
    yield api.post("/v1/rulings/record", json=ok(game.get("/record")) | {"ending": "played"})


def of_a_move(api):
    for game in (
        after(api, "KKK", holding="K"),
        after(api, "6234 6234 6234", holding="6"),
        after(api, "2KKK *K"),
        after(api, "*2345 *3456 *4567 *5678 *6789 *7892 *8923"),
        after(api, EARLY_TRICKS),
        after(api, "", stock_play="never"),
    ):
        seat = game.view()["round"]["turn"]
        listed = game.get("/legal-moves", seat)
        yield listed
        yield from (game.play(seat, each["move"]) for each in listed.json()["refused"])


def of_a_ruling(api):
    def position(script, hand=None):
        plays = [{"card": card.lstrip("*"), "from_stock": "*" in card} for card in script.split()]
        body = {"dealer": SEATS[-1], "plays": plays, "hand": hand and hand.split()}
        return api.post("/v1/rulings/position", json=body)

    def award(ours, theirs=None, **rules):
        teams = {"north_south": ours, "east_west": theirs or {}}
        return api.post("/v1/rulings/award", json={"teams": teams, "rules": rules})

    def record(change):
        case = CASES["sixty_all_is_drawn"]
        rounds = [{"deck": case["deck"], "moves": change(case["moves"])}]
        body = {"format": 1, "ruleset": case["ruleset"], "first_dealer": case["dealer"]}
        return api.post("/v1/rulings/record", json=body | {"rounds": rounds})

    turned_up = "2S KS KH KD *KC"
    yield from (position("2S 2S"), position("2S", "3S 3S"), position("2S", "3S"))
    yield from (position(turned_up, "3S 4S 5S 6S 7S 8S"), position(f"{turned_up} 3S KC"))
    yield from (award({}), award({"cards": ["6"] * 5}), award({"cards": []}, {"cards": ["A"]}))
    yield award({"cards": [], "trick_count": 1}, {"trick_count": 1})
    yield award({"cards": ["A"], "trick_count": 0})
    dirty = {"cards": [], "trick_count": 1, "dirty": True}
    yield from (award(dirty), award(dirty, cleaning=False))
    yield from (record(lambda moves: moves[:-1]), record(lambda moves: [*moves, "AS"]))


def every_refusal(api):
    """Returns the refusals, and the lists of legal moves, which hold refusals too."""
    kinds = (of_a_stored_game, of_an_option, of_a_host, of_a_move, of_a_ruling)
    return [refusal for kind in kinds for refusal in kind(api)]
