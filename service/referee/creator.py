"""Creates games. A create has no token, so its keys stand in for one, and give the game's id."""

from secrets import token_urlsafe

from service.engine import Refusal
from service.errors import Code, GameNotFound
from service.referee.repository import Conflict, GameRepository
from service.referee.stored.loaded import LoadedGame
from service.referee.writer import Caller, Writer, Written
from service.sitting.commands.creation import Create
from service.sitting.credentials import HOST, AppKey, derive, digest
from service.sitting.decide import WriteRequest

_CREATE_SECONDS = 60  # A create that is under way has landed or failed well within this time.


class Creator:
    def __init__(self, games: GameRepository) -> None:
        self._games = games
        self._writer = Writer(games)

    def create(
        self, command: Create, key: str | None, client: str, api_key: AppKey | None
    ) -> Written:
        """Creates a game, or replays its create while the game is still untouched.

        The id is derived from the key and the API key, so only the same caller's retry finds the
        game. The tokens also depend on a random nonce, so they cannot be worked out from the keys.
        """
        secret = self._secret_of(key, api_key) if key else token_urlsafe()
        request = Caller(secret, key, client).request_for(command)
        app = api_key.app if api_key else ""
        blank = command.blank(_id_from(secret), app, self._games.world.chance)
        try:
            loaded = self._games.read_for_create(blank, request.receipt_id)
            if loaded.commit:
                return self._replay(request, loaded)
            return self._writer.commit(request, HOST, loaded)
        except Conflict as conflict:
            return self._replay(request, conflict.latest)
        except GameNotFound:
            raise Refusal.of(Code.IDEMPOTENCY_KEY_REUSED, "game_in_use") from None

    def _secret_of(self, key: str, api_key: AppKey | None) -> str:
        """Returns the secret of the create's first try, which may have had another of its keys."""

        def secret_with(key_digest: str | None) -> str:
            return derive(key, f"create {key_digest}")

        if not (api_key and api_key.other_keys):
            return secret_with(digest(api_key.key) if api_key else None)
        for each in (api_key.key, *api_key.other_keys):
            if self._games.find(_id_from(secret := secret_with(digest(each)))):
                return secret
        # Two tries that are under way at once must agree on one game.
        name, own = digest(f"{api_key.app} {key}"), digest(api_key.key)
        return secret_with(self._games.store.first_offered(name, own, _CREATE_SECONDS))

    def _replay(self, request: WriteRequest, loaded: LoadedGame) -> Written:
        """Hands a game's tokens out again, unless a change shows that they were received."""
        sitting, receipt = loaded.sitting, loaded.receipt
        # A new token for the host or the spectators is a change that adds no event.
        if not receipt or receipt.version != sitting.version or sitting.seat_changes:
            raise Refusal.of(Code.IDEMPOTENCY_KEY_REUSED, "game_in_use")
        return self._writer.replay(request, HOST, sitting.id, receipt)


def _id_from(secret: str) -> str:
    return digest(derive(secret, "id"))
