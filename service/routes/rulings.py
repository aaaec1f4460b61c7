"""Rulings without a stored game. None of them needs Redis."""

from typing import Any

import gevent
from flask import Blueprint

from service.engine.award import Result, award
from service.engine.game import Game
from service.engine.position import Position
from service.engine.record import RecordedRound, replay
from service.engine.refusal import Reason
from service.engine.rules import RULESETS
from service.engine.seats import Team
from service.engine.takings import Pile, ranks_of, tally_piles
from service.engine.trick import winning_index
from service.referee import views
from service.referee.views import View
from service.routes.http.operation import Access, Operation
from service.routes.rounds import AGAINST_A_MOVE
from service.schemas import rulings, table
from service.schemas.rules import Rulesets, chosen_rules

blueprint = Blueprint("rulings", __name__, url_prefix="/v1")


@blueprint.get("/rulesets")
@Operation(Rulesets, Access.OPEN)
def list_rulesets() -> View:
    """List the rulesets

    Each with all its options.
    """
    return {"rulesets": [{"name": name, **each._asdict()} for name, each in RULESETS.items()]}


@blueprint.post("/rulings/trick")
@Operation(
    rulings.TrickRuling,
    Access.OPEN,
    body=rulings.TrickQuestion(),
    refusals=[Reason.IMPOSSIBLE_CARDS],
)
def rule_on_trick(body: dict[str, Any]) -> View:
    """Rule on a trick

    The last card of the rank that was led wins. Suits never matter, so bare ranks will do.
    """
    ranks = ranks_of(body["cards"])
    return {"winning_index": winning_index(ranks), "card_points": sum(r.points for r in ranks)}


@blueprint.post("/rulings/position")
@Operation(
    rulings.PositionRuling,
    Access.OPEN,
    body=rulings.PositionQuestion(),
    refusals=[Reason.IMPOSSIBLE_CARDS, *AGAINST_A_MOVE],
)
def rule_on_position(body: dict[str, Any]) -> View:
    """Rule on a position

    Judges every play of a round so far. With the hand of the seat to play, it lists that seat's
    moves. A refusal of a play has its `play_index`.
    """
    plays = [(play["card"], play.get("from_stock", False)) for play in body["plays"]]
    position = Position.after(chosen_rules(body), body["dealer"], plays)
    if "hand" in body:
        position.check_hand(body["hand"])
    return views.position(position.table, body.get("hand"))


@blueprint.post("/rulings/award")
@Operation(
    table.Result, Access.OPEN, body=rulings.AwardQuestion(), refusals=[Reason.IMPOSSIBLE_CARDS]
)
def rule_on_award(body: dict[str, Any]) -> Result:
    """Rule on a round's award

    From the cards that the teams took, as they lie on a real table.
    """
    rules = chosen_rules(body)
    piles = {team: Pile(**body["teams"].get(team, {})) for team in Team}
    return award(rules, tally_piles(rules, piles))


@blueprint.post("/rulings/record")
@Operation(
    table.Awards,
    Access.RATIONED,
    body=rulings.RecordQuestion(),
    refusals=[
        Reason.IMPOSSIBLE_CARDS,
        Reason.CARD_NOT_IN_HAND,
        Reason.ROUND_IN_PROGRESS,
        Reason.GAME_FINISHED,
        *AGAINST_A_MOVE,
    ],
)
def rule_on_record(body: dict[str, Any]) -> View:
    """Rule on a record

    Replays every move. A refusal has the `round` and `move_index` at fault. The body may be up to
    1 MiB, with up to 200 rounds.
    """
    game = start = Game.new(chosen_rules(body), body["first_dealer"])
    results = []
    for game in replay(start, [RecordedRound(**round) for round in body["rounds"]]):
        results.append(game.result)
        gevent.sleep(0.001)  # The worker's other requests get their turn.
    if "resigned_by" in body:
        game = game.resign(body["resigned_by"])
    return views.awards(game, results)
