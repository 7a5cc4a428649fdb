"""Writes the stylesheet of <puzzle-board> from the embed's styles and the operator's theme.

Those are written for a whole page. The element has a shadow root and a box on somebody else's page, so each
part of a rule that refers to the page is rewritten to refer to the element.
"""

import re
from collections.abc import Mapping

NAME = "player.css"  # It is beside theme.css, so that a relative url() in the theme still works.
SHELL_STYLES = ("colours", "base", "controls", "dialogs", "play", "result", "embed", "element")
EM_PIXELS = 16

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
PRELUDE = re.compile(r"(?<![^{};])[^{};]+(?=\{)")  # a rule's selectors, or an at-rule's condition
ROOT = re.compile(r"(?::root|(?<![\w.#:=\"'-])html)(?![\w-])((?:\[[^\]]*\]|:not\([^)]*\))*)")
BODY_OR_MAIN = re.compile(r"(?<![\w.#:=\"'-])(body|main)(?![\w-])")
SIZE_QUERY = re.compile(r"@media\s+(?:screen and\s+)?(\(.*(?:width|height|aspect-ratio).*)", re.DOTALL)
NUMBER = r"(?<![\w.#/+-])(-?\d*\.?\d+)"


def stylesheet(assets: Mapping[str, bytes]) -> bytes:
    boards = [name for name in assets if re.fullmatch(r"games/\w+/board\.css", name)]
    names = [*(f"shell/styles/{name}.css" for name in SHELL_STYLES), *boards, "theme.css"]
    return for_shadow_root("\n".join(assets[name].decode("utf-8-sig", "replace") for name in names)).encode()


def for_shadow_root(css: str) -> str:
    css = PRELUDE.sub(lambda match: _rewrite_prelude(match[0]), COMMENT.sub("", css))
    css = re.sub(rf"{NUMBER}v(w|h|min|max)\b", r"\1cq\2", css)
    # A page can give its root any font size, such as 10px. The element sets --rem to the browser's own.
    return re.sub(rf"{NUMBER}rem\b", rf"calc(\1 * var(--rem, {EM_PIXELS}px))", css)


def _rewrite_prelude(prelude: str) -> str:
    if "@" in prelude:
        return SIZE_QUERY.sub(lambda match: f"@container puzzle-board {_condition(match[1])} ", prelude)
    prelude = ROOT.sub(lambda match: f":host({match[1]})" if match[1] else ":host", prelude)
    return BODY_OR_MAIN.sub(r"puzzle-\1", prelude.replace("[data-theme", "[theme"))


def _condition(media_queries: str) -> str:
    condition = " or ".join(f"({query.strip()})" for query in media_queries.split(","))
    return re.sub(rf"{NUMBER}r?em\b", lambda match: f"{float(match[1]) * EM_PIXELS:g}px", condition)
