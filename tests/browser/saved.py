"""A player's saved data, read and written from outside the site."""

from playwright.sync_api import expect


def stored(player):
    return player.page.evaluate("({ ...localStorage })")


def store(player, entries):
    """Writes from a page with no script of its own, which might save over it."""
    player.go("404.html")
    player.page.evaluate("entries => Object.assign(localStorage, entries)", entries)


def import_file(player, content):
    dialog = player.open_dialog("settings")
    with player.page.expect_file_chooser() as chooser:
        dialog.get_by_role("button", name="Import").click()
    chooser.value.set_files({"name": "progress.json", "mimeType": "application/json", "buffer": content})
    expect(dialog.locator("#settings-message")).not_to_be_empty()
    message = dialog.locator("#settings-message").text_content()
    player.page.keyboard.press("Escape")
    expect(dialog.locator("#settings-message")).to_be_empty()
    return message
