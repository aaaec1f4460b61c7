"""An import contract cannot tell a bot's types from its functions, so this test does."""

import sys

from service.bots import hints, review
from service.routes.openapi.example_games import answers_of_a_game


def test_no_schema_calls_for_a_hint_or_a_review():
    watched = {hints.hint_for.__code__, review.review.__code__, review.turning_points.__code__}
    callers = set()

    def note(frame, event, _):
        if event == "call" and frame.f_code in watched:
            callers.add(frame.f_back.f_globals["__name__"])

    sys.setprofile(note)
    try:
        answers_of_a_game()
    finally:
        sys.setprofile(None)
    assert callers == {"service.routes.advice"}
