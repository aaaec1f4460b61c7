"""Gives a route the current request, and the parts of the running application."""

from typing import NamedTuple, cast

from flask import Flask, Request, current_app, request
from werkzeug.local import LocalProxy

from service.certificates.signer import Signer
from service.jobs.jobs import Jobs
from service.live.followers import Followers
from service.referee.creator import Creator
from service.referee.quotas import RecordQuota
from service.referee.reader import Reader
from service.referee.repository import GameRepository
from service.referee.writer import Writer
from service.settings import Settings
from service.words import Language

# The WSGI environment holds the answer's language, the request's id and the code of its refusal.
LANGUAGE, REQUEST_ID = "ristiklappi.language", "ristiklappi.request_id"
PROBLEM_CODE = "ristiklappi.problem_code"


class Parts(NamedTuple):
    """Holds what the routes of one worker work with."""

    settings: Settings
    games: GameRepository
    reader: Reader
    creator: Creator
    writer: Writer
    record_quota: RecordQuota
    followers: Followers
    jobs: Jobs
    signer: Signer


def this_app() -> Flask:
    return cast("LocalProxy[Flask]", current_app)._get_current_object()


def this_request() -> Request:
    """Returns the request itself, as going through Flask's proxy for every attribute is slow."""
    return cast("LocalProxy[Request]", request)._get_current_object()


def parts() -> Parts:
    return cast(Parts, this_app().extensions["parts"])


def language() -> Language:
    return cast(Language, this_request().environ[LANGUAGE])
