"""Puts the referee's parts together for one worker."""

from service.redis_io.client import RedisClient
from service.referee.chance import SystemChance
from service.referee.quotas import CreationQuota, RecordQuota
from service.referee.reader import Reader
from service.referee.repository import GameRepository
from service.referee.writer import Writer
from service.settings import Settings
from service.store.games import Store


class Referee:
    def __init__(self, settings: Settings, redis: RedisClient) -> None:
        self.store = Store(redis, settings.wait_replicas)
        self.games = GameRepository(self.store, SystemChance(), settings)
        quota = CreationQuota(self.store, settings.creates_per_minute)
        self.writer = Writer(self.games, quota)
        self.reader = Reader(self.games)
        self.record_quota = RecordQuota(settings.records_per_minute)
