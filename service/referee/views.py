"""What a role is shown of a game. `viewer` is the one seat whose cards may appear, if any."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from msgspec.structs import asdict

from service.engine import moves
from service.engine.award import Result, award
from service.engine.cards import PACK, Cards, in_order
from service.engine.game import Game
from service.engine.record import RECORD_FORMAT
from service.engine.round import Round
from service.engine.seats import Seat
from service.engine.table import Table
from service.engine.trick import Trick
from service.sitting.events import Entry, Event, RoundDealt, TrickWon, TurnStarted
from service.sitting.sitting import PastRound, Seal, Sitting

View = dict[str, Any]


def game(sitting: Sitting, viewer: Seat | None) -> View:
    game, round = sitting.game, sitting.game.round
    return {
        "id": sitting.id,
        "version": sitting.version,
        "phase": game.phase,
        "expires_at": moment(sitting.expires_at),
        "ruleset": sitting.ruleset,
        "rules": game.rules,
        "turn_seconds": sitting.turn_seconds,
        "auto_deal": sitting.auto_deal,
        "players": sitting.players,
        "next_dealer": None if game.winner else game.next_dealer,
        "game_points": game.game_points,
        "winner": game.winner,
        "resigned_by": game.resigned_by,
        "rematch_id": sitting.rematch_id,
        "round": _round(sitting, round.table, sitting.seal) if round and sitting.seal else None,
        "you": _you(game, viewer) if viewer else None,
    }


def _round(sitting: Sitting, table: Table, seal: Seal) -> View:
    return {
        "number": sitting.game.round_number,
        "dealer": table.dealer,
        "stacked": seal.stacked,
        "seal": seal.digest,
        "turn": sitting.game.turn,
        "deadline": moment(sitting.deadline),
        **on_the_table(table),
        "last_trick": trick(table.tricks[-1]) if table.tricks else None,
        "result": sitting.game.result,
    }


def _you(game: Game, seat: Seat) -> View:
    round = _round_on_turn(game, seat)
    return {
        "seat": seat,
        "hand": game.round.hands[seat] if game.round else (),
        "legal_moves": moves.legal_moves(round.table, round.hands[seat]) if round else (),
    }


def on_the_table(table: Table) -> View:
    return {
        "turned_up": table.turned_up,
        "stock_count": table.stock_count,
        "hand_counts": table.hand_counts,
        "trick": trick(table.trick),
        "teams": table.teams,
    }


def trick(trick: Trick) -> View:
    return {
        "plays": [
            {"seat": play.seat, "card": play.card, "from_stock": play.from_stock}
            for play in trick.plays
        ],
        "winner": trick.winner if trick.is_complete else None,
        "card_points": trick.card_points,
    }


def legal_moves(sitting: Sitting, viewer: Seat | None) -> View:
    round = _round_on_turn(sitting.game, viewer)
    lists = choices(round.table, round.hands[round.table.turn]) if round else NO_CHOICES
    return {"version": sitting.version, "turn": sitting.game.turn, **lists}


NO_CHOICES: View = {"legal_moves": (), "refused": ()}


def choices(table: Table, hand: Cards) -> View:
    return {
        "legal_moves": moves.legal_moves(table, hand),
        "refused": [
            {"move": move, "code": refusal.code, "detail": refusal.detail}
            for move, refusal in moves.refused_moves(table, hand).items()
        ],
    }


def position(table: Table, hand: Cards | None) -> View:
    if hand is None:
        lists = dict.fromkeys(NO_CHOICES)
    else:
        lists = NO_CHOICES if table.is_over else choices(table, in_order(hand))
    return {
        "turn": None if table.is_over else table.turn,
        "tricks": list(map(trick, table.tricks)),
        **on_the_table(table),
        **lists,
        "result": award(table.rules, table.teams) if table.is_over else None,
    }


def round_report(number: int, round: PastRound, is_over: bool) -> View:
    return {
        "number": number,
        "dealer": round.dealer,
        "stacked": round.seal.stacked,
        "tricks": list(map(trick, round.tricks)),
        "result": round.result,
        "seal": round.seal.digest,
        "deck": round.deck if is_over else None,
        "salt": round.seal.salt if is_over else None,
    }


def awards(game: Game, results: Sequence[Result | None]) -> View:
    return {
        "finished": game.winner is not None,
        "winner": game.winner,
        "resigned_by": game.resigned_by,
        "game_points": game.game_points,
        "rounds": results,
    }


def record(sitting: Sitting, rounds: Sequence[PastRound]) -> View:
    return {
        "format": RECORD_FORMAT,
        "ruleset": sitting.ruleset,
        "rules": sitting.game.rules,
        "first_dealer": sitting.first_dealer,
        "rounds": [{"deck": round.deck, "moves": round.moves} for round in rounds],
        "resigned_by": sitting.game.resigned_by,
    }


def _round_on_turn(game: Game, seat: Seat | None) -> Round | None:
    return game.round_in_play if seat is game.turn else None


def moment(milliseconds: int | None) -> datetime | None:
    return None if milliseconds is None else datetime.fromtimestamp(milliseconds / 1000, UTC)


def shown_to(viewer: Seat | None, entries: Sequence[Entry], after: int) -> list[dict[str, Any]]:
    return [
        {
            "seq": seq,
            "type": entry.event.__struct_config__.tag,
            "at": moment(entry.at),
            **_fields_for(viewer, entry.event),
        }
        for seq, entry in enumerate(entries, start=after + 1)
    ]


def _fields_for(viewer: Seat | None, event: Event) -> dict[str, Any]:
    fields = asdict(event)
    match event:
        case TurnStarted():
            fields["deadline"] = moment(event.deadline)
            fields["legal_moves"] = event.legal_moves if viewer is event.seat else None
        case TrickWon():
            fields["draws"] = [
                {"seat": draw.seat, "card": draw.card if viewer is draw.seat else None}
                for draw in event.draws
            ]
        case RoundDealt():
            counts = {seat: len(hand) for seat, hand in event.hand.items()}
            fields["hand"] = event.hand[viewer] if viewer else None
            fields["hand_counts"] = counts
            fields["stock_count"] = len(PACK) - sum(counts.values())
    return fields
