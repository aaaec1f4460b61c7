"""Replays a game that is written down as decks and moves."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from service.engine.cards import Cards, Move, as_cards, as_move
from service.engine.game import HOST_ENDINGS, Ending, Game
from service.engine.refusal import Reason, Refusal
from service.engine.rules import DEFAULT_RULESET, RULESETS
from service.engine.seats import Team

RECORD_FORMAT = 1


class RecordedRound(Struct, frozen=True):
    deck: Cards
    moves: Sequence[Move]

    @classmethod
    def read(cls, round: Mapping[str, Any]) -> "RecordedRound":
        return cls(as_cards(round["deck"]), tuple(map(as_move, round["moves"])))


class Record(Struct, frozen=True):
    """Holds a game as it is written down: how it started, its rounds, and how it ended."""

    start: Game
    rounds: tuple[RecordedRound, ...]
    resigned_by: Team | None = None
    ending: Ending | None = None
    winner: Team | None = None

    @classmethod
    def read(cls, record: Mapping[str, Any]) -> "Record":
        """Reads the API's record, once its JSON has been parsed. Its seals are not checked."""
        if record.get("format") != RECORD_FORMAT:
            raise ValueError(f"This is no record of format {RECORD_FORMAT}.")
        ruleset = RULESETS[record.get("ruleset") or DEFAULT_RULESET]
        rules = ruleset.rules.but(**record.get("rules") or {})
        start = Game.new(rules, record["first_dealer"], record.get("game_points"))
        rounds = tuple(map(RecordedRound.read, record["rounds"]))
        resigned_by, ending, winner = map(record.get, ("resigned_by", "ending", "winner"))
        return cls(
            start,
            rounds,
            Team(resigned_by) if resigned_by else None,
            Ending(ending) if ending else None,
            Team(winner) if winner else None,
        )

    def played_out(self) -> Game:
        """Returns the game as the record leaves it."""
        *_, game = self.start, *replay(self.start, self.rounds)
        return ended(game, self.resigned_by, self.ending, self.winner)


def ended(game: Game, resigned_by: Team | None, ending: Ending | None, winner: Team | None) -> Game:
    """Ends a replayed game as its record says. Refuses an ending that the replay does not give."""
    if resigned_by:
        game = game.resign(resigned_by)
    if ending and ending in HOST_ENDINGS:
        game = game.finish(ending, winner)
    if ending not in (None, game.ending) or winner not in (None, game.winner):
        raise Refusal.of(Reason.WRONG_ENDING)
    return game


def replay(game: Game, rounds: Iterable[RecordedRound | Mapping[str, Any]]) -> Iterator[Game]:
    """Yields the game after each round. The rounds may be those of the API's record."""
    for number, round in enumerate(rounds, start=1):
        try:
            recorded = round if isinstance(round, RecordedRound) else RecordedRound.read(round)
            game = _play_out(game.deal(recorded.deck), recorded.moves)
        except Refusal as refusal:
            raise refusal.at(round=number) from None
        yield game


def play_moves(game: Game, moves: Sequence[Move]) -> Iterator[Game]:
    """Yields the game after each move, whoever is on turn. A refusal names its `move_index`."""
    for index, move in enumerate(moves):
        try:
            if game.turn is None:
                raise Refusal.of(
                    Reason.NO_ROUND_IN_PROGRESS,
                    "too_many_moves",
                    number=game.round_number,
                    count=index,
                )
            game, _ = game.play(game.turn, move)
        except Refusal as refusal:
            raise refusal.at(move_index=index) from None
        yield game


def _play_out(game: Game, moves: Sequence[Move]) -> Game:
    *_, game = game, *play_moves(game, moves)
    if game.turn:
        raise Refusal.of(
            Reason.ROUND_IN_PROGRESS,
            "too_few_moves",
            number=game.round_number,
            count=len(moves),
            seat=game.turn,
        ).at(move_index=len(moves))
    return game
