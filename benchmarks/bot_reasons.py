"""Reads the English reasons of many hints, and checks what they say against the engine."""

import random
import re
from collections import Counter

from benchmarks.bot_strength import MEASURED, shuffled
from service.bots import Grade, Level, choose, hint_for
from service.engine import RULESETS, STOCK, Play

HINTS = 2000

# These are the ways in which a reason tells of a trick.
NO_REASON = "for no reason"
CERTAIN = (
    "Nobody can match|and takes|takes? this trick|let this trick go"
    "|would take the trick|would give the opponents [0-9]"
)
OPEN = (
    "cards? to match it|be matched|for now|may (dirty|clean)|whichever team"
    "|chance at the trick|(easier|harder) to match|would risk ([0-9]|fewer)"
)
LIKELY_AFTER_THE_BEST = "probably yours|likely to match"
EFFECTS = {
    (True, True): "makes your team dirty",
    (True, False): "makes the opponents dirty",
    (False, True): "cleans your team",
    (False, False): "cleans the opponents",
}


def hints_in(round, level):
    """Yields each position of a round that bots of this level play, with its hint."""
    while not round.table.is_over:
        table, hand = round.table, round.hands[round.table.turn]
        hint = hint_for(table, hand)
        yield round, hint
        round, _ = round.play(hint.moves[0].move if level == "hard" else choose(table, hand, level))


def sure_taker(round, card):
    """Returns the team that takes the trick after the card however the rest lie, or None."""
    table, after = round.table, round.table.after_playing(card)
    trick = table.trick.adding(Play(table.turn, card, False))
    unseen = [*round.stock, *(c for seat in table.turn.clockwise[1:] for c in round.hands[seat])]
    can_be_matched = any(each.rank is trick.led for each in unseen)
    to_come = trick.leader.clockwise[len(trick.plays) :]
    teams = {trick.winner.team}
    if to_come and can_be_matched and trick.led not in after.barred_ranks():
        teams.update(seat.team for seat in to_come)
    return teams.pop() if len(teams) == 1 else None


def sure_effect(round, card):
    """Returns the words for what the trick is sure to do to a team after the card, or None."""
    table, team = round.table, sure_taker(round, card)
    if not team:
        return None
    tally = table.teams[team].taking(table.trick.adding(Play(table.turn, card, False)), table.rules)
    changes = tally.dirty != table.teams[team].dirty
    return EFFECTS[tally.dirty, team is table.turn.team] if changes else None


def tally_of(round, hint):
    """Counts what the hint's reasons do, right and wrong."""
    best = hint.moves[0]
    counts = Counter({"hints": 1, "hints with no reason": NO_REASON in best.reason()})
    for rated in hint.moves:
        sentences = re.split(r"(?<=\.) ", rated.reason())
        counts["reasons"] += 1
        counts["reasons of over two sentences"] += len(sentences) > 2
        if rated.grade is Grade.MISTAKE:
            counts["mistakes"] += 1
            counts["mistakes with no reason"] += NO_REASON in sentences[-1]
        claims = [
            (rated.move, sentences[0], OPEN),
            (rated.rival, sentences[-1], OPEN),
            (best.move, sentences[-1], LIKELY_AFTER_THE_BEST),
        ]
        for card, said, doubt in claims:
            if card != STOCK and sure_taker(round, card):
                counts["certain tricks called likely"] += bool(re.search(doubt, said))
            elif card != STOCK and doubt is OPEN:
                counts["open tricks called certain"] += bool(re.search(CERTAIN, said))
        if rated.move != STOCK and (effect := sure_effect(round, rated.move)):
            counts["advised cards that surely dirty or clean"] += rated is best
            counts["cards that surely dirty or clean"] += 1
            counts["cards that do so and do not say it"] += effect not in sentences[0]
    return counts


def survey(hints):
    """Tallies this many hints with an open choice: an undecided round, and two ranks to play."""
    chance, counts = random.Random("reasons"), Counter()
    while True:
        dealt = shuffled(RULESETS[chance.choices(MEASURED, [4, 1, 1])[0]].rules, chance)
        for round, hint in hints_in(dealt, chance.choice(list(Level))):
            if not hint.decided and hint.moves[-1].grade is not Grade.BEST:
                counts.update(tally_of(round, hint))
                if counts["hints"] == hints:
                    return counts


def main():
    counts = survey(HINTS)
    for name, count in counts.items():
        whole = name.removesuffix(" with no reason")
        share = f" ({count / counts[whole]:.1%})" if whole != name else ""
        print(f"{name}: {count:,}{share}")


if __name__ == "__main__":
    main()
