"""Keep a reader's copy of the course up to date, without ever touching what they have changed."""

import json
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from seminar_helpers import locations
from seminar_helpers.language import LANGUAGES, Text

from .fingerprint import as_built, is_edited
from .storage import write_whole

CHAPTERS = "[0-9][0-9]_*"
TALKS = ("route-60", "route")
TEMPLATE = "my_chapter"
# In the names of the files that stand beside a reader's.
NEW = "-new"
EARLIER = "-from-notebooks"

IS_A_FILE = Text(
    "{folder} is a file. Name a folder for the course.",
    "{folder} はファイルです。コースを置くフォルダを指定してください。",
)
KEPT = Text(
    "You have edited {mine}, so it is kept. Its new version is beside it, as {new}.",
    "{mine} は編集されているので、そのまま残しました。新しい版は同じフォルダの {new} です。",
)
BROUGHT = Text(
    "Your work in notebooks/ ({names}) has been copied to {folder}. Carry on there. "
    "If `git pull` refuses to run, run `git stash` first.",
    "notebooks/ で作業したファイル（{names}）を {folder} にコピーしました。続きはコピーのほうで"
    "行ってください。`git pull` が失敗するときは、先に `git stash` を実行してください。",
)


class State(NamedTuple):
    version: str | None  # the fingerprint of the released notebook that a file began as
    is_edited: bool  # true of any file that the course did not build
    language: str | None


def course_folder(folder: Path | None = None) -> Path:
    """The reader's copy, made or brought up to date. It is never the tracked `notebooks/`."""
    if folder is not None and folder.expanduser().resolve() != locations.NOTEBOOKS.resolve():
        folder = folder.expanduser()
    elif locations.IN_CHECKOUT:
        folder = locations.ROOT / "esl-seminar"
        _bring_along(folder)
    else:
        folder = Path("esl-seminar")
    if folder.exists() and not folder.is_dir():
        raise ValueError(str(IS_A_FILE).format(folder=folder))
    for language in LANGUAGES:
        edition(folder, language).mkdir(parents=True, exist_ok=True)
        for name in _released_names():
            if original := released(name, language):
                _refresh(edition(folder, language) / name, original)
    return folder


def edition(folder: Path, language: str) -> Path:
    return folder if language == "en" else folder / language


def all_notebooks(folder: Path, language: str) -> list[Path]:
    """The talks and then the other notebooks of one edition, in order."""
    found = edition(folder, language).glob("[!.]*.ipynb")
    return sorted(found, key=lambda path: reading_order(path.stem))


def reading_order(stem: str) -> tuple[int, str]:
    rank = TALKS.index(stem) if stem in TALKS else len(TALKS)
    return rank, stem


def declared_language(notebooks: Iterable[Path]) -> str | None:
    """That of the first notebook which names its language."""
    languages = (state(path).language for path in notebooks)
    return next(filter(None, languages), None)


def chapter_names() -> list[str]:
    """In a checkout the sources say what is ours, since a reader may add or rename notebooks."""
    pattern = f"source/{CHAPTERS}.py" if locations.IN_CHECKOUT else f"{CHAPTERS}.ipynb"
    return sorted(f"{path.stem}.ipynb" for path in locations.NOTEBOOKS.glob(pattern))


def _released_names() -> list[str]:
    return chapter_names() + [f"{stem}.ipynb" for stem in (*TALKS, TEMPLATE)]


def released(name: str, language: str) -> bytes | None:
    """A notebook as released. If it was edited where it stands, only git still has that."""
    if name not in _released_names():
        return None
    path = edition(locations.NOTEBOOKS, language) / name
    if not state(path).is_edited:
        return path.read_bytes()
    with suppress(OSError, subprocess.CalledProcessError):
        commits = _git(path.parent, "log", "--format=%H", "--", name).decode().split()
        for commit in commits:  # the edit may have been committed too
            data = _git(path.parent, "show", f"{commit}:./{name}")
            if not _state_of(data).is_edited:
                return data
    return None


def _git(folder: Path, *arguments: str) -> bytes:
    done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=True)
    return done.stdout


def _refresh(copy: Path, original: bytes) -> None:
    current = _state_of(original).version
    for place in _places(copy, NEW):
        if state(place).version == current:
            return
        if _is_free(place):
            write_whole(place, original)
            if place != copy:
                print(str(KEPT).format(mine=copy, new=place.name), flush=True)
            return


def _bring_along(folder: Path) -> None:
    """Copy what a reader has edited or added in notebooks/, once for each time they saved it."""
    record = folder / ".brought-along"
    done = record.read_text("utf-8").splitlines() if record.exists() else []
    copied = []
    for path in _work_in_tracked_folder():
        name = path.relative_to(locations.NOTEBOOKS)
        entry = f"{path.stat().st_mtime_ns} {name.as_posix()}"
        if entry in done:
            continue
        place = _write_without_loss(folder / name, path.read_bytes())
        copied.append(place.relative_to(folder).as_posix())
        done.append(entry)
        write_whole(record, "\n".join(done).encode())
    if copied:
        print(str(BROUGHT).format(folder=folder, names=", ".join(copied)), flush=True)


def _work_in_tracked_folder() -> Iterator[Path]:
    for path in sorted(locations.NOTEBOOKS.rglob("*")):
        parts = path.relative_to(locations.NOTEBOOKS).parts
        is_hidden = any(part.startswith((".", "__")) for part in parts)
        if is_hidden or parts[0] == "source" or not path.is_file():
            continue
        if path.name not in _released_names() or state(path).is_edited:
            yield path


def _write_without_loss(target: Path, data: bytes) -> Path:
    """Write to `target`, or beside it if it holds other work. Return the place."""
    for place in _places(target, EARLIER):
        is_same = place.is_file() and place.read_bytes() == data
        if is_same or _is_free(place):
            break
    place.parent.mkdir(parents=True, exist_ok=True)
    write_whole(place, data)
    return place


def _places(path: Path, mark: str) -> Iterator[Path]:
    """a.ipynb, then a-new.ipynb, a-new2.ipynb, and so on."""
    yield path
    yield path.with_stem(f"{path.stem}{mark}")
    for number in count(2):
        yield path.with_stem(f"{path.stem}{mark}{number}")


def _is_free(path: Path) -> bool:
    """Would writing here lose nothing of the reader's?"""
    if path.is_symlink():
        return False
    return not path.exists() or not state(path).is_edited


def state(path: Path) -> State:
    try:
        return _state_of(path.read_bytes())
    except OSError:
        return State(None, True, None)


def _state_of(data: bytes) -> State:
    try:
        notebook = json.loads(data)
        language = notebook["metadata"].get("seminar", {}).get("language")
        return State(as_built(notebook), is_edited(notebook), language)
    except (ValueError, LookupError, TypeError, AttributeError):
        return State(None, True, None)
