"""Decides what follows a failed try at the webhook, as Standard Webhooks recommends."""

from typing import NamedTuple

LONGEST_BACKOFF_SECONDS = 600
LONGEST_RETRY_AFTER_SECONDS = 60 * 60
MOST_JITTER = 0.25

_GONE = 410
_OVERLOADED = (429, 502, 504)


class Failure(NamedTuple):
    """Describes a try at sending a message that the receiver did not acknowledge."""

    cause: str  # The cause goes into the log, so it holds nothing of the URL.
    status: int | None = None
    retry_after: float | None = None  # The receiver asked for a pause of this many seconds.

    @property
    def asks_for_less(self) -> bool:
        """Returns whether the receiver wants fewer requests, and not only this one later."""
        return self.status in (_GONE, *_OVERLOADED) or self.retry_after is not None


def pause_after(failure: Failure, earlier_failures: int, jitter: float) -> int:
    """Returns the milliseconds until the next try. `jitter`, from 0 to 1, spreads the tries out.

    A 410 cannot switch the webhook off, as one wrong answer would then lose every game's result.
    It gets the longest pause at once instead.
    """
    doubled = 2 ** min(earlier_failures, LONGEST_BACKOFF_SECONDS.bit_length())
    backoff = LONGEST_BACKOFF_SECONDS if failure.status == _GONE else doubled
    asked_for = min(failure.retry_after or 0, LONGEST_RETRY_AFTER_SECONDS)
    seconds = max(min(backoff, LONGEST_BACKOFF_SECONDS), asked_for)
    return round(seconds * (1 + MOST_JITTER * jitter) * 1000)
