"""Export, Import and Erase."""

import json

from playwright.sync_api import expect

from tests.browser.built import TODAY
from tests.browser.saved import import_file, store, stored

PREFIX = "puzzlepack:1:/#"
STEP = [[0, 0], [0, 1]]


def backup(data):
    return json.dumps({"format": "puzzlepack-progress", "version": 1, "data": data}).encode()


def start_with(player, data):
    store(player, {PREFIX + key: json.dumps(value) for key, value in data.items()})
    player.go("archive/")


def held(player, kind=""):
    entries = {key.removeprefix(PREFIX): json.loads(value) for key, value in stored(player).items()}
    return {key: value for key, value in entries.items() if key.startswith(kind)}


def game(history, at, cursor=None, **others):
    effort = {"fingerprint": "abc", "seconds": 9, "hints": 0, "onTheDay": False, "playedAt": at}
    return effort | {"history": history, "cursor": len(history) if cursor is None else cursor} | others


def practice(number):
    return f"playing:numberlink-5x5-easy-{number:012x}"


def export(player):
    with player.page.expect_download() as download:
        player.open_dialog("settings").get_by_role("button", name="Export").click()
    player.page.keyboard.press("Escape")
    return download.value.path().read_bytes()


def erase(player):
    player.page.once("dialog", lambda question: question.accept())
    player.open_dialog("settings").get_by_role("button", name="Erase").click()
    expect(player.page.locator("#settings-message")).to_have_text("Your progress is erased.")
    player.page.keyboard.press("Escape")


def test_erase_keeps_the_settings_and_import_restores_the_rest(player):
    player.open("numberlink")
    player.solve()
    puzzle = player.open("polypivot")
    player.play(puzzle, puzzle["solution"][:3])
    player.button("undo").click()
    picture = player.picture()
    dialog = player.open_dialog("settings")
    dialog.get_by_role("radio", name="Dark").check()
    dialog.get_by_label("Show the timer").uncheck()
    player.page.keyboard.press("Escape")
    before, settings, file = held(player), held(player, "setting:"), export(player)

    erase(player)
    expect(player.page.locator("#meters")).to_contain_text("Moves0 /")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert held(player) == settings

    assert import_file(player, file) == "Imported progress on 2 puzzles."
    assert (held(player), player.picture()) == (before, picture)
    expect(player.button("redo")).to_be_enabled()
    assert import_file(player, file) == "That file adds nothing to your progress here."


def test_a_wrong_file_changes_nothing(player):
    start_with(player, {practice(1): game([STEP], 1)})
    before = stored(player)
    for content in [b"\xff\x00", b"[]", b'{"format": "puzzlepack-progress", "version": 1, "data": null}']:
        assert "not a progress file" in import_file(player, content)
    assert "newer version" in import_file(player, b'{"format": "puzzlepack-progress", "version": 2}')
    assert stored(player) == before


def test_the_first_solve_stays_wherever_it_was_made(player):
    theirs, ours, replayed = (f"solved:numberlink-{TODAY}-{size}-easy" for size in ("5x5", "6x6", "7x7"))
    first, second = ["abc", 300, 20, 2, 0, 100], ["abc", 10, 5, 0, 1, 200]
    start_with(player, {theirs: second, ours: first, replayed: second})
    file = {theirs: first, ours: [*second[:4], 0, 200], replayed: [*first[:5], 900, 100]}
    assert import_file(player, backup(file)) == "Imported progress on 2 puzzles."
    assert {key: solve[:5] for key, solve in held(player, "solved:").items()} == {
        theirs: ["abc", 300, 20, 2, 1],
        ours: ["abc", 300, 20, 2, 0],
        replayed: ["abc", 300, 20, 2, 1],
    }


def test_the_further_board_stays_whichever_is_later(player):
    far = game([STEP] * 4, at=100)
    empties = [
        game([], at=200, hints=1),
        game([STEP] * 6 + [None], at=200),
        game([STEP] * 6, at=200, cursor=0),
    ]
    solved = practice(9).replace("playing", "solved")
    here = {practice(n): far for n in range(3)} | {practice(3): empties[1], solved: ["abc", 9, 9, 0, 0, 100]}
    start_with(player, here)
    file = {practice(n): empty for n, empty in enumerate(empties)} | {
        practice(3): far,
        practice(9): empties[1],
    }
    assert import_file(player, backup(file)) == "Imported progress on 1 puzzle."
    assert held(player, "playing:") == {practice(n): far for n in range(4)}


def test_the_count_is_of_what_was_kept(player):
    recent = {practice(n): game([STEP], at=1000 + n) for n in range(40)}
    older = {practice(n): game([STEP], at=n) for n in range(100, 140)}
    start_with(player, recent)
    assert import_file(player, backup(older)) == (
        "Imported progress on 10 puzzles. There was no room for the 30 oldest unfinished games."
    )
    assert held(player, "playing:").keys() == {*recent, *map(practice, range(130, 140))}


def test_settings_come_only_into_a_browser_with_no_progress_and_never_replace_one(player):
    excused = {f"excused:numberlink-{TODAY}": 1}
    file = backup({"setting:theme": "dark", "setting:timer": False, "setting:asked-to-keep": True} | excused)
    start_with(player, {practice(1): game([STEP], 1)})
    import_file(player, file)
    assert (held(player, "setting:"), held(player, "excused:")) == ({}, excused)

    erase(player)
    start_with(player, {"setting:theme": "light"})
    import_file(player, file)
    assert held(player, "setting:") == {"setting:theme": "light", "setting:timer": False}
