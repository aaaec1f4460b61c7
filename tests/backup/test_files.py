import os

import pytest

from service.backup.files import opened_to_write


@pytest.mark.parametrize(
    ("call", "left"), [("open", b"old"), ("fsync", b"old"), ("replace", b"new")]
)
def test_a_signal_after_any_step_leaves_one_whole_file(tmp_path, monkeypatch, call, left):
    (backup := tmp_path / "backup").write_bytes(b"old")
    real = getattr(os, call)

    def interrupted(*arguments):
        real(*arguments)
        raise SystemExit  # The command's handlers for SIGTERM and SIGHUP do this.

    monkeypatch.setattr(os, call, interrupted)
    with pytest.raises(SystemExit), opened_to_write(str(backup), lambda path: path) as target:
        target.write(b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [left]
