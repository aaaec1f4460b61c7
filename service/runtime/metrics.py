"""Defines the Prometheus metrics. Under `ristiklappi serve` they are summed over the workers."""

import os
import time
from pathlib import Path

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
    values,
)

from service.runtime import scratch

_FILES_OF_A_WORKER = 4  # One holds the counters, one the histogram, and one each kind of gauge.


class _FileName:
    """Names this worker's files of metrics, in the folder that all workers share.

    If a cleaner of temporary files removes any, the name changes. prometheus_client then starts new
    files, which Prometheus takes for a restart.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._name = ""
        self._check_at = 0.0

    def __call__(self) -> str:
        if (now := time.monotonic()) >= self._check_at:
            self._check_at = now + 1
            if len(list(self._folder.glob(f"*_{self._name}.db"))) < _FILES_OF_A_WORKER:
                scratch.keep(self._folder)
                multiprocess.mark_process_dead(self._name)
                self._name = f"{os.getpid()}-{time.monotonic_ns()}"
        return self._name


if shared_folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
    values.ValueClass = values.MultiProcessValue(_FileName(Path(shared_folder)))

# The manual's table of metrics is written from these descriptions.
requests = Counter(
    "ristiklappi_requests",
    "Requests answered. Watch for 500 and 503.",
    ["method", "route", "status"],
)
latency = Histogram(
    "ristiklappi_request_seconds",
    "Time until the answer began, a long poll's wait included. Watch the route of plays.",
    ["method", "route"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30),
)
latency.labels("GET", "/healthz")  # This makes the histogram's file along with the others.
refusals = Counter(
    "ristiklappi_refusals",
    "Error answers. Watch for `store_unavailable`, `overloaded` and the codes of a 429.",
    ["code"],
)
_conflicts = Counter(
    "ristiklappi_commit_conflicts",
    "Writes that found the game changed. Watch for growth in `race`, as `cache` is normal.",
    ["cause"],
)
conflicts = {cause: _conflicts.labels(cause) for cause in ("race", "cache")}
open_streams = Gauge(
    "ristiklappi_open_streams",
    "Streams and long polls that wait. Watch for a count near the limit.",
    multiprocess_mode="livesum",
)
games_started = Counter("ristiklappi_games_started", "New games, rematches included.")
games_finished = Counter("ristiklappi_games_finished", "Games that have ended.")
_deliveries = Counter(
    "ristiklappi_webhook_deliveries",
    "Tries at sending a message. Watch for any `dropped`.",
    ["outcome"],
)
deliveries = {name: _deliveries.labels(name) for name in ("delivered", "failed", "dropped")}
oldest_due = Gauge(
    "ristiklappi_webhook_oldest_due_seconds",
    "The age of the oldest waiting message. All servers report it, so take the maximum.",
    multiprocess_mode="mostrecent",
)
stranded_games = Gauge(
    "ristiklappi_webhook_stranded_games",
    "Games whose messages wait for an app that has no webhook here. The log names it.",
    multiprocess_mode="mostrecent",
)
missing_replicas = Gauge(
    "ristiklappi_missing_replicas",
    "Replicas that are not in step, so that writes are refused. The log names them.",
    multiprocess_mode="mostrecent",
)


def report() -> bytes:
    """Returns the metrics of all the server's workers, in Prometheus's text format."""
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)
    return generate_latest(registry)
