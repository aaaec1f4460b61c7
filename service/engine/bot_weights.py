"""Holds what the normal bot values, in card points. `benchmarks/tune_bot.py` found the figures."""

from typing import NamedTuple

from service.engine.rules import Rules


class Weights(NamedTuple):
    early_lead: float  # These two are the worth of leading the next trick.
    late_lead: float
    blind_lead: float  # Leading from the stock is worth this much.
    card_to_come: float  # Each card that is still to fall on the trick adds this.
    # These two are the chance that a seat which can take the trick back does so.
    partner_takes: float
    rival_takes: float
    kept_points_early: float  # These two are the worth of each point of a card that is kept.
    kept_points_late: float
    kept_points_unseen: float  # Each unseen card of its rank adds this to each of those points.
    kept_unseen: float  # Each unseen card of its rank adds this to the kept card itself.
    kept_pair: float  # A kept card gains this if the hand has another of its rank.
    kept_master: float  # A kept card gains this if nobody else can hold its rank.
    dirt: float = 0  # A clean team loses this by getting dirty.
    dirt_with_king: float = 0  # The bot's team loses this instead while the bot holds a king.
    cleaning: float = 0  # A dirty team gains this by getting clean.
    kept_queen: float = 0  # A kept queen gains this while it can still dirty the opponents.
    kept_king: float = 0  # A kept king gains this while the team may yet get dirty.
    kept_soap: float = 0  # A kept king gains this while the team is dirty.


WITH_CLEANING = Weights(
    early_lead=19.35,
    late_lead=3.6,
    blind_lead=-0.42,
    card_to_come=2.4,
    partner_takes=0.11,
    rival_takes=0.84,
    kept_points_early=-0.69,
    kept_points_late=1.35,
    kept_points_unseen=-0.56,
    kept_unseen=0.53,
    kept_pair=-1.41,
    kept_master=-0.05,
    dirt=38.04,
    dirt_with_king=56.48,
    cleaning=29.66,
    kept_queen=0.11,
    kept_king=0.11,
    kept_soap=20.65,
)
WITHOUT_CLEANING = Weights(
    early_lead=28.79,
    late_lead=1.64,
    blind_lead=-0.23,
    card_to_come=0.24,
    partner_takes=0.35,
    rival_takes=0.79,
    kept_points_early=0.02,
    kept_points_late=0.73,
    kept_points_unseen=-0.12,
    kept_unseen=1.75,
    kept_pair=-3.39,
    kept_master=-0.01,
)


def weights_for(rules: Rules) -> Weights:
    return WITH_CLEANING if rules.cleaning else WITHOUT_CLEANING
