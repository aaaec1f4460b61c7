"""Serves rulings on cards that the request describes. None of them needs a stored game or Redis."""

from typing import Any

from flask import Blueprint

from service.bots.hints import hint_for
from service.engine import (
    Count,
    Game,
    Pile,
    Position,
    Reason,
    Seat,
    Table,
    Team,
    award_round,
    ranks_of,
    replay,
    score_sheet,
    tally_piles,
)
from service.engine.record import ended
from service.errors import Code
from service.referee.stored.decoding import ROUNDS_IN_A_STEP
from service.routes.http.context import language
from service.routes.http.operation import Access, Operation
from service.routes.rounds import AGAINST_A_MOVE
from service.runtime.pacing import in_steps, let_others_in
from service.schemas.answers.advice import HintRuling
from service.schemas.answers.results import Awards, Result
from service.schemas.answers.rules import Rulesets
from service.schemas.answers.rulings import PositionRuling, TrickRuling
from service.schemas.answers.sheet import Sheet
from service.schemas.requests.rules import chosen_rules, starting_points
from service.schemas.requests.rulings import (
    AwardQuestion,
    HintQuestion,
    PositionQuestion,
    RecordQuestion,
    SheetQuestion,
    TrickQuestion,
)
from service.sitting.seals import check_seal

blueprint = Blueprint("rulings", __name__, url_prefix="/v1")


@blueprint.get("/rulesets")
@Operation(Rulesets, Access.OPEN)
def list_rulesets() -> Rulesets:
    """List the rulesets

    Each ruleset comes with all its options.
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

    The last card of the rank that was led wins. Suits never matter, so bare ranks will do. With
    fewer than four cards, the answer is the card that holds the trick so far.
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

    Every play of the round so far is judged. Given the hand of the seat to play, the answer lists
    that seat's moves. A refusal of a play has its `play_index`.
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

    The hint is the one that a stored game would give to the seat that has this hand.
    """
    table = _table_in(body)
    let_others_in()
    return HintRuling.of(hint_for(table, body["hand"]), language())


@blueprint.post("/rulings/award")
@Operation(Result, Access.OPEN, body=AwardQuestion(), refusals=[Reason.IMPOSSIBLE_CARDS])
def rule_on_award(body: dict[str, Any]) -> Result:
    """Rule on a round's award

    The award is worked out from the cards that the teams took, as they lie on a real table.
    """
    rules = chosen_rules(body)
    piles = {team: Pile(**body["teams"].get(team, {})) for team in Team}
    return Result.of(award_round(rules, tally_piles(rules, piles)), rules, language())


@blueprint.post("/rulings/sheet")
@Operation(
    Sheet,
    Access.OPEN,
    body=SheetQuestion(),
    refusals=[Reason.IMPOSSIBLE_CARDS, Reason.GAME_FINISHED],
)
def rule_on_sheet(body: dict[str, Any]) -> Sheet:
    """Keep a score sheet

    This is for people who play with real cards, and count their card points after each round.
    Nothing is stored, so a typo is mended by asking again. A refusal has the `round` at fault.
    """
    # The dealer makes no difference to a score.
    game = Game.new(chosen_rules(body), Seat.NORTH, starting_points(body))
    rounds = (
        {Team(team): Count(**count) for team, count in round.items()}
        for round in in_steps(body["rounds"], ROUNDS_IN_A_STEP)
    )
    return Sheet.of(game, score_sheet(game, rounds), language())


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
        Reason.WRONG_ENDING,
        Code.BROKEN_SEAL,
        *AGAINST_A_MOVE,
    ],
)
def rule_on_record(body: dict[str, Any]) -> Awards:
    """Rule on a record

    Every move is replayed, and each seal that is given is checked. A refusal has the `round` and
    `move_index` at fault. The body may be up to 1 MiB, with up to 200 rounds.
    """
    game = start = Game.new(chosen_rules(body), body["first_dealer"], starting_points(body))
    results = []
    for game in replay(start, body["rounds"]):
        check_seal(body["rounds"][game.round_number - 1], game.round_number)
        results.append(game.result)
        let_others_in()
    game = ended(game, body.get("resigned_by"), body.get("ending"), body.get("winner"))
    return Awards.of(game, results, language())


def _table_in(body: dict[str, Any]) -> Table:
    """Returns the table after the body's plays, and refuses a hand that does not fit it."""
    plays = [(play["card"], play.get("from_stock", False)) for play in body["plays"]]
    position = Position.after(chosen_rules(body), body["dealer"], plays)
    if "hand" in body:
        position.check_hand(body["hand"])
    return position.table
