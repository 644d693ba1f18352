"""The result of a check, and its wording in both languages."""

from dataclasses import dataclass, field
from html import escape

from ..language import Text
from ..mime import FOR_EXPORT

MESSAGES = {
    "passed": Text(
        "✓ Correct on all {count} problems.",
        "✓ {count} 問すべてに正解しました。",
    ),
    "not attempted": Text(
        "○ Not attempted yet. Make the function return its answer (printing is not enough), then run it again.",
        "○ まだ解答されていません。表示するだけでなく return で答えを返すように書いてから、もう一度実行してください。",
    ),
    "no return": Text(
        "✗ For some arguments your function ends without returning an answer. Every way through it needs a return. Here is one such case.",
        "✗ 引数によっては、関数が答えを返さずに終わっています。どの分岐を通っても return に届くようにしてください。そうなる例を示します。",
    ),
    "error": Text(
        "✗ Your function raised an exception.",
        "✗ 関数の実行中に例外が発生しました。",
    ),
    "wrong shape": Text(
        "✗ The shape is wrong. The answer is {expected}, but your function returned {got}.",
        "✗ 形が違います。答えは{expected}ですが、関数が返したのは{got}です。",
    ),
    "mistake": Text(
        "✗ A common mistake. {nudge}",
        "✗ よくある間違いです。{nudge}",
    ),
    "wrong value": Text(
        "✗ The shape is right, but the value is not. Here is a small case that fails.",
        "✗ 形は合っていますが、値が違います。答えが合わない小さな例を示します。",
    ),
}
WHOLE_LSTSQ = Text(
    "np.linalg.lstsq returns four things, and you returned them all. The coefficients are the first: np.linalg.lstsq(...)[0].",
    "np.linalg.lstsq は 4 つの値の組を返しますが、それをそのまま返しています。係数はその先頭なので、np.linalg.lstsq(...)[0] としてください。",
)
NUMBER = Text("a single number", "1 つの数")
ARRAY = Text("an array of shape {shape}", "形が {shape} の配列")
OTHER = Text(
    "a value of type {kind}, which is not an array of real numbers",
    "実数の配列として読めない {kind} 型の値",
)
LINE = Text("line {number}, in {function}:", "{number} 行目（{function} の中）:")
CALLED_AS = Text("It is called with ({arguments}).", "関数は引数 ({arguments}) で呼び出されます。")
EXPECTED = Text("expected", "正しい答え")
RETURNED = Text("yours", "関数の戻り値")
COLOURS = {"passed": "#009E73", "not attempted": "#808080"}


@dataclass(frozen=True, repr=False)
class Result:
    """True only for a pass. `status` names the kind of feedback, as in MESSAGES."""

    status: str
    message: str
    detail: str = ""
    error: BaseException | None = field(default=None, compare=False)  # that the answer raised

    def __bool__(self) -> bool:
        return self.status == "passed"

    def __repr__(self) -> str:
        return f"{self.message}\n{self.detail}".strip()

    def _repr_html_(self) -> str:
        colour = COLOURS.get(self.status, "#D55E00")
        style = f"border-left: 4px solid {colour}; padding: 0.4em 1em"
        detail = f"<pre>{escape(self.detail)}</pre>" if self.detail else ""
        return f'<div class="mathjax_ignore" style="{style}">{escape(self.message)}{detail}</div>'

    def _repr_mimebundle_(self, **_: object) -> dict[str, dict]:
        """Slides and handouts have no cell to run again."""
        return {FOR_EXPORT: {}} if self.status == "not attempted" else {}


def result(status: str, detail: str = "", **blanks: object) -> Result:
    return Result(status, MESSAGES[status].format(**blanks), detail)
