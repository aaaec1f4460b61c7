"""Who wins a round, what it earns, and why."""

from collections.abc import Mapping

from msgspec import Struct

from service.engine.cards import PACK_POINTS, Rank
from service.engine.rules import Loss, Rules
from service.engine.seats import Team
from service.engine.trick import Tally

MAJORITY = 61
ENOUGH_TO_ESCAPE_LAPPI = 4

_LOSS_TOLD = {
    Loss.PISS_LAPPI: "took a queen and no other point card: a piss lappi",
    Loss.KORTITON_LAPPI: "won no trick: a kortiton lappi",
    Loss.LAPPI: "took {points} card points, fewer than 4: a lappi",
    Loss.PISS_GAME: (
        "took {points} card points but ended dirty, "
        "as no king cleaned the queen from an early trick: a piss game"
    ),
    Loss.HONOURABLE_LOSS: "took {points} card points, less than half: an honourable loss",
}


class TeamResult(Struct, frozen=True):
    card_points: int
    trick_count: int
    dirty: bool
    loss: Loss | None
    game_points_earned: int


class Result(Struct, frozen=True):
    winner: Team | None
    explanation: str
    teams: Mapping[Team, TeamResult]


def award(rules: Rules, teams: Mapping[Team, Tally]) -> Result:
    losses = {team: _loss(teams[team], teams[team.other]) for team in Team}
    winner, earned, verdict = _verdict(rules, teams, losses)
    told = [
        f"{team.spoken} {_LOSS_TOLD[loss].format(points=teams[team].card_points)}."
        for team, loss in losses.items()
        if loss
    ]
    results = {
        team: TeamResult(
            teams[team].card_points,
            teams[team].trick_count,
            teams[team].dirty,
            losses[team],
            game_points_earned=earned if team is winner else 0,
        )
        for team in Team
    }
    return Result(winner, " ".join([*told, verdict]), results)


def _loss(team: Tally, opponents: Tally) -> Loss | None:
    """The first loss that fits."""
    if team.card_points == Rank.QUEEN.points:  # Only a lone queen adds up to 3.
        return Loss.PISS_LAPPI
    if team.trick_count == 0:
        return Loss.KORTITON_LAPPI
    if team.card_points < ENOUGH_TO_ESCAPE_LAPPI:
        return Loss.LAPPI
    if team.dirty:
        return Loss.PISS_GAME
    if team.card_points < PACK_POINTS / 2 and not opponents.dirty:
        return Loss.HONOURABLE_LOSS
    return None


def _verdict(
    rules: Rules, teams: Mapping[Team, Tally], losses: Mapping[Team, Loss | None]
) -> tuple[Team | None, int, str]:
    """A team wins if it has no loss and the other team has one."""
    suffered = [(team, loss) for team, loss in losses.items() if loss]
    if not suffered:
        return None, 0, "Both teams took 60 card points, so the round is drawn."
    if len(suffered) == len(Team):
        return None, 0, "Both teams lost, so nobody wins the round."

    [(loser, loss)] = suffered
    winner = loser.other
    points = teams[winner].card_points
    if points < MAJORITY and not rules.minority_wins:
        short = f"{winner.spoken} took {points} and these rules ask for {MAJORITY}"
        return None, 0, f"{short}, so nobody wins the round."

    bonus = rules.sweep_bonus if points == PACK_POINTS else 0
    earned = rules.payouts[loss] + bonus
    how = "ended clean, so they win" if points < MAJORITY else "win"
    prize = f"{earned} game point{'' if earned == 1 else 's'}"
    sweep = f", {bonus} of them for taking all {PACK_POINTS}" if bonus else ""
    verdict = f"{winner.spoken} {how} with {points} card points and earn {prize}{sweep}."
    return winner, earned, verdict
