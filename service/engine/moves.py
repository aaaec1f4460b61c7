"""Which moves the seat on turn may make, judged from the table and its own hand alone."""

from service.engine.cards import STOCK, Card, Cards, Move
from service.engine.refusal import Reason, Refusal
from service.engine.rules import StockPlay
from service.engine.table import Table


def legal_moves(table: Table, hand: Cards) -> tuple[Move, ...]:
    barred = table.barred_ranks()
    cards = tuple([card for card in hand if card.rank not in barred])
    return cards if _against_stock(table) else (*cards, STOCK)


def refused_moves(table: Table, hand: Cards) -> dict[Move, Refusal]:
    """The rest of the hand and the stock, each with the refusal that playing it would get."""
    moves: tuple[Move, ...] = (*hand, STOCK)
    return {move: refusal for move in moves if (refusal := judge(table, hand, move))}


def judge(table: Table, hand: Cards, move: Move) -> Refusal | None:
    if isinstance(move, Card):
        return _judge_card(table, hand, move)
    objection = _against_stock(table)
    return Refusal(*objection) if objection else None


def _judge_card(table: Table, hand: Cards, card: Card) -> Refusal | None:
    if card not in hand:
        detail = f"The {card.spoken} is not in {table.turn.spoken}'s hand."
        return Refusal(Reason.CARD_NOT_IN_HAND, detail)
    match table.barred_ranks().get(card.rank):
        case None:
            return None
        case Reason.FOURTH_KING:
            detail = "Three kings have been played, so the last must wait until the stock is empty."
            return Refusal(Reason.FOURTH_KING, detail)
        case reason:
            detail = (
                f"The last three tricks were led with {card.rank.plural}, "
                "so this one must be led with another rank."
            )
            return Refusal(reason, detail)


def _against_stock(table: Table) -> tuple[Reason, str] | None:
    """Never looks at the top card, so the list of legal moves cannot give it away."""
    stock_play = table.rules.stock_play
    if stock_play is StockPlay.NEVER:
        return Reason.STOCK_PLAY_NOT_ALLOWED, "These rules allow no play from the stock."
    if not table.stock_count:
        return Reason.STOCK_EMPTY, "The stock is empty, so the card must come from the hand."
    if stock_play is StockPlay.LEAD and table.trick.plays:
        return Reason.STOCK_PLAY_NOT_ALLOWED, "Only the seat that leads may play from the stock."
    if table.turned_up:
        return (
            Reason.MUST_PLAY_FROM_HAND,
            f"The stock turned up the {table.turned_up.spoken}, which is barred, "
            "so the card must come from the hand.",
        )
    if table.hand_counts[table.turn] >= table.tricks_left:
        return (
            Reason.MUST_PLAY_FROM_HAND,
            "The hand holds a card for every trick that is left, so it must play one of them.",
        )
    return None
