import pytest

from service.engine import Seat
from service.sitting.commands.creation import Rematch
from service.sitting.commands.playing import Deal, MakeMove, Resign
from service.sitting.commands.revoking import MAX_SEAT_CHANGES, HandOver
from service.sitting.commands.seating import Claim
from service.sitting.events import SeatChanged
from service.sitting.players import Kind
from tests.support.sittings import Desk, refusal_of

NORTH, EAST = Seat.NORTH, Seat.EAST


@pytest.fixture
def desk():
    return Desk({NORTH: Kind.INVITE})


def test_the_deal_waits_for_a_claim(desk):
    assert refusal_of(desk, "host", Deal()) == "seats_unclaimed"
    desk.ask(desk.invites[NORTH], Claim(NORTH))
    assert refusal_of(desk, "north", Deal()) is None


def test_an_invite_works_once_and_only_for_its_seat(desk):
    invite = desk.invites[NORTH]
    assert refusal_of(desk, invite, Claim(EAST)) == "forbidden"
    assert refusal_of(desk, invite, MakeMove("stock")) == "forbidden"
    desk.ask(invite, Claim(NORTH))
    assert refusal_of(desk, invite, Claim(NORTH)) == "invite_used"


def test_a_claim_keeps_the_invites_name_unless_it_brings_one(desk):
    for own_name, shown in ((None, "Invited"), ("Own", "Own")):
        desk.ask("host", HandOver(NORTH, Kind.INVITE, "Invited"))
        desk.ask(desk.invites[NORTH], Claim(NORTH, own_name))
        assert desk.sitting.players[NORTH].name == shown


def test_a_handover_revokes_that_seats_token_and_no_other():
    desk = Desk.dealt()
    old = desk.tokens[NORTH]
    desk.ask("host", HandOver(NORTH, Kind.TOKEN))
    assert refusal_of(desk, old, MakeMove("stock")) == "unauthorized"
    assert refusal_of(desk, "north", MakeMove("stock")) is None
    assert refusal_of(desk, "east", Resign()) is None


def test_a_seat_that_leaves_on_its_turn_is_played_at_once():
    desk = Desk.dealt()
    desk.ask("north", HandOver(NORTH, Kind.BOT))
    assert [event.by for event in desk.events(SeatChanged)] == ["player"]
    assert [move.event.seat for move in desk.moves_by("bot")] == [NORTH]


@pytest.mark.parametrize("who", ["east", "spectator"])
def test_nobody_but_the_host_hands_over_anothers_seat(desk, who):
    assert refusal_of(desk, who, HandOver(NORTH, Kind.BOT)) == "forbidden"


def test_past_the_limit_on_seat_changes_an_invite_can_still_be_claimed(desk):
    for _ in range(MAX_SEAT_CHANGES):
        desk.ask("host", HandOver(NORTH, Kind.INVITE))
    assert refusal_of(desk, "host", HandOver(NORTH, Kind.BOT)) == "game_too_long"
    assert refusal_of(desk, desk.invites[NORTH], Claim(NORTH)) is None


def test_a_rematch_has_the_same_players_and_tokens_and_the_next_dealer():
    desk = Desk.dealt()
    desk.ask("south", Resign())
    rematch = desk.ask("east", Rematch()).rematch.sitting
    assert (rematch.players, rematch.first_dealer) == (desk.sitting.players, NORTH)
    assert rematch.admit(desk.tokens[EAST]).own_seat is EAST


def test_asking_for_a_rematch_again_changes_nothing(desk):
    desk.ask("south", Resign())
    desk.ask("host", Rematch())
    before = desk.sitting
    assert desk.ask("host", Rematch()).sitting is before
