"""The files of <puzzle-board>: its types, styles and headers, and the folder that `init` writes."""

import json
import subprocess
import threading
from urllib.request import urlopen

import pytest

from pipeline.site.assets import load_assets
from pipeline.site.host_files import HEADERS, RELEASE_2_HEADERS
from pipeline.site.player_styles import for_shadow_root
from pipeline.site.server import local_server
from tests.support import ROOT

APP = """
import "./player.js";
import type { PuzzleMessage } from "./player.js";
import type { Pack } from "./pack-2.js";

export function show(pack: Pack, log: (message: PuzzleMessage, seconds: number) => void) {
  const board = document.createElement("puzzle-board");
  board.puzzle = pack.puzzles[board.index + 1] ?? null;
  board.addEventListener("puzzlepack", ({ detail }) => {
    if (detail.type === "solved") log(detail, detail.seconds);
  });
  // @ts-expect-error Only a win has seconds.
  window.addEventListener("puzzlepack", ({ detail }) => detail.seconds);
  // @ts-expect-error There is no such theme.
  board.theme = "sepia";
}
"""
CHANGED_SCRIPTS = """
import { readFileSync } from "node:fs";
import { parse } from "acorn";

const tree = (script) => JSON.stringify(
  parse(script, { ecmaVersion: "latest", sourceType: "module", locations: true }),
  (key, value) => ["start", "end"].includes(key) && typeof value === "number" ? undefined : value,
);
const scripts = Object.entries(JSON.parse(readFileSync(0, "utf8")));
const source = (name) => readFileSync(`site_template/assets/${name}`, "utf8");
const changed = scripts.filter(([name, built]) => tree(built) !== tree(source(name)));
console.log(JSON.stringify(changed.map(([name]) => name)));
"""


def test_the_types_compile_strictly_with_an_app(small_site, tmp_path):
    for path in ("player.d.ts", "packs/schema/pack-2.d.ts"):
        (tmp_path / path.rpartition("/")[2]).write_bytes((small_site / path).read_bytes())
    (tmp_path / "app.ts").write_text(APP)
    command = [ROOT / "node_modules/.bin/tsc", "--strict", "--noEmit", "--target", "es2022", "app.ts"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_our_scripts_lose_only_their_comments_and_an_operators_lose_nothing(tmp_path):
    scripts = {name: data.decode() for name, data in load_assets(None).files.items() if name.endswith(".js")}
    assert "@param" not in scripts["shell/dom.js"]
    command = ["node", "--input-type=module", "--eval", CHANGED_SCRIPTS]
    result = subprocess.run(command, cwd=ROOT, input=json.dumps(scripts), capture_output=True, text=True)
    assert result.stdout == "[]\n", result.stderr
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/own.js").write_bytes(b"// Licence\n")
    assert load_assets(tmp_path).files["own.js"] == b"// Licence\n"


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        (":root { --a: 1 } html{}", ":host { --a: 1 } :host{}"),
        (':root[data-theme="dark"] a {}', ':host([theme="dark"]) a {}'),
        (":root:not([data-theme=light]) {}", ":host(:not([theme=light])) {}"),
        ("body>main, .body, #main, .main-a {}", "puzzle-body>puzzle-main, .body, #main, .main-a {}"),
        ("a { margin: -.5rem 3vw }", "a { margin: calc(-.5 * var(--rem, 16px)) 3cqw }"),
        ("a { grid-area: main; mask: url(a/2rem.svg) }", "a { grid-area: main; mask: url(a/2rem.svg) }"),
        (
            "@media (width < 2em), (height < 9px) {}",
            "@container puzzle-board ((width < 32px)) or ((height < 9px)) {}",
        ),
        ("@media (hover: hover) { body {} }", "@media (hover: hover) { puzzle-body {} }"),
    ],
)
def test_a_rule_for_the_page_becomes_a_rule_for_the_element(css, expected):
    assert for_shadow_root(css) == expected


def test_the_headers_of_release_2_are_brought_up_to_date(rebuild, dist):
    (dist / "_headers").write_bytes(RELEASE_2_HEADERS.replace(b"\n", b"\r\n"))
    assert rebuild().code == 0
    assert (dist / "_headers").read_bytes() == HEADERS


def test_serve_lets_other_origins_load_the_player_but_nothing_of_a_preview(dist):
    style = next(dist.glob("assets/*/player.css")).relative_to(dist).as_posix()
    shared = ["player.js?fresh=1", "player/en.json", style, "packs/calendar.json", "latest/polypivot.json"]
    with local_server(dist, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def is_open(path):
            with urlopen(f"http://127.0.0.1:{server.server_port}/{path}") as response:
                return response.headers["Access-Control-Allow-Origin"] == "*"

        assert list(filter(is_open, [*shared, "", "packs/../index.html"])) == shared
        (dist / "sheet").mkdir()
        assert not any(map(is_open, shared))
        server.shutdown()


def test_init_writes_the_player_with_the_sites_theme_and_replaces_only_its_own_files(cli, tmp_path):
    assert cli("init", "--player", "app").code == 0
    app = tmp_path / "app"
    names = {path.name for path in app.iterdir()}
    assert names == {"assets", "player", "player.d.ts", "player.js", "player.LICENSE.txt"}
    assert (app / "player.LICENSE.txt").read_text().startswith("MIT License")
    (app / "assets/mine.png").touch()
    for path, text in {
        "config/site.yaml": "site: {templates: theme, languages: [pt-BR]}",
        "theme/locales/pt-BR.yaml": "play: {hint: Dica}",
        "theme/assets/theme.css": ":root { --accent: teal }",
    }.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    assert cli("init", "--player", "app").code == 0
    [styles] = app.glob("assets/*/player.css")
    assert styles.read_text().endswith(":host { --accent: teal }")
    assert "Dica" in json.loads((app / "player/pt-br.json").read_bytes())["markup"]["numberlink"]
    assert (app / "assets/mine.png").exists()


def test_init_refuses_to_put_the_player_over_something_else(cli, dist, tmp_path):
    (tmp_path / "player.js").write_text("my video player")
    for arguments, cause in [
        (["."], "didn't write player.js"),
        (["player.js"], "is a file"),
        ([dist], "is a built site"),
        (["app", "--theme"], "takes no other option"),
    ]:
        result = cli("init", "--player", *arguments)
        assert result.code == 2
        assert cause in result.err
    assert (tmp_path / "player.js").read_text() == "my video player"
