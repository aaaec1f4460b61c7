"""Plays seeded games without Redis, to get real answers and events for the document's examples."""

from enum import EnumType
from typing import Any

from msgspec import structs
from msgspec.structs import replace

from service import bots
from service.engine import STOCK, Card, Cards, Ending, Move, Seat, Team, choose
from service.referee.view import GamePage, Summary, UnfilteredView
from service.routes.advice import hint_of, review_of
from service.schemas.answers.games import Game, LegalMoves
from service.schemas.answers.history import Record, RoundReport
from service.schemas.answers.listing import GameList
from service.schemas.answers.outcomes import (
    ClaimedSeat,
    CreatedGame,
    HandedOverSeat,
    Outcome,
    ReplacedToken,
)
from service.schemas.answers.results import Awards
from service.schemas.requests.new_game import NewGame, create_command
from service.sitting.change import Change
from service.sitting.commands import Command
from service.sitting.commands.creation import Rematch
from service.sitting.commands.hosting import Finish, Pause, Resume
from service.sitting.commands.playing import Deal, MakeMove, Resign
from service.sitting.commands.revoking import HandOver, ReplaceToken, TokenRole
from service.sitting.commands.seating import Claim, Return
from service.sitting.credentials import HOST, Secrets, digest
from service.sitting.decide import WriteRequest, decide
from service.sitting.events import EVENTS, Entry, type_named
from service.sitting.expiry import renew
from service.sitting.past_round import PastRound
from service.sitting.players import Kind
from service.sitting.world import World
from service.words import ENGLISH

GAME_ID, START = digest("game"), 1_798_200_000_000
_SECOND, _DAY = 1000, 86_400_000


class _FixedChance:
    def deck(self) -> Cards:
        raise NotImplementedError("The seed gives the decks.")

    def dealer(self) -> Seat:
        return Seat.EAST

    def salt(self) -> str:
        return digest("salt")

    def rematch_id(self, game_id: str) -> str:
        return game_id[:16] + digest("rematch")[16:]


class _ExampleGame:
    """Plays one game in memory, with a clock of its own."""

    def __init__(self, **options: Any) -> None:
        self._create = create_command(
            NewGame().load(NewGame.example | {"seed": "example"} | options)
        )
        self.now = START
        self.sitting = self._create.blank(GAME_ID, "", _FixedChance())
        self.rounds: list[PastRound] = []
        self._log: list[Entry] = []
        self._world = World(_FixedChance(), bots.choose, lambda _: self._log)

    def create(self) -> tuple[UnfilteredView, Secrets]:
        return self.write("example", self._create)

    def write(self, token: str, command: Command) -> tuple[UnfilteredView, Secrets]:
        self.now += 3 * _SECOND
        request, before = WriteRequest(command, token, str(self.now), ""), self.sitting
        grant = request.admitted(before) if before.version else HOST
        decide(change := Change(before, self.now, self._world), request, grant)
        renew(change, 30 * _DAY)
        self._log += change.entries
        self.sitting = change.sitting
        self.rounds += change.past_rounds
        view = UnfilteredView(self.sitting, command.viewer(grant), change.entries, before.version)
        return replace(view, rounds=tuple(self.rounds)), request.secrets()

    def play(self, token: str, move: Move) -> UnfilteredView:
        return self.write(token, MakeMove(move, expected_version=self.sitting.version))[0]

    def play_out(self, token: str) -> UnfilteredView:
        """Makes the token's moves until the round ends, and returns the last answer's view."""
        while round := self.sitting.game.round_in_play:
            view = self.play(token, choose(round.table, round.hands[round.table.turn]))
        return view


def answers_of_a_game() -> dict[str, Any]:
    """Returns an answer of each of a game's operations, by operation id."""
    game = _ExampleGame()
    created, secrets = game.create()
    host, south = secrets.tokens["host"], secrets.tokens[Seat.SOUTH]
    dealt, _ = game.write(south, Deal())
    played = game.play(south, STOCK)
    returned, _ = game.write(south, Return(Seat.SOUTH))
    over = game.play_out(south)
    dealt_again, _ = game.write(south, Deal())
    hint = hint_of(dealt_again, game.sitting.game.round_for(Seat.SOUTH), ENGLISH)
    invited, invites = game.write(host, HandOver(Seat.NORTH, Kind.INVITE))
    claimed = game.write(invites.invites[Seat.NORTH], Claim(Seat.NORTH, "Player 2"))
    resigned, _ = game.write(south, Resign())
    rematched, _ = game.write(south, Rematch())
    last, seal = game.sitting.game.round, game.sitting.seal
    assert last
    assert seal
    cut_short = PastRound.of(last, seal, result=None)
    results = [round.result for round in over.rounds]
    return {
        "create_game": CreatedGame.of(created, secrets, ENGLISH),
        "deal": Outcome.of(dealt, ENGLISH),
        "list_legal_moves": LegalMoves.of(dealt, ENGLISH),
        "play": Outcome.of(played, ENGLISH),
        "get_game": Game.of(played, ENGLISH),
        "get_hint": hint,
        "get_review": review_of(
            replace(resigned, rounds=[cut_short], entries=dealt_again.entries), 2, ENGLISH
        ),
        "get_round": RoundReport.of(over, 1, ENGLISH),
        "get_awards": Awards.of(over.sitting.game, results, ENGLISH),
        "get_record": Record.of(over),
        "hand_over_seat": HandedOverSeat.of(invited, invites, Seat.NORTH, ENGLISH),
        "claim_seat": ClaimedSeat.of(*claimed, Seat.NORTH, ENGLISH),
        "return_to_seat": Outcome.of(returned, ENGLISH),
        "resign": Outcome.of(resigned, ENGLISH),
        "rematch": Outcome.of(rematched, ENGLISH),
    } | _answers_to_a_host()


def _answers_to_a_host() -> dict[str, Any]:
    players = NewGame.example["players"] | {"south": {"ref": "user-17"}}
    game = _ExampleGame(players=players, turn_seconds=30, bank_seconds=300)
    host = game.create()[1].tokens["host"]
    game.write(host, Deal())
    paused, resumed = game.write(host, Pause())[0], game.write(host, Resume())[0]
    replaced = game.write(host, ReplaceToken(TokenRole("south")))
    finished, _ = game.write(host, Finish(Ending.NO_SHOW, Team.NORTH_SOUTH))
    listed = Summary(finished.sitting, is_undelivered=False, finish=finished.entries[-1])
    return {
        "pause": Outcome.of(paused, ENGLISH),
        "resume": Outcome.of(resumed, ENGLISH),
        "replace_token": ReplacedToken.of(*replaced, ENGLISH),
        "finish": Outcome.of(finished, ENGLISH),
        "list_games": GameList.of(GamePage([listed], next_cursor=None)),
    }


def views_by_event_type() -> dict[str, UnfilteredView]:
    """Returns an example view for each type of event.

    Each is South's view of the first write that has such an event, from that event on.
    """
    game = _ExampleGame(turn_seconds=30, metadata={"south": "user 17"})
    created, secrets = game.create()
    host, south = secrets.tokens["host"], secrets.tokens[Seat.SOUTH]
    # Three kings fall in the first trick, and South then turns up the fourth.
    two, *kings = map(Card, ("2S", "KS", "KH", "KD", "KC"))
    hands = dict(zip(Seat.SOUTH.clockwise, [(card,) for card in (two, *kings)], strict=False))
    game.write(host, Deal(hands=hands, stock=(kings[3],), moves=(two, *kings[:3])))
    writes = [created, game.play(south, STOCK), game.play_out(south)]
    later = [Deal(), Pause(), Resume(), Finish(Ending.TIME, after_round=True)]
    later += [HandOver(Seat.NORTH, Kind.INVITE), Resign(Team.EAST_WEST), Rematch()]
    writes += [game.write(host, command)[0] for command in later]

    views: dict[str, UnfilteredView] = {}
    as_south = game.sitting.admit(south)
    for view in writes:
        for place, entry in enumerate(view.entries):
            from_there = UnfilteredView(
                view.sitting, as_south, view.entries[place:], view.after + place
            )
            views.setdefault(entry.type, from_there)
    for kind in EVENTS:
        if (name := type_named(kind.__name__)) not in views:
            fields = (field for field in structs.fields(kind) if field.required)
            entry = Entry(game.now, kind(*(_value_of(field.type) for field in fields)))
            views[name] = UnfilteredView(game.sitting, as_south, [entry], game.sitting.version - 1)
    return views


def _value_of(kind: Any) -> Any:
    """Makes up a field's value, for a type of event that the game above does not have."""
    return next(iter(kind)) if isinstance(kind, EnumType) else kind()
