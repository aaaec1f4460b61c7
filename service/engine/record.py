"""A game written down as decks and moves, and its replay."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from service.engine.cards import Cards, Move
from service.engine.game import Game
from service.engine.refusal import Reason, Refusal

RECORD_FORMAT = 1


class RecordedRound(Struct, frozen=True):
    deck: Cards
    moves: Sequence[Move]


def replay(game: Game, rounds: Sequence[RecordedRound]) -> Iterator[Game]:
    """Yields the game after each round, so that the caller can let other work in between."""
    for number, recorded in enumerate(rounds, start=1):
        try:
            game = _play_out(game.deal(recorded.deck), recorded.moves)
        except Refusal as refusal:
            raise refusal.at(round=number) from None
        yield game


def _play_out(game: Game, moves: Sequence[Move]) -> Game:
    for index, move in enumerate(moves):
        if game.turn is None:
            detail = f"Round {game.round_number} is over after {index} moves, but more follow."
            raise Refusal(Reason.NO_ROUND_IN_PROGRESS, detail, move_index=index)
        try:
            game, _ = game.play(game.turn, move)
        except Refusal as refusal:
            raise refusal.at(move_index=index) from None
    if game.turn:
        detail = (
            f"Round {game.round_number} stops after {len(moves)} moves, "
            f"with {game.turn.spoken} still to play."
        )
        raise Refusal(Reason.ROUND_IN_PROGRESS, detail, move_index=len(moves))
    return game
