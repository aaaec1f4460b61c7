"""Defines a game, in which rounds follow one another until a team reaches the target."""

from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from service.engine.award import Result, award
from service.engine.cards import Cards, Move
from service.engine.frozen import FrozenDict
from service.engine.refusal import Reason, Refusal
from service.engine.round import Round, Step
from service.engine.rules import Rules
from service.engine.seats import Seat, Team
from service.engine.trick import Tally

MAX_ROUNDS = 200


class Phase(StrEnum):
    AWAITING_DEAL = auto()
    PLAYING = auto()
    FINISHED = auto()


class Ending(StrEnum):
    """Says how a game ended. All but the first two are the host's to call."""

    PLAYED = auto()
    RESIGNED = auto()
    TIME = auto()
    NO_SHOW = auto()
    FORFEIT = auto()
    VOID = auto()


HOST_ENDINGS = (Ending.TIME, Ending.NO_SHOW, Ending.FORFEIT, Ending.VOID)


class Game(Struct, frozen=True):
    """Holds a game's rules, score and latest round. Each change returns a new game."""

    rules: Rules
    next_dealer: Seat
    game_points: Mapping[Team, int]
    round_number: int = 0
    round: Round | None = None  # The latest round is kept until the next deal.
    result: Result | None = None  # The latest round has a result once it is over.
    winner: Team | None = None
    resigned_by: Team | None = None
    host_ending: Ending | None = None  # A game that the host has ended may have no winner.

    @classmethod
    def new(
        cls, rules: Rules, first_dealer: Seat, game_points: Mapping[Team, int] | None = None
    ) -> "Game":
        """Starts a game at 0 to 0, or at the given score, in which no team may yet have won."""
        if not isinstance(rules, Rules):
            raise TypeError(f"Give rules, such as RULESETS[name].rules, and not {rules!r}.")
        given = {Team(team): points for team, points in (game_points or {}).items()}
        if not all(0 <= points < rules.target for points in given.values()):
            raise ValueError(f"A score to start from must be from 0 to {rules.target - 1}.")
        return cls(rules, Seat(first_dealer), FrozenDict(dict.fromkeys(Team, 0) | given))

    @property
    def is_finished(self) -> bool:
        return bool(self.winner or self.host_ending)

    @property
    def ending(self) -> Ending | None:
        if self.host_ending or not self.winner:
            return self.host_ending
        return Ending.RESIGNED if self.resigned_by else Ending.PLAYED

    @property
    def team_ahead(self) -> Team | None:
        """Returns the team with more game points, or None in a tie."""
        points = self.game_points
        return next((team for team in Team if points[team] > points[team.other]), None)

    @property
    def round_in_play(self) -> Round | None:
        return None if self.result or self.is_finished else self.round

    @property
    def turn(self) -> Seat | None:
        round = self.round_in_play
        return round.table.turn if round else None

    @property
    def phase(self) -> Phase:
        if self.is_finished:
            return Phase.FINISHED
        return Phase.PLAYING if self.round_in_play else Phase.AWAITING_DEAL

    def check_unfinished(self) -> None:
        if self.winner:
            raise Refusal.of(Reason.GAME_FINISHED, team=self.winner)
        if self.is_finished:
            raise Refusal.of(Reason.GAME_FINISHED, "no_winner")

    def check_dealable(self) -> None:
        self.check_unfinished()
        if self.round_in_play:
            raise Refusal.of(Reason.ROUND_IN_PROGRESS, "deal", number=self.round_number)
        if self.round_number >= MAX_ROUNDS:
            raise Refusal.of(Reason.GAME_TOO_LONG, "rounds", limit=MAX_ROUNDS)

    def deal(self, deck: Cards) -> "Game":
        """Returns the game with a new round dealt from the deck, whose top card is first."""
        self.check_dealable()
        return replace(
            self,
            next_dealer=self.next_dealer.left,
            round_number=self.round_number + 1,
            round=Round.dealt(self.rules, self.next_dealer, deck),
            result=None,
        )

    def round_for(self, seat: Seat) -> Round:
        """Returns the round in play, and refuses unless it is this seat's turn."""
        self.check_unfinished()
        round = self.round_in_play
        if round is None:
            raise Refusal.of(Reason.NO_ROUND_IN_PROGRESS, "not_dealt")
        if seat != round.table.turn:
            raise Refusal.of(Reason.NOT_YOUR_TURN, turn=round.table.turn, seat=Seat(seat))
        return round

    def play(self, seat: Seat, move: Move) -> tuple["Game", Step]:
        """Makes the seat's move. Returns the new game, and what came of the move."""
        round, step = self.round_for(seat).play(move)
        game = replace(self, round=round)
        if round.table.is_over:
            game = game.scoring(round.table.teams)
        return game, step

    def resign(self, team: Team) -> "Game":
        self.check_unfinished()
        return replace(self, winner=Team(team).other, resigned_by=Team(team))

    def finish(self, ending: Ending, winner: Team | None) -> "Game":
        """Returns the game as its host has ended it. A round in play gets no result."""
        if ending not in HOST_ENDINGS:
            raise ValueError(f"A host's ending is one of {', '.join(HOST_ENDINGS)}.")
        self.check_unfinished()
        return replace(self, host_ending=Ending(ending), winner=winner and Team(winner))

    def scoring(self, teams: Mapping[Team, Tally]) -> "Game":
        """Returns the game after the award of a round in which the teams took these tallies."""
        result = award(self.rules, teams)
        points = {
            team: self.game_points[team] + result.teams[team].game_points_earned for team in Team
        }
        winner = next((team for team in Team if points[team] >= self.rules.target), None)
        return replace(self, result=result, game_points=FrozenDict(points), winner=winner)
