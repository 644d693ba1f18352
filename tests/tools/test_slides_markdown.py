"""Markdown and its maths, read as JupyterLab reads them."""

import pytest

from seminar_tools.export.markdown import to_html
from seminar_tools.export.offline import parse


def formulas(source):
    spans = parse(to_html(source)).select(".math")
    return [("display" in span["class"], " ".join(span.text.split())) for span in spans]


@pytest.mark.parametrize(
    "source, display, tex",
    [
        ("so $a_i*b_j*c$ holds", False, "a_i*b_j*c"),
        (r"$\{x\} <b> \\ \$ &$", False, r"\{x\} <b> \\ \$ &"),
        (r"$\text{if $x$ is} y$", False, r"\text{if $x$ is} y"),
        ("係数$x$は", False, "x"),
        ("text\n$$x \\tag{1}$$\nmore", True, r"x \tag{1}"),
        ("$$\nx\n=\ny\n- z\n+ 1\n> 0\n$$", True, "x = y - z + 1 > 0"),
        ("- item\n  $$\n  x\n  $$\n- next", True, "x"),
        ("> quote\n> $$\n> x\n> > 0\n> $$", True, "x > 0"),
        (
            "\\begin{align*}\na &= b \\\\\n\\end{align*}",
            True,
            r"\begin{align*} a &= b \\ \end{align*}",
        ),
        (r"$$\begin{pmatrix}a\end{pmatrix}$$", True, r"\begin{pmatrix}a\end{pmatrix}"),
        (r"see \eqref{a_b}.", False, r"\eqref{a_b}"),
        (r"\\(x\\)", False, "x"),
        (r"\\[x\\]", True, "x"),
        ("`$` and $x$ and `$`", False, "x"),
        ("```\n$\n\n```\n$x$", False, "x"),
    ],
)
def test_tex_reaches_mathjax_untouched(source, display, tex):
    assert formulas(source) == [(display, tex)]


@pytest.mark.parametrize(
    "source, text",
    [
        (r"\$5 or \$6", "$5 or $6"),
        (r"\\$5 or \\$6", "$5 or $6"),
        ("$5\n\n$6", "$5\n$6"),
        ("`$x$`", "$x$"),
        ("``a ` $x$``", "a ` $x$"),
        ("    $x<y$", "$x<y$"),
        ("````python\n'```'\n\n'$x$'\n````", "'```'\n\n'$x$'"),
        ("~~~nonsense\n$x$ <b>\n~~~", "$x$ <b>"),
    ],
)
def test_dollars_that_are_not_maths(source, text):
    assert formulas(source) == []
    assert parse(to_html(source)).text.strip() == text


def test_a_bar_in_a_formula_does_not_split_a_table_cell():
    table = parse(to_html("| $|x|$ | b |\n|---|---|\n| 1 | ~~2~~ |"))
    assert [cell.text for cell in table.select("th, td")] == ["|x|", "b", "1", "2"]


def test_dollars_in_an_address_stay_in_it():
    image = parse(to_html("![cost $x$](a$b$.png)")).img
    assert (image["alt"], image["src"]) == ("cost $x$", "a$b$.png")


@pytest.mark.parametrize(
    "source, bold",
    [
        ("**縮小（shrinkage）**は", ["縮小（shrinkage）"]),
        ("これを**「縮小」**と呼び、**（別名）**も使う", ["「縮小」", "（別名）"]),
        ("**注意：**RSS は", ["注意："]),
        ("値は**50%**です。係数**$b$**は", ["50%", "b"]),
        ("**外の*「内」*です**", ["外の「内」です"]),
        ("2 ** 3 は ** 八 ** です。`**（a）**は`", []),
        (r"\*\*（a）\*\*は", []),
    ],
)
def test_bold_needs_no_space_in_japanese(source, bold):
    assert [tag.text for tag in parse(to_html(source)).select("strong")] == bold
