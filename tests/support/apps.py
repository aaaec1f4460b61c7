"""Sets up a service with named apps, and acts as their back ends."""

from uuid import uuid4

from tests.support.client import ok
from tests.support.receiver import SECRET, as_back_end


class App:
    """Each has a name of its own, so tests that share a Redis do not see each other's games."""

    def __init__(self, webhook_url=None):
        self.name = f"club_{uuid4().hex[:8]}"
        self.key = f"the-key-of-{self.name}"
        self.settings = {f"app_{self.name}_keys": self.key}
        if webhook_url:
            self.settings[f"app_{self.name}_webhook_url"] = webhook_url
            self.settings[f"app_{self.name}_webhook_secrets"] = SECRET

    def on(self, server):
        return as_back_end(server, self.key)


def pages_of(api, **query):
    pages = [ok(api.get("/v1/games", params=query))]
    while (cursor := pages[-1]["next_cursor"]) and len(pages) < 1000:
        pages.append(ok(api.get("/v1/games", params=query | {"cursor": cursor})))
    return [page["games"] for page in pages]


def listed(api, **query):
    """Returns all the app's games by their ids, in the list's order."""
    return {game["id"]: game for page in pages_of(api, **query) for game in page}
