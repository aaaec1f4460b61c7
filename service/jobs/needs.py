"""Decides which jobs a change to a game calls for."""

from typing import NamedTuple

from service.jobs.webhooks.messages import places_to_send
from service.sitting.change import Change
from service.sitting.state import Sitting


class Needs(NamedTuple):
    delivery: bool = False
    rematch_delivery: bool = False
    clock_starts: bool = False
    clock_stops: bool = False
    packing: bool = False


def needs_of(before: Sitting, change: Change) -> Needs:
    """Returns the jobs that the change calls for.

    Only a game with `notify` has a clock that runs while nobody looks. A move needs no new clock
    job: the job comes back before any later turn could run out, finds the new deadline, and
    schedules itself again.
    """
    after, terms = change.sitting, change.sitting.terms
    if not terms.notify:
        return Needs(packing=change.finishes_the_game)
    return Needs(
        delivery=bool(places_to_send(change.entries, terms)),
        rematch_delivery=bool(change.rematch and places_to_send(change.rematch.entries, terms)),
        clock_starts=before.clock.deadline is None and after.clock.deadline is not None,
        clock_stops=before.clock.deadline is not None and after.clock.deadline is None,
        packing=change.finishes_the_game,
    )
