"""Defines the answers that say how rounds have ended, and what the score is."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Self

from msgspec import Struct

from service import engine
from service.engine import Loss, Rules, Team
from service.schemas.answers.fields import GameEnding, Winner, about, by_team
from service.schemas.answers.table import Tally
from service.sitting.state import Sitting
from service.words import Language

RoundWinner = Annotated[Team | None, about("Null if nobody won the round.")]
Explanation = Annotated[
    str,
    about(
        "Why, in words that can be shown as they are.",
        "Both teams took 60 card points, so the round is drawn.",
    ),
]
Verdict = Annotated[
    str,
    about(
        "Why, as a code: `majority`, `clean_minority`, `too_few_points` (clean against dirty, "
        "but the rules ask for 61), `draw` or `both_lost`. Later releases may add verdicts.",
        "draw",
    ),
]


class TeamResult(Tally):
    """Says how a round ended for a team."""

    loss: Loss | None
    game_points_earned: int

    @classmethod
    def of(cls, team: engine.TeamResult) -> Self:
        return cls(
            team.card_points, team.trick_count, team.dirty, team.loss, team.game_points_earned
        )


class TeamResults(Struct):
    """Says how a round ended for each team."""

    north_south: TeamResult
    east_west: TeamResult


class Result(Struct):
    """Says who won a round, what that earned, and why."""

    winner: RoundWinner
    explanation: Explanation
    teams: TeamResults
    verdict: Verdict

    @classmethod
    def of(cls, result: engine.Result, rules: Rules, language: Language) -> Self:
        teams = TeamResults(*map(TeamResult.of, by_team(result.teams)))
        return cls(result.winner, result.explain(rules, language), teams, result.verdict)


class GamePoints(Struct):
    """Gives the score of the game."""

    north_south: int
    east_west: int

    @classmethod
    def of(cls, points: Mapping[Team, int]) -> Self:
        return cls(*by_team(points))

    @classmethod
    def at_start(cls, sitting: Sitting) -> Self:
        return cls.of(sitting.starting_points or dict.fromkeys(Team, 0))


class Awards(Struct):
    """Gives the score, and the result of each finished round."""

    finished: bool
    winner: Winner
    resigned_by: Team | None
    game_points: GamePoints
    rounds: Sequence[Result]
    ending: GameEnding

    @classmethod
    def of(
        cls, game: engine.Game, results: Iterable[engine.Result | None], language: Language
    ) -> Self:
        return cls(
            finished=game.is_finished,
            winner=game.winner,
            resigned_by=game.resigned_by,
            game_points=GamePoints.of(game.game_points),
            rounds=[Result.of(result, game.rules, language) for result in results if result],
            ending=game.ending,
        )
