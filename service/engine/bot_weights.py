"""What the bot values, in card points. `benchmarks/tune_bot.py` found the figures."""

from typing import NamedTuple

from service.engine.rules import Rules


class Weights(NamedTuple):
    early_lead: float  # Leading the next trick.
    late_lead: float
    blind_lead: float  # Leading from the stock.
    card_to_come: float  # Each card that is still to fall on the trick.
    partner_takes: float  # The chance that a seat which can take the trick back does so.
    rival_takes: float
    kept_points_early: float  # Each point of a card that is kept.
    kept_points_late: float
    kept_points_unseen: float  # The same again, for each unseen card of its rank.
    kept_unseen: float  # The card itself, for each unseen card of its rank.
    kept_pair: float  # A card with another of its rank in the hand.
    kept_master: float  # A card of a rank that nobody else can hold.
    dirt: float = 0  # Dirtying a clean team.
    dirt_with_king: float = 0  # Dirtying its own, while it holds a king.
    cleaning: float = 0  # Cleaning a dirty team.
    kept_queen: float = 0  # A queen, while it can still dirty the opponents.
    kept_king: float = 0  # A king, while the team may yet get dirty.
    kept_soap: float = 0  # A king, while the team is dirty.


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
