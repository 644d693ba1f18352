"""An exercise in a handout: its stub, and what a browser needs to check an answer to it."""

import base64
import io
import os
import re
from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import seminar_helpers
from seminar_helpers.language import Text

from .errors import ExportError
from .markdown import code_to_html

PYODIDE_VERSION = "314.0.7"
_PYODIDE = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
# Nothing that would mean more than one folder in the page's security policy.
_ADDRESS = re.compile(r"https?://[\w.-]+(:[0-9]+)?/([\w.~%@+-]+/)*", re.ASCII)
_CHECKER = ("__init__.py", "language.py", "mime.py", "textbook.py", "exercises/*.py")

_NOT_AN_ADDRESS = Text(
    "SEMINAR_PYODIDE is {chosen!r}. It must be the web address of the folder that holds "
    "pyodide.mjs, such as https://example.org/pyodide/.",
    "SEMINAR_PYODIDE が {chosen!r} になっています。https://example.org/pyodide/ のように、"
    "pyodide.mjs があるフォルダの URL を指定してください。",
)


class Stub(NamedTuple):
    function: str
    parameters: list[str]
    exercise: str = ""  # as `check` is given it: a name in quotes, or a variable
    definition: str | None = None  # the variable's code. None if a browser cannot check answers.


def stub_html(stub: Stub, words: Mapping[str, str]) -> str:
    """The stub as code. On a screen, exercise.js puts a box in its place."""
    header = f"def {stub.function}({', '.join(stub.parameters)}):"
    code = f"{header}\n    return None  # {words['your_answer']}\n"
    call = f"\n\ncheck({stub.exercise}, {stub.function})" if stub.exercise else ""
    html = code_to_html(code + call, "python")
    if stub.definition is None:
        return html
    data = {
        "name": stub.exercise.strip('"'),
        "function": stub.function,
        "definition": stub.definition,
        "stub": code,
        "key": f"seminar exercise {_key(stub, header)}",
    }
    attributes = [f'data-{name}="{escape(value)}"' for name, value in data.items()]
    return f'<div class="exercise" {" ".join(attributes)}>{html}</div>'


def _key(stub: Stub, header: str) -> str:
    """Under which a reader's answer is kept, from one export to the next."""
    if not stub.definition:
        return stub.exercise
    # Two authors may well give their exercises one name.
    names = re.findall(r"Exercise\((?:name=)?('[^']*')", stub.definition) or [stub.exercise]
    return f"{names[-1]} {header}"


def pyodide_address() -> str:
    chosen = os.environ.get("SEMINAR_PYODIDE") or _PYODIDE
    address = chosen.rstrip("/") + "/"
    if not _ADDRESS.fullmatch(address) or address.endswith((".js/", ".mjs/")):
        raise ExportError(_NOT_AN_ADDRESS, chosen=chosen)
    return address


def python_for_page() -> dict[str, str]:
    address = pyodide_address()
    return {"address": address, "host": urlsplit(address).netloc, "checker": _checker()}


@cache
def _checker() -> str:
    """The checker's own Python files, zipped and in Base64. The zip holds no dates."""
    package = Path(seminar_helpers.__file__).parent
    files = {}
    for pattern in _CHECKER:
        for path in sorted(package.glob(pattern)):
            files[path.relative_to(package.parent).as_posix()] = path
    for name in ("typed.py", "definitions.py"):
        files[f"box/{name}"] = Path(__file__).with_name(name)
    zipped = io.BytesIO()
    with ZipFile(zipped, "w") as archive:
        for name, path in files.items():
            archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
    return base64.b64encode(zipped.getvalue()).decode()
