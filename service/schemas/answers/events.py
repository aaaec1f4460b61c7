"""Defines the events as they are sent, with only the cards that the viewer may see."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Struct

from service.engine import PACK, Ending, Seat, Team
from service.referee.view import UnfilteredView
from service.schemas.answers.fields import (
    AwayAfter,
    BankSeconds,
    Card,
    Deadline,
    Effects,
    GameId,
    Moves,
    RoundNumber,
    RuleCode,
    Seal,
    SeatsMay,
    Stacked,
    TurnSeconds,
    Unaided,
    about,
    moment,
    moment_or_none,
)
from service.schemas.answers.players import Holder, Lineup, Player, Players
from service.schemas.answers.results import GamePoints, Result
from service.schemas.answers.rules import Rules, RulesetName
from service.schemas.answers.table import HandCounts, Tallies
from service.sitting import events as stored
from service.sitting.events import By, Entry, type_named
from service.words import Language

_NOT_STORED = "Null in an old event that was stored without it."
_PRIVATE = about("Null except for the seat concerned.")
_Mover = Annotated[
    By, about("`player`, `bot`, `clock`, or `host` for a move that came with the deal.")
]


class Event(Struct, tag=type_named):
    """An event tells of one change to a game. Ignore a `type` that you do not know."""

    seq: Annotated[int, about("Counts from 1 with no gaps, alike for every role.", 17)]
    at: datetime


class GameCreated(Event):
    """The game was created. This is the first event of every game."""

    ruleset: RulesetName
    rules: Rules
    turn_seconds: TurnSeconds
    auto_deal: bool
    players: Players
    first_dealer: Seat
    seats_may: SeatsMay
    away_after: AwayAfter
    unaided: Unaided
    game_points: Annotated[GamePoints, about("The score that the game starts from.")]
    bank_seconds: BankSeconds


class SeatChanged(Event):
    """A seat was claimed, handed over or left, went away or returned, or got a new token."""

    seat: Seat
    player: Player
    by: Annotated[By, about("`host`, `player` or `clock`.")]
    token_replaced: Annotated[
        bool, about("The player is the same, but the host has the seat's new token or invite.")
    ]


class RoundDealt(Event):
    """Each seat got six cards. A seat is shown its own `hand`."""

    number: RoundNumber
    dealer: Seat
    stacked: Stacked
    seal: Seal
    hand: Annotated[Sequence[Card] | None, about("Null for all but seats.")]
    hand_counts: HandCounts
    stock_count: int


class TurnStarted(Event):
    """A seat's turn began, even a bot's, or its moves or deadline changed.

    The turn is yours if the event has `legal_moves`.
    """

    seat: Seat
    deadline: Deadline
    legal_moves: Annotated[Moves | None, _PRIVATE]


class CardPlayed(Event):
    """A card joined the trick."""

    seat: Seat
    card: Card
    from_stock: bool
    by: _Mover
    holder: Annotated[Seat | None, about(f"Who takes the trick as it now stands. {_NOT_STORED}")]
    trick_points: Annotated[int | None, about(f"The trick's card points so far. {_NOT_STORED}", 10)]


class CardTurnedUp(Event):
    """The stock gave a barred card. It joins the seat's hand, and the seat plays another."""

    seat: Seat
    card: Card
    code: RuleCode
    by: _Mover


class Draw(Struct):
    """A seat drew a card from the stock."""

    seat: Seat
    card: Annotated[Card | None, _PRIVATE]


class TrickWon(Event):
    """A trick was gathered, and hands were refilled."""

    seat: Seat
    card_points: int
    teams: Annotated[Tallies, about("The teams' takings, with this trick counted.")]
    draws: Annotated[Sequence[Draw], about("The draws, in the order that they were made.")]
    stock_count: int
    effects: Annotated[Effects | None, about(_NOT_STORED)]


class RoundFinished(Event):
    """The round was awarded. Show `result.explanation`. `deck` and `salt` open its seal."""

    number: int
    result: Result
    game_points: GamePoints
    deck: Sequence[Card]
    salt: str


class GameFinished(Event):
    """A team reached the target or resigned, or the host ended the game. It may have no winner."""

    winner: Annotated[Team | None, about("Null if the host ended the game with no winner.")]
    resigned_by: Team | None
    game_points: GamePoints
    by: Annotated[
        By | None,
        about(f"Who ended it: `player` or `host`. Null if the game was played out. {_NOT_STORED}"),
    ]
    ending: Ending
    lineup: Lineup


class RematchCreated(Event):
    """Play goes on in a new game."""

    rematch_id: Annotated[GameId, about("The new game, where the same tokens work.")]


class GamePaused(Event):
    """The host stopped the clock and the bots. Nobody can play or deal."""


class GameResumed(Event):
    """The pause is over. If a round is in play, a `turn_started` follows."""


class LastRoundCalled(Event):
    """The game ends after the round in play, and the score then decides it."""

    ending: Ending


_ANSWERS = {answer.__name__: answer for answer in Event.__subclasses__()}
_PLAIN = {
    kind: (answer, answer.__struct_fields__[len(Event.__struct_fields__) :])
    for kind in stored.EVENTS
    for answer in [_ANSWERS[kind.__name__]]
}


def events_in(view: UnfilteredView, language: Language) -> list[Event]:
    """Returns the view's events, numbered, as its viewer may see them."""
    numbered = enumerate(view.entries, start=view.after + 1)
    return [_shown(seq, entry, view, language) for seq, entry in numbered]


def _shown(seq: int, entry: Entry, view: UnfilteredView, language: Language) -> Event:
    """Returns a stored event as it is sent, without the cards that the viewer may not see."""
    own_seat, head = view.viewer.own_seat, (seq, moment(entry.at))
    match entry.event:
        case stored.TurnStarted(seat, deadline, legal_moves):
            moves = legal_moves if seat is own_seat else None
            return TurnStarted(*head, seat, moment_or_none(deadline), moves)
        case stored.TrickWon(seat, card_points, teams, draws, stock_count, effects):
            drawn = [
                Draw(each.seat, each.card if each.seat is own_seat else None) for each in draws
            ]
            return TrickWon(
                *head, seat, card_points, Tallies.of(teams), drawn, stock_count, effects
            )
        case stored.RoundDealt(number, dealer, stacked, seal, hands):
            hand = hands[own_seat] if own_seat else None
            counts = HandCounts.of({seat: len(cards) for seat, cards in hands.items()})
            stock_count = len(PACK) - sum(map(len, hands.values()))
            return RoundDealt(*head, number, dealer, stacked, seal, hand, counts, stock_count)
        case stored.RoundFinished(number, result, game_points, deck, salt):
            told = Result.of(result, view.sitting.game.rules, language)
            return RoundFinished(*head, number, told, GamePoints.of(game_points), deck, salt)
        case stored.GameCreated(ruleset, rules, first_dealer, players, turn_seconds, auto_deal):
            terms = view.sitting.terms
            banks = dict.fromkeys(Seat, terms.bank_seconds * 1000) if terms.bank_seconds else {}
            return GameCreated(
                *head,
                ruleset=ruleset,
                rules=Rules.of(rules),
                turn_seconds=turn_seconds,
                auto_deal=auto_deal,
                players=Players.of(players, banks, view.viewer),
                first_dealer=first_dealer,
                seats_may=terms.seats_may,
                away_after=terms.away_after,
                unaided=terms.unaided,
                game_points=GamePoints.at_start(view.sitting),
                bank_seconds=terms.bank_seconds,
            )
        case stored.SeatChanged(seat, player, by, is_new_token, bank):
            return SeatChanged(*head, seat, Player.of(player, bank, view.viewer), by, is_new_token)
        case stored.GameFinished(winner, resigned_by, game_points, by) as finish:
            score, lineup = GamePoints.of(game_points), Holder.all_of(finish.lineup, view.viewer)
            return GameFinished(*head, winner, resigned_by, score, by, finish.ending, lineup)
    # Any other event hides nothing. The fields that its answer names are copied as they are.
    answer, names = _PLAIN[type(entry.event)]
    return answer(*head, *[getattr(entry.event, name) for name in names])
