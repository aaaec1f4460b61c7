"""Builds the Flask application."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from service.certificates.signer import Signer
from service.jobs.jobs import Jobs
from service.jobs.scheduler import QueueScheduler
from service.live.followers import Followers
from service.redis_io.client import RedisClient
from service.referee.creator import Creator
from service.referee.quotas import RecordQuota
from service.referee.reader import Reader
from service.referee.repository import GameRepository
from service.referee.writer import Writer
from service.routes import (
    advice,
    certificates,
    events,
    games,
    health,
    hosting,
    pages,
    rounds,
    rulings,
    seats,
)
from service.routes.http.context import Parts
from service.routes.http.middleware import Middleware
from service.routes.http.problems import answer_errors
from service.settings import Settings
from service.store.games import Store
from service.store.subscriptions import Subscriptions


def create_app(settings: Settings) -> Flask:
    """Returns the application. It connects to nothing yet, so it can start while Redis is down."""
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False  # A doubled slash gets a 404 that says so, not a redirect.
    redis = RedisClient(settings.redis_url_with_password)
    store = Store(redis, settings.wait_replicas)
    scheduler = QueueScheduler(store, settings)
    repository = GameRepository(store, scheduler, settings)
    jobs = Jobs(repository, scheduler, settings)
    app.extensions["parts"] = Parts(
        settings,
        repository,
        Reader(repository),
        Creator(repository),
        Writer(repository),
        RecordQuota(settings.records_per_minute),
        Followers(repository, Subscriptions(redis), settings),
        jobs,
        Signer(store, settings.signing_keys),
    )
    # `ristiklappi serve` starts the jobs with each worker. Another server may still fork after this
    # call, so there they start at the first request.
    app.before_request(jobs.start)
    of_a_game = games, rounds, events, seats, hosting, advice, certificates
    for resource in (*of_a_game, rulings, health, pages):
        app.register_blueprint(resource.blueprint)
    answer_errors(app)

    wsgi_app = Middleware(app.wsgi_app, settings)
    proxies = settings.trusted_proxies
    vars(app)["wsgi_app"] = ProxyFix(wsgi_app, x_for=proxies, x_proto=0) if proxies else wsgi_app
    return app
