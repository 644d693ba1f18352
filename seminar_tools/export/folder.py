"""The folder that an export writes to, where it replaces only what an export made."""

import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from seminar_helpers.language import Text

from ..storage import write_whole
from .errors import ExportError

LEDGER = ".seminar-export"
_RELEASED = "released"
_MOST_NAMES = 3  # in a message

_IN_THE_WAY = Text(
    "{folder} holds {names}, which this export would replace. It replaces only files that "
    "`seminar {kind}` made and that nobody has changed since. Move or delete what is in the way, "
    "or choose another folder with -o.",
    "{folder} にある {names} を上書きすることになるため、中止しました。上書きできるのは、"
    "`seminar {kind}` が作り、その後変更されていないファイルだけです。"
    "移動または削除するか、-o で別のフォルダを選んでください。",
)
_UNWRITABLE = Text("Cannot write to {path}: {reason}.", "{path} に書き込めません：{reason}")


class Folder:
    """Its ledger has a line for each file ever written: the kind of export, a digest, the name.

    A page of a released notebook has a second line, with "released" in place of the kind.
    """

    def __init__(self, path: Path, kind: str) -> None:
        self.path = path
        self.kind = kind
        self.written: list[Path] = []
        ledger = path / LEDGER
        # A full disk may have cut a line short, even within a character.
        text = ledger.read_text("utf-8", "replace") if ledger.is_file() else ""
        self._lines = set(text.split("\n"))

    def made(self, name: str) -> bool:
        """Whether this file is there, just as an export of this kind left it."""
        return self._has_line(self.kind, name)

    def may_be_own(self, name: str) -> bool:
        """Whether an export made this page, and did not record its notebook as a released one."""
        return self.made(name) and not self.is_released(name)

    def is_released(self, name: str) -> bool:
        return self._has_line(_RELEASED, name)

    def began(self, name: str) -> bool:
        """Whether this file is there, and began as an export's. It may have been changed since."""
        fields = (line.split(" ", 2) for line in self._lines)
        is_known = any(field[2:] == [name.casefold()] for field in fields)
        return is_known and (self.path / name).exists()

    def claim(self, names: Iterable[str]) -> None:
        """Refuse, unless all these files may be written."""
        present = [name for name in names if (self.path / name).exists()]
        taken = [name for name in present if not self.made(name)]
        if taken:
            shown = ", ".join(taken[:_MOST_NAMES])
            if len(taken) > _MOST_NAMES:
                shown += ", …"
            raise ExportError(_IN_THE_WAY, folder=self.path, names=shown, kind=self.kind)
        self._append("")  # which also finds out whether the folder can be written to

    def names(self) -> list[str]:
        """Those of all its files, whoever made them."""
        return [file.name for file in self.path.glob("[!.]*") if file.is_file()]

    def matching(self, subfolder: str, pattern: str) -> list[str]:
        path = self.path / subfolder
        if path.is_file():
            return [subfolder]
        names = (file.name for file in path.glob("*"))
        return [f"{subfolder}/{name}" for name in names if re.fullmatch(pattern, name)]

    def read(self, name: str) -> str:
        return (self.path / name).read_text("utf-8", "replace")

    def write(self, name: str, data: bytes, is_released: bool = False) -> None:
        self.claim([name])  # someone may have saved a file there during the long work
        # The ledger comes first, so that no interruption leaves an unknown file.
        self._record(_line(self.kind, name, data))
        if is_released:
            self._record(_line(_RELEASED, name, data))
        file = self.path / name
        try:
            file.parent.mkdir(exist_ok=True)
            write_whole(file, data)
        except OSError as error:
            raise ExportError(_UNWRITABLE, path=file, reason=error.strerror) from error
        self.written.append(file)

    def remove(self, names: Iterable[str]) -> None:
        for name in filter(self.made, names):
            (self.path / name).unlink()

    def _has_line(self, label: str, name: str) -> bool:
        file = self.path / name
        return file.is_file() and _line(label, name, file.read_bytes()) in self._lines

    def _record(self, line: str) -> None:
        if line not in self._lines:
            # The break comes first, so that a line which was cut short cannot swallow this one.
            self._append(f"\n{line}")
            self._lines.add(line)

    def _append(self, text: str) -> None:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with (self.path / LEDGER).open("a", encoding="utf-8") as ledger:
                ledger.write(text)
        except OSError as error:
            raise ExportError(_UNWRITABLE, path=self.path, reason=error.strerror) from error


def _line(label: str, name: str, data: bytes) -> str:
    digest = sha256(data).hexdigest()[:32]
    return f"{label} {digest} {name.casefold()}"
