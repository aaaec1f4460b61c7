"""Implements the rules of Ristiklappi as immutable values and pure functions. It needs no server.

You bring the deck, as the engine knows no chance. A move gives a new game and leaves the old one:

>>> from service.engine import PACK, RULESETS, Card, Game, Seat, legal_moves
>>> game = Game.new(RULESETS["ristiklappi"].rules, first_dealer=Seat.WEST).deal(PACK)
>>> print(game.turn, *legal_moves(game.round.table, game.round.hands[game.turn]))
north AS 2S 3S 4S 5S 6S stock

The last card of the rank that was led wins the trick:

>>> for card in ["2S", "5H", "2D", "AC"]:
...     game, step = game.play(game.turn, Card(card))
>>> print(step.trick.winner, step.trick.card_points)
south 11

What the rules forbid raises a `Refusal`, with a `code` and a `detail`:

>>> game.play(Seat.NORTH, Card("AS"))
Traceback (most recent call last):
service.engine.refusal.Refusal: It is South's turn, not North's.

Plain text will do for a card, a seat or a team. Text that names no card is refused:

>>> game.play("south", "nonsense")
Traceback (most recent call last):
service.engine.refusal.Refusal: 'nonsense' is no card. Write a rank and a suit, such as TH.

`choose` is the bot. Like `legal_moves`, it is given only the public `Table` and one hand:

>>> from service.engine import choose
>>> while seat := game.turn:
...     game, step = game.play(seat, choose(game.round.table, game.round.hands[seat]))
>>> sum(team.card_points for team in game.result.teams.values())
120
"""

from service.engine.arranging import arranged_deck
from service.engine.award import Result, TeamResult, Verdict
from service.engine.award import award as award_round  # The name `award` is taken by the module.
from service.engine.bot import choose
from service.engine.cards import PACK, STOCK, Card, Cards, Move, Rank, in_order
from service.engine.game import MAX_ROUNDS, Ending, Game, Phase
from service.engine.moves import judge, legal_moves, refused_moves
from service.engine.position import Position
from service.engine.record import RECORD_FORMAT, Record, RecordedRound, replay
from service.engine.refusal import Reason, Refusal
from service.engine.round import Draw, Round, Step
from service.engine.rules import (
    DEFAULT_RULESET,
    RULESETS,
    Loss,
    Rules,
    Ruleset,
    StockPlay,
)
from service.engine.seats import Seat, Team
from service.engine.sheet import Count, score_sheet, tally_counts
from service.engine.table import Table
from service.engine.takings import Pile, ranks_of, tally_piles
from service.engine.trick import Effect, Play, Tally, Trick, effects_of, winning_index

__all__ = [
    "DEFAULT_RULESET", "MAX_ROUNDS", "PACK", "RECORD_FORMAT", "RULESETS", "STOCK",
    "Card", "Cards", "Count", "Draw", "Effect", "Ending", "Game", "Loss", "Move", "Phase", "Pile",
    "Play", "Position", "Rank", "Reason", "Record", "RecordedRound", "Refusal", "Result", "Round",
    "Rules", "Ruleset", "Seat", "Step", "StockPlay", "Table", "Tally", "Team", "TeamResult",
    "Trick", "Verdict",
    "arranged_deck", "award_round", "choose", "effects_of", "in_order", "judge", "legal_moves",
    "ranks_of", "refused_moves", "replay", "score_sheet", "tally_counts", "tally_piles",
    "winning_index",
]  # fmt: skip
