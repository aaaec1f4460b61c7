"""Finds what one move does better than another, by the rules or by counting the cards in sight."""

from collections.abc import Iterator
from enum import StrEnum, auto
from operator import sub
from typing import NamedTuple

from service.bots.counting import LOSS, NO_WINNER, WIN, Bounds, CardCount
from service.bots.features import PASSED_BY, row_of
from service.bots.hard import Outlook
from service.engine import PACK, Card, Move, Play, Rank

MARGIN = 0.05  # A chance must differ by this much to be worth telling.
_DEAR = (Rank.ACE, Rank.TEN)
_CARD_OF = {card.rank: card for card in PACK}


class Contrast(StrEnum):
    """Names what the better move does, the weightiest first. "Us" is the team that moves."""

    SECURES_WIN = auto()
    AVOIDS_LOSS = auto()
    KEEPS_WIN_OPEN = auto()
    DENIES_WIN = auto()
    ENDS_BETTER = auto()
    SPARES_US_A_QUEEN = auto()
    CLEANS_US = auto()
    DENIES_THEM_A_KING = auto()
    LIKELIER_TRICK = auto()
    GIVES_FEWER_POINTS = auto()
    FEEDS_OUR_TRICK = auto()
    GIVES_THEM_A_QUEEN = auto()
    WINS_THE_LEAD = auto()
    LEADS_PASSED_RANK = auto()
    KEEPS_KING = auto()
    KEEPS_DEAR_CARD = auto()
    KEEPS_LIKELIER_MATCH = auto()
    KEEPS_EVERY_RANK = auto()
    KEEPS_SAFER_LEAD = auto()
    AVOIDS_BLIND_CARD = auto()


_PLACE = {contrast: place for place, contrast in enumerate(Contrast)}
OF_THE_TRICK = frozenset(
    list(Contrast)[_PLACE[Contrast.SPARES_US_A_QUEEN] : _PLACE[Contrast.WINS_THE_LEAD] + 1]
)


class _Trick(NamedTuple):
    """Holds what a move can expect of the trick in play. All but `points` are chances."""

    ours: float
    points: float
    dirties_us: float
    dirties_them: float
    cleans_us: float
    cleans_them: float


class Comparison:
    """Compares the moves of one position."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._count = outlook, outlook.count
        self._tricks: dict[Move, _Trick] = {}

    def contrasts(self, better: Move, worse: Move) -> tuple[Contrast, ...]:
        """Returns what speaks for the better move. Nothing does if both must end alike."""
        bounds, endings = self._outlook.bounds, self._outlook.endings
        found = list(_of_the_round(bounds[better], bounds[worse]))
        if endings and endings[better].odds.edge > endings[worse].odds.edge:
            found.append(Contrast.ENDS_BETTER)
        if found or not (endings or bounds[better].is_settled):
            found += _of_the_trick(self._trick_after(better), self._trick_after(worse))
            found += _of_the_lead(self._outlook, better, worse)
            found += _of_the_hand(self._count, better, worse)
        return tuple(sorted(found, key=_PLACE.__getitem__))

    def _trick_after(self, move: Move) -> _Trick:
        if move not in self._tricks:
            self._tricks[move] = self._after(move) if isinstance(move, Card) else self._blind()
        return self._tricks[move]

    def _after(self, card: Card, from_stock: bool = False) -> _Trick:
        table, ours = self._count.table, self._count.chance_to_take(card.rank, from_stock)
        trick, us = table.trick.adding(Play(table.turn, card, from_stock)), table.turn.team
        dirties, cleans = trick.dirties(table.rules), trick.cleans(table.rules)
        are_we_dirty, are_they_dirty = table.teams[us].dirty, table.teams[us.other].dirty
        return _Trick(
            ours,
            card.rank.points,
            dirties_us=ours * (dirties and not are_we_dirty),
            dirties_them=(1 - ours) * (dirties and not are_they_dirty),
            cleans_us=ours * (cleans and are_we_dirty),
            cleans_them=(1 - ours) * (cleans and are_they_dirty),
        )

    def _blind(self) -> _Trick:
        """Returns the mean over the cards that the stock could put in the trick."""
        count, barred = self._count, self._count.table.barred_ranks()
        # Ranks with no points are alike, unless they differ in how they can match or be matched.
        tricks: list[_Trick] = []
        kinds: dict[tuple[int, bool, int], _Trick] = {}
        led = count.table.trick.ranks[:1]
        for rank, unseen in count.unseen.items():
            if unseen and rank not in barred:
                kind = rank.points, rank in led, 0 if led else unseen
                if kind not in kinds:
                    kinds[kind] = self._after(_CARD_OF[rank], from_stock=True)
                tricks += [kinds[kind]] * unseen
        return _Trick(*(sum(column) / len(tricks) for column in zip(*tricks, strict=True)))


def _of_the_round(better: Bounds, worse: Bounds) -> Iterator[Contrast]:
    if worse.worst < better.worst == WIN:
        yield Contrast.SECURES_WIN
    if better.best > worse.best:
        yield Contrast.AVOIDS_LOSS if worse.best == LOSS else Contrast.KEEPS_WIN_OPEN
    if worse.worst < better.worst == NO_WINNER:
        yield Contrast.DENIES_WIN


def _of_the_trick(better: _Trick, worse: _Trick) -> Iterator[Contrast]:
    gain = _Trick(*map(sub, better, worse))
    if gain.dirties_us <= -MARGIN:
        yield Contrast.SPARES_US_A_QUEEN
    if gain.cleans_us >= MARGIN:
        yield Contrast.CLEANS_US
    if gain.cleans_them <= -MARGIN:
        yield Contrast.DENIES_THEM_A_KING
    if gain.ours >= MARGIN:
        yield Contrast.LIKELIER_TRICK
    if gain.points <= -1 and max(better.ours, worse.ours) < 0.5:
        yield Contrast.GIVES_FEWER_POINTS
    if gain.points >= 1 and min(better.ours, worse.ours) > 0.5:
        yield Contrast.FEEDS_OUR_TRICK
    if gain.dirties_them >= MARGIN and gain.dirties_us < gain.dirties_them:
        yield Contrast.GIVES_THEM_A_QUEEN


def _of_the_lead(outlook: Outlook, better: Move, worse: Move) -> Iterator[Contrast]:
    if not isinstance(better, Card):
        return
    count, table, rank = outlook.count, outlook.table, better.rank
    if table.trick.plays:
        is_left_to_partner = isinstance(worse, Card) and count.takers(worse.rank) == {
            table.turn.team
        }
        if rank is table.trick.led and not count.matches(rank) and is_left_to_partner:
            yield Contrast.WINS_THE_LEAD
    elif count.unseen[rank] and _was_passed(outlook, better) and not _was_passed(outlook, worse):
        yield Contrast.LEADS_PASSED_RANK


def _was_passed(outlook: Outlook, move: Move) -> bool:
    """Returns whether an opponent has failed to match this rank while our team held the trick."""
    row = outlook.features[0][row_of(move)]
    return bool(row[PASSED_BY + 1] or row[PASSED_BY + 3])


def _of_the_hand(count: CardCount, better: Move, worse: Move) -> Iterator[Contrast]:
    """Yields what speaks for keeping the worse card, and not as much for keeping the better."""
    if not isinstance(worse, Card):
        if any(map(count.unseen.get, _DEAR)):
            yield Contrast.AVOIDS_BLIND_CARD
        return
    table, kept, spent = count.table, worse.rank, better.rank if isinstance(better, Card) else None
    has_queens_left = count.unplayed[Rank.QUEEN] or Rank.QUEEN in table.trick.ranks
    may_need_a_king = table.teams[table.turn.team].dirty or has_queens_left
    if kept is Rank.KING and table.rules.cleaning and table.trick.early and may_need_a_king:
        yield Contrast.KEEPS_KING
    if kept in _DEAR and count.unseen[kept] and spent not in _DEAR:
        yield Contrast.KEEPS_DEAR_CARD
    if spent:
        held = [card.rank for card in count.hand]
        if held.count(kept) == 1 < held.count(spent):
            yield Contrast.KEEPS_EVERY_RANK
        if count.unseen[kept] > count.unseen[spent]:
            yield Contrast.KEEPS_LIKELIER_MATCH
        if count.unseen[kept] < count.unseen[spent]:
            yield Contrast.KEEPS_SAFER_LEAD
