import sys

from pipeline.workers.pools import local_workers


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    assert local_workers(200).capacity() == 200
    monkeypatch.setattr(sys, "platform", "win32")
    assert local_workers(200).capacity() == 61
