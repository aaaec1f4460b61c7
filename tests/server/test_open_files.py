import resource

import pytest

from service.server.listening import allow_open_files

UNLIMITED = resource.RLIM_INFINITY


@pytest.mark.parametrize(
    ("soft", "hard", "ceiling", "allowed"),
    [
        (256, UNLIMITED, 10_240, 6250),  # macOS has these limits.
        (256, UNLIMITED, 0, 256),
        (1024, 4096, 4096, 4096),
        (UNLIMITED, UNLIMITED, 0, 12_500),
    ],
)
def test_the_limit_rises_as_far_as_the_system_lets_it(monkeypatch, soft, hard, ceiling, allowed):
    def set_limit(_, limits):
        if limits[0] > ceiling:
            raise ValueError("current limit exceeds maximum limit")

    monkeypatch.setattr(resource, "getrlimit", lambda _: (soft, hard))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    assert allow_open_files(12_500) == allowed
