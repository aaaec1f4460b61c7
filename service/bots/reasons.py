"""Puts a move's facts into one sentence, and admits it when they do not explain the grade."""

from enum import StrEnum, auto
from functools import lru_cache

from service.bots.facts import Fact, FactCode
from service.engine import Team
from service.words import Language

Facts = tuple[Fact, ...]

_GOOD = {
    *(
        FactCode.WINS_ROUND,
        FactCode.DIRTIES_THEM,
        FactCode.CLEANS_US,
        FactCode.MAY_DIRTY_THEM,
        FactCode.MAY_CLEAN_US,
    ),
    *(FactCode.TAKES_TRICK, FactCode.PARTNER_TAKES, FactCode.HOLDS_TRICK, FactCode.WINS_POINTS),
}
_BAD = {
    *(
        FactCode.LOSES_ROUND,
        FactCode.DIRTIES_US,
        FactCode.CLEANS_THEM,
        FactCode.MAY_DIRTY_US,
        FactCode.MAY_CLEAN_THEM,
    ),
    *(FactCode.SPENDS_KING, FactCode.OPPONENTS_TAKE, FactCode.OPPONENTS_HOLD),
    *(FactCode.GIVES_POINTS, FactCode.RISKS_POINTS),
}
_MOST_MATCHES = 3


class Remark(StrEnum):
    """Names what a reason can add about how the move compares with the others."""

    FORCED = auto()
    AS_GOOD_AS_BEST = auto()
    JUDGED_WORSE = auto()
    OTHERS_AS_GOOD = auto()
    JUDGED_BEST = auto()


def speaks_for(ours: Facts, others: Facts) -> bool:
    """Does the weightiest fact that tells two moves apart favour the first of them?"""
    worths, other_worths = _worths(ours), _worths(others)
    # An unseen card may do all that another card does to the trick.
    is_blind = FactCode.PLAYS_BLIND in worths or FactCode.PLAYS_BLIND in other_worths
    for code in (FactCode.WINS_ROUND, FactCode.LOSES_ROUND) if is_blind else FactCode:
        if lead := worths.get(code, 0) - other_worths.get(code, 0):
            return lead > 0
    return False


def _worths(facts: Facts) -> dict[FactCode, int]:
    """Returns how much each fact counts for the move, to compare with the same fact of another."""
    worths = {}
    for code, number in facts:
        # A trick is held more safely the fewer matches are unseen. Points count for their number.
        size = 1 + (_MOST_MATCHES - number if code is FactCode.HOLDS_TRICK else number)
        worths[code] = size * ((code in _GOOD) - (code in _BAD))
    return worths


@lru_cache(maxsize=4096)
def reason_for(facts: Facts, remark: Remark | None, us: Team, language: Language) -> str:
    """Returns the sentence for a move of the team `us`."""
    phrases = [
        language.phrase(
            f"facts.{code}", team=us.other if code.endswith("_them") else us, number=number
        )
        for code, number in facts
    ]
    # The move did not cause a result that was already decided, so that fact gets its own clause.
    is_decided = facts[0].code in (FactCode.ALREADY_WON, FactCode.ALREADY_LOST)
    clauses = [phrases.pop(0)] if is_decided else []
    *others, last = phrases
    deeds = language.phrase("reasons.list", others=others, last=last) if others else last
    clauses.append(language.phrase("reasons.move", deeds=deeds))
    if remark:
        clauses.append(language.phrase(f"remarks.{remark}"))
    return language.say("reasons.sentence", clauses="; ".join(clauses))
