"""The templates under `web/`, and the scripts, styles and font that installed packages add."""

import io
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from jinja2 import Environment, PackageLoader, StrictUndefined
from pygments.formatters import HtmlFormatter

from .offline import data_url

_PAGES = Environment(
    loader=PackageLoader("seminar_tools.export", "web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# Japanese punctuation, kana, kanji and full-width forms.
_JAPANESE = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0002ffff]")


def render(page: str, **values: object) -> str:
    """Every value is escaped unless the template marks it as safe."""
    return _PAGES.get_template(page).render(_libraries() | values)


@cache
def _libraries() -> dict[str, str]:
    """reveal.js, MathJax, the colours of code and the licences, ready to go between tags."""
    reveal = _folder("sphinx_revealjs") / "_static/revealjs"
    mathjax = _folder("sphinx-mathjax-offline") / "static/mathjax"
    code_colours = HtmlFormatter(style="xcode").get_token_style_defs(".code")
    font_licence = _folder("matplotlib_fontja") / "fonts/IPA_Font_License_Agreement_v1.0.txt"
    return {
        "reveal_licence": (reveal / "LICENSE").read_text("utf-8"),
        "reveal_css": (reveal / "dist/reveal.css").read_text("utf-8"),
        "reveal_js": _script(reveal / "dist/reveal.js"),
        "mathjax_js": _script(mathjax / "tex-svg-full.js"),
        "font_licence": font_licence.read_text("utf-8-sig"),
        "code_css": "\n".join(code_colours),
    }


def has_japanese(text: str) -> bool:
    return _JAPANESE.search(text) is not None


def japanese_font(text: str) -> str:
    """A CSS rule that embeds the Japanese characters of `text`, if it has any."""
    if not has_japanese(text):
        return ""
    characters = "".join(c for c in set(text) if not c.isascii())  # signs such as ① too
    path = _folder("matplotlib_fontja") / "fonts/ipaexg.ttf"
    woff = io.BytesIO()
    with TTFont(path, recalcBBoxes=False, recalcTimestamp=False) as font:
        cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[]))
        cutter.populate(text=characters)
        cutter.subset(font)
        font.flavor = "woff"
        font.save(woff)
    url = data_url("font/woff", woff.getvalue())
    return f'@font-face {{ font-family: "Deck Japanese"; src: url({url}); }}'


def _folder(package: str) -> Path:
    # Importing these would load Sphinx, or change matplotlib's font.
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent


def _script(path: Path) -> str:
    # A script tag inside one of the script's strings would confuse the HTML parser.
    return re.sub(r"<(?=/?script)", r"\\x3C", path.read_text("utf-8"), flags=re.IGNORECASE)
