"""Decides who wins a round and what that earns, and explains why."""

from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from service.engine.cards import PACK_POINTS, Rank
from service.engine.frozen import FrozenDict
from service.engine.rules import Loss, Rules
from service.engine.seats import Team
from service.engine.trick import Tally
from service.words import ENGLISH, Language

MAJORITY = 61
ENOUGH_TO_ESCAPE_LAPPI = 4


class Verdict(StrEnum):
    """Says in one word why a round was won, or why nobody won it."""

    MAJORITY = auto()
    CLEAN_MINORITY = auto()
    # A clean team faced a dirty one, but lacked the majority that the rules ask for.
    TOO_FEW_POINTS = auto()
    DRAW = auto()
    BOTH_LOST = auto()


class TeamResult(Struct, frozen=True):
    card_points: int
    trick_count: int
    dirty: bool
    loss: Loss | None
    game_points_earned: int


class Result(Struct, frozen=True):
    """Says how a round ended. The verdict and the explanation follow from its figures."""

    winner: Team | None
    explanation: str  # This text is in English. `explain` gives it in any language.
    teams: Mapping[Team, TeamResult]

    @property
    def verdict(self) -> Verdict:
        if self.winner:
            has_majority = self.teams[self.winner].card_points >= MAJORITY
            return Verdict.MAJORITY if has_majority else Verdict.CLEAN_MINORITY
        return (Verdict.BOTH_LOST, Verdict.TOO_FEW_POINTS, Verdict.DRAW)[len(self._contenders)]

    @property
    def _contenders(self) -> list[Team]:
        """Returns the teams that ended clean and escaped a lappi."""
        return [team for team in Team if self.teams[team].loss in (None, Loss.HONOURABLE_LOSS)]

    def explain(self, rules: Rules, language: Language) -> str:
        """Returns a sentence for each team's loss, and one for the verdict."""
        sentences = [
            language.say(f"losses.{result.loss}", team=team, points=result.card_points)
            for team, result in self.teams.items()
            if result.loss
        ]
        team = self.winner or next(iter(self._contenders), Team.NORTH_SOUTH)
        points, earned = self.teams[team].card_points, self.teams[team].game_points_earned
        bonus = _bonus(rules, points) if self.winner else 0
        key = "verdicts.sweep" if bonus else f"verdicts.{self.verdict}"
        if self.teams[team].loss is Loss.HONOURABLE_LOSS:  # Its points have been told already.
            key = "verdicts.neither_qualifies"
        sentences.append(language.say(key, team=team, points=points, earned=earned, bonus=bonus))
        return " ".join(sentences)


def award(rules: Rules, teams: Mapping[Team, Tally]) -> Result:
    """Returns the result of a round in which the teams took these tallies."""
    losses = {team: _loss(rules, teams[team], teams[team.other]) for team in Team}
    winner, earned = _win(rules, teams, losses)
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
    result = Result(winner, "", FrozenDict(results))
    return replace(result, explanation=result.explain(rules, ENGLISH))


def _loss(rules: Rules, team: Tally, opponents: Tally) -> Loss | None:
    """Returns the worst kind of loss that the team has suffered, if any."""
    if team.card_points == Rank.QUEEN.points:  # Only a lone queen adds up to 3.
        return Loss.PISS_LAPPI
    if team.trick_count == 0:
        return Loss.KORTITON_LAPPI
    if team.card_points < ENOUGH_TO_ESCAPE_LAPPI:
        return Loss.LAPPI
    if team.dirty:
        return Loss.PISS_GAME
    if team.card_points < PACK_POINTS / 2 and not (rules.minority_wins and opponents.dirty):
        return Loss.HONOURABLE_LOSS
    return None


def _win(
    rules: Rules, teams: Mapping[Team, Tally], losses: Mapping[Team, Loss | None]
) -> tuple[Team | None, int]:
    """Returns the winner and its game points. A team wins if only the other team has a loss."""
    for team in Team:
        points, their_loss = teams[team].card_points, losses[team.other]
        if their_loss and not losses[team] and (rules.minority_wins or points >= MAJORITY):
            return team, rules.payouts[their_loss] + _bonus(rules, points)
    return None, 0


def _bonus(rules: Rules, card_points: int) -> int:
    return rules.sweep_bonus if card_points == PACK_POINTS else 0
