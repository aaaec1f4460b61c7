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
    kept_pair: float  # A card with another of its rank in the hand.
    kept_master: float  # A card of a rank that nobody else can hold.
    dirt: float = 0  # Dirtying a clean team.
    dirt_with_king: float = 0  # Dirtying its own, while it holds a king.
    cleaning: float = 0  # Cleaning a dirty team.
    kept_queen: float = 0  # A queen, while it can still dirty the opponents.
    kept_king: float = 0  # A king, while the team may yet get dirty.
    kept_soap: float = 0  # A king, while the team is dirty.


WITH_CLEANING = Weights(
    early_lead=15,
    late_lead=3,
    blind_lead=-2,
    card_to_come=1.3,
    partner_takes=0.9,
    rival_takes=0.9,
    kept_points_early=0.1,
    kept_points_late=0.1,
    kept_points_unseen=-0.4,
    kept_pair=0,
    kept_master=1.7,
    dirt=29,
    dirt_with_king=18,
    cleaning=25,
    kept_queen=1,
    kept_king=1.5,
    kept_soap=14,
)
WITHOUT_CLEANING = Weights(
    early_lead=8,
    late_lead=3,
    blind_lead=-2,
    card_to_come=1.5,
    partner_takes=0.9,
    rival_takes=0.9,
    kept_points_early=0.3,
    kept_points_late=0.1,
    kept_points_unseen=0,
    kept_pair=1,
    kept_master=2,
)


def weights_for(rules: Rules) -> Weights:
    return WITH_CLEANING if rules.cleaning else WITHOUT_CLEANING
