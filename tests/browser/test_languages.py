import pytest
from playwright.sync_api import expect

from tests.browser.built import FIRST_DAY, GAMES
from tests.browser.saved import export, import_file
from tests.browser.variants import serve_pages


def expect_language(player, code):
    expect(player.page.locator("html")).to_have_attribute("lang", code)


def offer(player):
    """Once the page's script has run."""
    player.page.locator("#theme input").first.wait_for(state="attached")
    return player.page.locator(".language-offer:visible")


def test_a_chosen_language_is_remembered_at_every_address_but_an_embeds(player):
    player.prefix = "/a/b/"
    player.go()
    expect(offer(player)).to_have_count(0)
    player.page.locator("footer").get_by_role("link", name="Español").click()
    expect_language(player, "es")
    player.go(f"numberlink/?date={FIRST_DAY}&size=7x7&difficulty=hard")
    expect_language(player, "es")
    player.expect_puzzle(f"numberlink-{FIRST_DAY}-7x7-hard")
    player.go("embed/numberlink/")
    player.expect_state("playing")
    expect_language(player, "en")

    # As when the link to English is opened in a new tab.
    root = f"{player.host.origin}/a/b/"
    player.page.goto(f"{root}archive/", referer=f"{root}es/archive/")
    expect(player.page.locator("a.day").first).to_be_visible()
    expect_language(player, "en")
    player.go("es/downloads/")
    expect(player.page).to_have_url(f"{root}downloads/")


def test_back_leads_to_the_page_before_in_the_chosen_language(player):
    page = player.page
    player.go()
    page.get_by_role("link", name="Archive").click()
    page.locator("footer").get_by_role("link", name="Español").click()
    expect_language(player, "es")
    page.wait_for_load_state()
    page.evaluate("window.isOld = true; history.back()")
    page.wait_for_function("!window.isOld && document.documentElement.lang === 'es'")
    expect(page).to_have_url(f"{player.host.origin}/es/")

    # A page that the browser kept in memory runs no script again, and gets only this event.
    page.evaluate("""() => {
        localStorage["puzzlepack:1:/#setting:language"] = '"en"';
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    }""")
    expect_language(player, "en")


def test_import_brings_the_language_and_the_print_options(visit):
    old, new = visit(), visit()
    old.go("print/")
    old.page.get_by_label("Name and date line").check()
    old.page.evaluate("""localStorage["puzzlepack:1:/#setting:language"] = '"es"'""")
    new.go()
    import_file(new, export(old))
    new.page.get_by_role("link", name="Print a month").click()
    expect_language(new, "es")
    expect(new.page.locator("#name-line")).to_be_checked()


def test_the_browsers_language_is_offered_in_that_language_until_it_is_taken(visit):
    player = visit(locale="es-MX")
    player.go("embed/numberlink/")
    player.expect_state("playing")
    expect(player.page.locator(".language-offer")).to_have_count(0)
    puzzle = player.open("numberlink", "6x6", "hard", date=FIRST_DAY)
    expect(offer(player)).to_contain_text("también está en tu idioma")
    offer(player).get_by_role("link", name="Español").click()
    expect_language(player, "es")
    player.expect_puzzle(puzzle["id"])
    player.go()
    expect_language(player, "es")
    expect(offer(player)).to_have_count(0)


def test_an_offer_that_is_turned_down_is_not_made_again(visit, host):
    serve_pages(host, languages=("es", "en"))
    player = visit(locale="en-US")
    player.go()
    offer(player).get_by_role("button", name="Dismiss").click()
    expect(offer(player)).to_have_count(0)
    player.go("archive/")
    expect(offer(player)).to_have_count(0)
    expect_language(player, "es")


def test_the_downloads_say_when_the_pdfs_are_in_another_language(player):
    player.go("downloads/")
    expect(player.page.get_by_role("link", name="PDF", exact=True)).to_have_count(2)
    expect(player.page.get_by_text("The daily PDFs are in")).to_have_count(0)
    player.go("es/downloads/")
    expect(player.page.get_by_role("link", name="PDF (en)")).to_have_count(2)
    expect(player.page.get_by_text("Los PDF diarios están en inglés").first).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_spanish_levels_agree_with_each_other_and_a_status_with_its_noun(player, game):
    player.open(game)
    player.solve()
    player.go("es/")
    card = player.page.locator(f'.game-card[data-game="{game}"]')
    expect(card.locator('.tile[data-status="solved"]')).to_contain_text("Fácil, puzle resuelto")
    _, _, medium, _, expert = card.locator("thead th").all_text_contents()
    assert (medium, expert) in [("Media", "Experta"), ("Medio", "Experto")]
