"""Markdown as JupyterLab reads it, with its maths set aside for MathJax."""

import re
from html import escape
from typing import NamedTuple
from unicodedata import east_asian_width

from bs4 import Tag
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

# One character of a formula or a code span. Neither goes on past an empty line.
_INSIDE = r"(?:(?!\n[ \t>]*\n).)"
_TEX = rf"(?:\\.|(?!\\){_INSIDE})"
_CODE_OR_MATHS = re.compile(
    rf"""
      ^[ \t>]*(?P<fence>`{{3,}}(?=[^`\n]*$)|~{{3,}}) .*? (?:^[ \t>]*(?P=fence)|\Z)
    | (?P<ticks>`+)(?!`) {_INSIDE}+? (?<!`)(?P=ticks)(?!`)
    | \$\$ (?P<display>{_TEX}+?) \$\$
    | \\\\\[ (?P<display_brackets>{_INSIDE}+?) \\\\\]
    | (?P<environment>\\begin\{{(?P<name>[a-zA-Z]+\*?)\}} {_TEX}*? \\end\{{(?P=name)\}})
    | \\\\\( (?P<inline_brackets>{_INSIDE}+?) \\\\\)
    | (?P<reference>\\(?:eq)?ref\{{[^{{}}]*\}})
    | (?P<dollar>\\\\\$)
    | \\.
    | \$ (?P<inline>(?>(?:\\text\{{[^{{}}]*\}}|(?!\$){_TEX})+)) \$  # `++` fails in Python 3.11.2
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
# In an output, dollars are as likely to be prices: there, maths must hug its dollars.
_MATHS_IN_OUTPUT = re.compile(
    r"\$\$(?P<display>.+?)\$\$|\\\[(?P<display_brackets>.+?)\\\]|\\\((?P<inline_brackets>.+?)\\\)"
    r"|(?<![\\0-9A-Za-z])\$(?P<inline>[^\s$](?:[^$]*[^\s$\\])?)\$(?![0-9])",
    re.DOTALL,
)
# A command, but no folder of a Windows path; and a dollar, but not that of a price.
_COMMAND = re.compile(r"(?<![A-Za-z0-9:.\\])\\[a-zA-Z]{2,}")
_DOLLAR = re.compile(r"(?<![A-Z0-9])\$+(?![0-9])")
# Stands in for a formula while Markdown is read. Its ends are punctuation, as `$` is.
_MARK = re.compile("@formula:([0-9]+)@")
_MARK_OR_CODE_OR_TAG = re.compile(rf"{_MARK.pattern}|<code.*?</code>|<[^>]*>", re.DOTALL)
# No emphasis ends just after one of the first, or begins just before one of the second.
_OPENING = "（「『【［("
_CLOSING = "）」』】］)、。，．"


class _Formula(NamedTuple):
    typed: str
    html: str


def to_html(source: str) -> str:
    """Render Markdown. A formula becomes a `span` of class "math" that holds its TeX."""
    formulas: list[_Formula] = []

    def set_aside(match: re.Match[str]) -> str:
        if match["dollar"]:
            return r"\$"
        display = match["display"] or match["display_brackets"] or match["environment"]
        tex = display or match["inline"] or match["inline_brackets"] or match["reference"]
        if not tex:
            return match[0]
        tex = _without_quote_marks(tex, before=source[: match.start()])
        formulas.append(_Formula(match[0], _formula(tex, bool(display))))
        return f"@formula:{len(formulas) - 1}@"

    def as_typed(mark: re.Match[str]) -> str:
        return escape(formulas[int(mark[1])].typed)

    def put_back(match: re.Match[str]) -> str:
        if match[1]:
            return formulas[int(match[1])].html
        # In indented code and in a tag's attributes, dollars were no formula after all.
        return _MARK.sub(as_typed, match[0])

    without_formulas = _CODE_OR_MATHS.sub(set_aside, source)
    html = _PARSER.render(without_formulas)
    return _MARK_OR_CODE_OR_TAG.sub(put_back, html)


def _without_quote_marks(tex: str, before: str) -> str:
    """In a blockquote, a formula's later lines begin with the quote's own marks."""
    first_line = before.rpartition("\n")[2]
    margin = re.split(r"[^ \t>]", first_line)[0]
    depth = margin.count(">")
    return re.sub(rf"\n(?:[ \t]*>){{1,{depth}}}", "\n", tex) if depth else tex


def stray_tex(source: str, html: Tag) -> str | None:
    """The first sign of a formula that was never opened or closed, in a cell and its HTML."""
    means_dollars = r"\$" in source
    for text in html.strings:
        found = _COMMAND.search(text)
        if not (found or means_dollars):
            found = _DOLLAR.search(text)
        if found and not (text.parent and text.parent.css.closest("pre, code, a, .math")):
            return found[0]
    return None


def mark_maths(text: str) -> str:
    """A run of text from an HTML output, as HTML with its formulas marked."""
    html = ""
    end = 0
    for match in _MATHS_IN_OUTPUT.finditer(text):
        kind = str(match.lastgroup)
        html += escape(text[end : match.start()])
        html += _formula(match[kind], display="display" in kind)
        end = match.end()
    return html + escape(text[end:])


def _formula(tex: str, display: bool) -> str:
    classes = "math display" if display else "math"
    return f'<span class="{classes}">{escape(tex)}</span>'


def code_to_html(code: str, language: str) -> str:
    """A block of code, in colour if Pygments knows the language."""
    try:
        html = highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True))
    except ClassNotFound:
        html = escape(code)
    return (
        f'<pre class="code" data-language="{escape(language)}"><code>{html.rstrip()}</code></pre>'
    )


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Markdown wants a space between `）**` and the next word, but Japanese has no spaces.

    So beside a wide character, asterisks open or close wherever they touch the text.
    """
    start = state.pos
    known = len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before = state.src[start - 1 : start] or " "
    after = state.src[state.pos : state.pos + 1] or " "
    is_beside_wide = any(east_asian_width(sign) in ("W", "F") for sign in (before, after))
    if state.src[start] == "*" and is_beside_wide:
        for asterisk in state.delimiters[known:]:
            asterisk.open |= after.strip() != "" and after not in _CLOSING
            asterisk.close |= before.strip() != "" and before not in _OPENING
    return True


def _parser() -> MarkdownIt:
    def in_colour(code: str, language: str, attributes: str) -> str:
        return code_to_html(code, language)

    def write_token(kind: str, html: str) -> None:
        def rule(renderer: object, tokens: list[Token], i: int, *_: object) -> str:
            label = tokens[i].meta.get("label", "")
            return html.format(escape(label))

        parser.add_render_rule(kind, rule)

    parser = MarkdownIt("gfm-like", {"highlight": in_colour})
    parser.inline.ruler.at("emphasis", _emphasis)
    assert parser.linkify
    parser.linkify.set({"fuzzy_link": False})  # or textbook.py would be an address in Paraguay
    # Marks and notes stay as they are written, until `footnotes.settle` sees the whole page.
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    write_token("footnote_ref", '<sup class="footnote-mark">{}</sup>')
    write_token("footnote_reference_open", '<div class="footnote" data-label="{}">')
    write_token("footnote_reference_close", "</div>")
    return parser


_PARSER = _parser()
