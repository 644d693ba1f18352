"""What an export says last: which of the reader's notebooks it published, and which it did not."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path

from seminar_helpers.language import Text

from ..course import state
from .article import PICTURES
from .folder import Folder
from .index import INDEX, files_by_stem
from .planning import Plan
from .words import READERS_LANGUAGE

_OPEN = Text("Open {page} in a browser.", "{page} をブラウザで開いてください。")
_PUBLISHED = Text(
    "These notebooks of yours were published:",
    "手元のノートブックのうち、次のものを書き出しました。",
)
_NONE_PUBLISHED = Text(
    "This export published none of your own work.",
    "今回は、自分で編集・追加したノートブックは書き出していません。",
)
_NOT_PUBLISHED = Text(
    "Your work in these notebooks was not published. To publish one, run its command:",
    "次のノートブックで編集・追加した内容は、書き出していません。"
    "公開したいものがあれば、その行のコマンドを実行してください。",
)
_KEPT = Text(
    "These files were already in {folder} and may show your own work, so they were left as they "
    "are. To withdraw a page, or to get the current released one in its place, delete its files "
    "and export again:",
    "次のファイルは以前から {folder} にあり、自分で編集・追加した内容を含む可能性があるため、"
    "そのまま残しました。公開をやめるときや、最新の配布版に置き換えるときは、"
    "そのページのファイルを削除してから、もう一度書き出してください。",
)


def closing_lines(plan: Plan, notebooks: Sequence[Path], options: list[str]) -> list[str]:
    """`options` are those that a command would need, to write the same formats."""
    folder = plan.folder
    first = folder.path / INDEX if plan.course else folder.written[0]
    lines = [str(_OPEN).format(page=first)]

    published = [source.path for source in plan.sources if source.is_own or not plan.course]
    lines += _listing(str(_PUBLISHED), published) or ["", str(_NONE_PUBLISHED)]
    if plan.course:
        own = [path for path in notebooks if state(path).is_edited]
        commands = [_command(path, folder, options) for path in own if path not in published]
        lines += _listing(str(_NOT_PUBLISHED), commands)
        lines += _listing(str(_KEPT).format(folder=folder.path), _kept_files(plan))
    return lines


def _listing(heading: str, items: Sequence[object]) -> list[str]:
    if not items:
        return []
    return ["", heading, *(f"  {item}" for item in items)]


def _command(notebook: Path, folder: Folder, options: list[str]) -> str:
    words = ["seminar", folder.kind, str(notebook), *options]
    if folder.path != Path(folder.kind):
        words += ["-o", str(folder.path)]
    if str(READERS_LANGUAGE) != "en":
        words += ["--lang", str(READERS_LANGUAGE)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _kept_files(plan: Plan) -> list[str]:
    """A line for each page that this export did not write, unless it is a released one."""
    folder = plan.folder
    written = {source.path.stem for source in plan.sources}
    lines = []
    for stem, names in files_by_stem(folder).items():
        if stem in written or folder.is_released(f"{stem}.html"):
            continue
        pictures = stem + PICTURES
        if (folder.path / pictures).is_dir():
            names.append(f"{pictures}/")
        lines.append(", ".join(names))
    return lines
