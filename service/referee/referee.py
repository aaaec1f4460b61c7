"""The referee's parts, put together for one worker."""

from service.referee.archive import Archive
from service.referee.gallery import Gallery
from service.referee.quotas import CreationQuota, RecordQuota
from service.referee.reader import Reader
from service.referee.sitting import Chance
from service.referee.writer import Writer
from service.settings import Settings
from service.store.link import Link
from service.store.store import Store
from service.store.wakeups import Wakeups


class Referee:
    def __init__(self, settings: Settings) -> None:
        link = Link(settings.redis_url)
        self.store = Store(link, settings.wait_replicas)
        archive = Archive(self.store, Chance())
        quota = CreationQuota(self.store, settings.creates_per_minute)
        self.writer = Writer(archive, quota, settings.game_ttl_seconds)
        self.reader = Reader(archive)
        self.gallery = Gallery(
            archive, Wakeups(link), settings.streams_per_game, settings.streams_per_worker
        )
        self.record_quota = RecordQuota(settings.records_per_minute)
