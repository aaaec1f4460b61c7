"""Rulings without a stored game. None of them needs Redis."""

from typing import Any

from flask import Blueprint

from service.engine import (
    Game,
    Pile,
    Position,
    Reason,
    RecordedRound,
    Refusal,
    Table,
    Team,
    award_round,
    in_order,
    ranks_of,
    replay,
    tally_piles,
)
from service.fairness import let_others_in
from service.routes.http.context import language
from service.routes.http.operation import Access, Operation
from service.routes.rounds import AGAINST_A_MOVE
from service.schemas.answers.advice import HintRuling
from service.schemas.answers.results import Awards, Result
from service.schemas.answers.rules import Rulesets
from service.schemas.answers.rulings import PositionRuling, TrickRuling
from service.schemas.requests.rules import chosen_rules, recorded_rules
from service.schemas.requests.rulings import (
    AwardQuestion,
    HintQuestion,
    PositionQuestion,
    RecordQuestion,
    TrickQuestion,
)

blueprint = Blueprint("rulings", __name__, url_prefix="/v1")


@blueprint.get("/rulesets")
@Operation(Rulesets, Access.OPEN)
def list_rulesets() -> Rulesets:
    """List the rulesets

    Each with all its options.
    """
    return Rulesets.of(language())


@blueprint.post("/rulings/trick")
@Operation(
    TrickRuling,
    Access.OPEN,
    body=TrickQuestion(),
    refusals=[Reason.IMPOSSIBLE_CARDS],
)
def rule_on_trick(body: dict[str, Any]) -> TrickRuling:
    """Rule on a trick

    The last card of the rank that was led wins. Suits never matter, so bare ranks will do.
    """
    return TrickRuling.of(ranks_of(body["cards"]))


@blueprint.post("/rulings/position")
@Operation(
    PositionRuling,
    Access.OPEN,
    body=PositionQuestion(),
    refusals=[Reason.IMPOSSIBLE_CARDS, *AGAINST_A_MOVE],
)
def rule_on_position(body: dict[str, Any]) -> PositionRuling:
    """Rule on a position

    Judges every play of a round so far. With the hand of the seat to play, it lists that seat's
    moves. A refusal of a play has its `play_index`.
    """
    return PositionRuling.of(_table_in(body), body.get("hand"), language())


@blueprint.post("/rulings/hint")
@Operation(
    HintRuling,
    Access.OPEN,
    body=HintQuestion(),
    refusals=[Reason.IMPOSSIBLE_CARDS, *AGAINST_A_MOVE],
)
def rule_on_hint(body: dict[str, Any]) -> HintRuling:
    """Get a hint for a position

    The same as a stored game gives to the seat that has this hand.
    """
    table = _table_in(body)
    if table.is_over:
        raise Refusal.of(Reason.NO_ROUND_IN_PROGRESS, "too_many_plays")
    return HintRuling.of(table, in_order(body["hand"]))


@blueprint.post("/rulings/award")
@Operation(Result, Access.OPEN, body=AwardQuestion(), refusals=[Reason.IMPOSSIBLE_CARDS])
def rule_on_award(body: dict[str, Any]) -> Result:
    """Rule on a round's award

    From the cards that the teams took, as they lie on a real table.
    """
    rules = chosen_rules(body)
    piles = {team: Pile(**body["teams"].get(team, {})) for team in Team}
    return Result.of(award_round(rules, tally_piles(rules, piles)), rules, language())


@blueprint.post("/rulings/record")
@Operation(
    Awards,
    Access.RATIONED,
    body=RecordQuestion(),
    refusals=[
        Reason.IMPOSSIBLE_CARDS,
        Reason.CARD_NOT_IN_HAND,
        Reason.ROUND_IN_PROGRESS,
        Reason.GAME_FINISHED,
        *AGAINST_A_MOVE,
    ],
)
def rule_on_record(body: dict[str, Any]) -> Awards:
    """Rule on a record

    Replays every move. A refusal has the `round` and `move_index` at fault. The body may be up to
    1 MiB, with up to 200 rounds.
    """
    game = start = Game.new(recorded_rules(body), body["first_dealer"])
    results = []
    for game in replay(start, [RecordedRound(**round) for round in body["rounds"]]):
        results.append(game.result)
        let_others_in()
    if "resigned_by" in body:
        game = game.resign(body["resigned_by"])
    return Awards.of(game, results, language())


def _table_in(body: dict[str, Any]) -> Table:
    plays = [(play["card"], play.get("from_stock", False)) for play in body["plays"]]
    position = Position.after(chosen_rules(body), body["dealer"], plays)
    if "hand" in body:
        position.check_hand(body["hand"])
    return position.table
