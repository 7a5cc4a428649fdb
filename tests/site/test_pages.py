import json
import re
from dataclasses import replace
from datetime import date
from xml.etree import ElementTree

import pytest

from pipeline.errors import BadInput
from pipeline.site.model import DayDownloads, MonthDownloads, Site
from pipeline.site.pages import page_files
from pipeline.support.files import packaged

BASE_URL = "https://puzzles.example/a&b/"


def month(game, name):
    printable = f"downloads/files/{game}-{name}-09.pdf" if game == "numberlink" else None
    day = DayDownloads(date.fromisoformat(f"{name}-09"), f"packs/{game}/{name}-09.json", printable)
    return MonthDownloads(game, name, f"downloads/files/{game}-{name}.zip", ("5x5",), (day,))


GAMES = ("numberlink", "polypivot")
MONTHS = tuple(month(game, name) for name in ("2026-12", "2027-01", "2027-02") for game in GAMES)
SITE = Site("Daily Puzzles", None, ("en", "es"), None, None, GAMES, MONTHS)


@pytest.fixture(scope="module")
def files():
    return page_files(SITE)


def with_templates(folder, **contents):
    for name, content in contents.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content, encoding="utf-8")
    return replace(SITE, templates=folder)


def links(page):
    return re.findall(r'(?:href|src)="([^"#]+)"', page.decode())


def asset_folder(files):
    [folder] = {"/".join(path.split("/")[:2]) for path in files if path.startswith("assets/")}
    return folder


def test_the_first_language_is_at_the_root():
    files = page_files(replace(SITE, languages=("es", "en")))
    for folder in ("", "numberlink/", "polypivot/", "archive/", "downloads/", "print/"):
        assert b'<html lang="es">' in files[f"{folder}index.html"]
        assert b'<html lang="en">' in files[f"en/{folder}index.html"]


def test_assets_come_first_and_the_service_worker_last(files):
    is_asset = [path.startswith("assets/") for path in files]
    assert is_asset == sorted(is_asset, reverse=True)
    assert list(files)[-1] == "service-worker.js"


def test_the_same_site_gives_the_same_bytes_and_no_local_path(files):
    assert list(page_files(SITE).items()) == list(files.items())
    local = str(packaged("site_template")).encode()
    assert [path for path, content in files.items() if local in content] == []


def test_only_the_downloads_pages_grow_with_the_archive(files):
    older = tuple(month("numberlink", f"{year}-01") for year in range(2016, 2026))
    grown = page_files(replace(SITE, downloads=older + MONTHS))
    assert all("downloads/" in path for path in grown if grown[path] != files.get(path))
    assert "downloads/2016/index.html" in grown


def test_downloads_list_one_year_a_page_with_the_newest_month_first(files):
    def offered(path):
        return [link for link in links(files[path]) if re.search(r"\d{4}-\d\d", link)]

    assert offered("es/downloads/2026/index.html") == [
        "../../../downloads/files/numberlink-2026-12.zip",
        "../../print/?game=numberlink&amp;month=2026-12",
        "../../../packs/numberlink/2026-12-09.json",
        "../../../downloads/files/numberlink-2026-12-09.pdf",
        "../../../downloads/files/polypivot-2026-12.zip",
        "../../../packs/polypivot/2026-12-09.json",
    ]
    zips = [link[-11:-4] for link in offered("downloads/index.html") if link.endswith(".zip")]
    assert zips == ["2027-02", "2027-01"] * 2
    assert {"../packs/schema/pack-1.json", "../packs/index.json"} <= set(links(files["downloads/index.html"]))


def test_downloads_state_the_licence_or_its_absence(files):
    licensed = page_files(replace(SITE, licence="CC BY <4.0>"))
    assert b"Licence: CC BY &lt;4.0&gt;" in licensed["downloads/index.html"]
    assert b"No licence is stated" in files["downloads/index.html"]


def test_without_a_base_url_nothing_is_absolute_and_there_is_no_feed_or_sitemap(files):
    every_link = [link for path in files if path.endswith(".html") for link in links(files[path])]
    assert [link for link in every_link if re.match(r"/|https?:|.*feed\.xml", link)] == []
    assert "sitemap.xml" not in files
    assert links(files["404.html"]) == ["data:,"]


def test_a_base_url_brings_the_sitemap_the_feed_share_cards_and_a_way_home():
    files = page_files(replace(SITE, base_url=BASE_URL))
    listed = {entry[0].text for entry in ElementTree.fromstring(files["sitemap.xml"])}
    pages = [path for path in files if "index.html" in path and "embed/" not in path]
    assert listed == {BASE_URL + path.removesuffix("index.html") for path in pages}
    escaped = BASE_URL.replace("&", "&amp;")
    card = f"{asset_folder(files)}/icons/share-card.png"
    assert card in files
    assert f'property="og:image" content="{escaped}{card}"' in files["es/polypivot/index.html"].decode()
    assert b'<a href="../feed.xml">' in files["downloads/index.html"]
    assert links(files["404.html"]) == ["data:,", escaped, f"{escaped}es/"]


def test_a_site_has_pages_only_for_its_games():
    files = page_files(replace(SITE, games=("polypivot",), downloads=(), languages=("en",)))
    pages = {path.removesuffix("index.html") for path in files if path.endswith("index.html")}
    assert pages == {"", "polypivot/", "embed/polypivot/", "archive/", "play/", "downloads/"}


def test_a_site_with_no_packs_says_so():
    files = page_files(replace(SITE, games=(), downloads=()))
    assert b"<p>There are no puzzles here yet.</p>" in files["index.html"]
    assert json.loads(files["manifest.webmanifest"])["shortcuts"] == []


def test_an_operators_asset_replaces_ours_and_renames_the_folder(files, tmp_path):
    mine = {"assets/theme.css": ":root { --accent: teal }", "assets/.DS_Store": ""}
    themed = page_files(with_templates(tmp_path, **mine))
    assert asset_folder(themed) != asset_folder(files)
    assert themed[f"{asset_folder(themed)}/theme.css"] == b":root { --accent: teal }"
    assert len(themed) == len(files)


def test_an_operators_page_can_extend_the_one_it_replaces(tmp_path):
    page = '{% extends "default/base.html" %}{% block footer %}By {{ site.title }}{% endblock %}'
    files = page_files(with_templates(tmp_path, **{"pages/base.html": page}))
    assert b"By Daily Puzzles" in files["archive/index.html"]
    assert b"shell/pages/archive.js" in files["archive/index.html"]


@pytest.mark.parametrize(
    ("second_line", "cause"),
    [
        ("{% iff x %}", "unknown tag 'iff'"),
        ("{{ sitee.title }}", "'sitee' is undefined"),
        ("{{ t('nav.hom') }}", "no key 'nav.hom'"),
        ("{{ assets.path('logo.png') }}", "no asset named 'logo.png'"),
        ("{% include 'gone.html' %}", "no template named 'gone.html'"),
        ("{% include 'home.html' %}", "includes or extends itself"),
        ("{{ 1 // 0 }}", "by zero"),
    ],
)
def test_a_broken_template_gives_its_file_line_and_cause(tmp_path, second_line, cause):
    with pytest.raises(BadInput) as raised:
        page_files(with_templates(tmp_path, **{"pages/home.html": f"<p>\n{second_line}\n"}))
    assert str(raised.value).startswith(f"{tmp_path / 'pages/home.html'}:2: ")
    assert cause in str(raised.value)


def test_a_missing_templates_folder_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"gone: site\.templates must name a folder"):
        page_files(replace(SITE, templates=tmp_path / "gone"))
