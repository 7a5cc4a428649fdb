import threading
import urllib.request
from contextlib import contextmanager
from urllib.error import HTTPError

import pytest

from pipeline.site.server import local_server
from tests.support import TODAY


@contextmanager
def serving(folder):
    with local_server(folder, 0) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def server(small_site):
    with serving(small_site) as running:
        yield running


@pytest.mark.parametrize(
    ("today", "least", "code", "line"),
    [
        (TODAY, 3, 0, "3 days left, up to 2029-04-03"),
        (TODAY, 4, 1, "3 days left, up to 2029-04-03"),
        ("2029-04-03", 0, 0, "0 days left, up to 2029-04-03"),
        ("2029-04-04", 0, 1, "no puzzles for 2029-04-04"),
        ("2029-03-20", 7, 0, "14 days left, up to 2029-04-03"),
    ],
)
def test_days_left(cli, small_site, today, least, code, line):
    result = cli("status", small_site, "--today", today, "--min-days", least)
    assert (result.code, result.out) == (code, f"numberlink: {line}\npolypivot: {line}\n")


def test_days_beyond_a_gap_do_not_count(cli, rebuild, dist):
    assert rebuild("--from", "2029-04-05", "--to", "2029-04-05").code == 0
    assert "numberlink: 3 days left" in cli("status", "--today", TODAY).out


def test_a_disabled_game_may_run_out(cli, rebuild, dist):
    assert rebuild(today="2029-04-04", changes={"sizes: [10x8]": "enabled: false"}).code == 0
    result = cli("status", "--today", "2029-04-04", "--min-days", 3)
    assert (result.code, "polypivot: no puzzles for 2029-04-04 (disabled)" in result.out) == (0, True)


@pytest.mark.parametrize("content", [None, "", "<html>Not found</html>"])
def test_a_pack_that_is_not_there_or_not_whole_ends_the_count(cli, dist, content):
    pack = dist / "packs/polypivot/2029-04-02.json"
    pack.unlink()
    if content is not None:
        pack.write_text(content)
    with serving(dist) as running:
        for place in (dist, f"http://127.0.0.1:{running.server_port}"):
            result = cli("status", place, "--today", TODAY, "--min-days", 2)
            assert (result.code, "polypivot: 1 day left" in result.out) == (1, True)


def test_a_site_that_has_not_launched_is_not_short_of_days(cli, rebuild):
    assert rebuild(today="2029-01-01", changes={"practice: 2": "practice: 0"}).code == 0
    result = cli("status", "--today", "2029-01-01", "--min-days", 7)
    assert (result.code, "launches on 2029-03-30" in result.out) == (0, True)
    assert cli("status", "--today", "2029-03-30").code == 1


def test_a_start_that_is_moved_later_does_not_hide_that_the_days_ran_out(cli, rebuild, dist):
    assert "the archive began on 2029-03-30" in rebuild(changes={"2029-03-30": "2030-03-30"}).err
    result = cli("status", "--today", "2029-06-01")
    assert (result.code, "no puzzles for 2029-06-01" in result.out) == (1, True)


def test_a_live_site(cli, server):
    url = f"http://127.0.0.1:{server.server_port}"
    assert cli("status", url, "--today", TODAY, "--min-days", 3).code == 0
    assert cli("status", f"{url}/index.html", "--today", TODAY, "--min-days", 4).code == 1
    result = cli("status", f"{url}/elsewhere/")
    assert (result.code, "404" in result.err) == (2, True)


def test_serving_is_on_loopback_with_the_sites_own_404(cli, server, small_site):
    assert server.server_address[0] == "127.0.0.1"
    with pytest.raises(HTTPError) as missing:
        urllib.request.urlopen(f"http://127.0.0.1:{server.server_port}/nowhere")
    assert missing.value.read() == (small_site / "404.html").read_bytes()
    assert "Choose another with --port" in cli("serve", small_site, "--port", server.server_port).err
    assert "not a built site" in cli("serve").err
