"""Open a page, unseen, in the Chrome or Chromium that is on the machine."""

import os
import shutil
import subprocess
import time
from pathlib import Path
from threading import Event

from seminar_helpers.language import Text

from .errors import ExportError
from .workers import GLANCE

_BROWSERS = (
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
_OPTIONS = (
    "--headless",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--use-mock-keychain",  # or macOS asks for a password
    "--virtual-time-budget=30000",  # wait until the maths is typeset
)
_TIME_LIMIT = 300  # seconds

_NO_PROGRAM = Text(
    "SEMINAR_BROWSER must be the path of Chrome or Chromium, but {chosen!r} is not a program.",
    "SEMINAR_BROWSER には Chrome か Chromium のパスを指定してください。"
    "{chosen!r} はプログラムではありません。",
)
_TOO_SLOW = Text(
    "{browser} had not finished after {seconds} seconds.",
    "{browser} の処理が {seconds} 秒たっても終わりませんでした。",
)
_FAILED = Text(
    "{browser} ended with exit status {status}, and gave no result.",
    "{browser} が、結果を返さずに終了しました（終了コード {status}）。",
)
_LAST_WORDS = Text(" Its last message was: {line}", "最後のメッセージ：{line}")


def installed() -> str | None:
    """The program named by SEMINAR_BROWSER, or else the first Chrome or Chromium found."""
    if chosen := os.environ.get("SEMINAR_BROWSER"):
        if path := shutil.which(chosen):
            return path
        raise ExportError(_NO_PROGRAM, chosen=chosen)
    for name in _BROWSERS:
        if path := shutil.which(os.path.expandvars(name)):
            return path
    return None


def printed(browser: str, page: Path, work: Path, stop: Event) -> bytes:
    """The page as a PDF. `work` is an empty folder."""
    pdf = work / "page.pdf"
    task = ["--no-pdf-header-footer", f"--print-to-pdf={pdf}", page.resolve().as_uri()]
    return _run(browser, task, work, stop, result=pdf, ending=b"%%EOF")


def after_scripts(browser: str, page: Path, work: Path, stop: Event) -> str:
    """The page's HTML once its scripts have run."""
    task = ["--dump-dom", page.resolve().as_uri()]
    return _run(browser, task, work, stop, result=work / "stdout", ending=b"</html>").decode()


def _run(
    browser: str, task: list[str], work: Path, stop: Event, result: Path, ending: bytes
) -> bytes:
    def is_whole() -> bool:
        try:
            return result.read_bytes().rstrip().endswith(ending)
        except OSError:  # not there yet or, on Windows, still locked
            return False

    command = [browser, *_OPTIONS, f"--user-data-dir={work / 'profile'}", *task]
    if os.name == "posix" and os.geteuid() == 0:  # Chrome's sandbox refuses to run as root
        command.insert(1, "--no-sandbox")
    log = work / "stderr"
    with (work / "stdout").open("wb") as stdout, log.open("wb") as stderr:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr)
    deadline = time.monotonic() + _TIME_LIMIT
    try:
        # Wait for the file, not for Chrome, which on macOS may never exit.
        while process.poll() is None and not is_whole():
            if stop.wait(GLANCE) or time.monotonic() > deadline:
                raise ExportError(_TOO_SLOW, browser=browser, seconds=_TIME_LIMIT)
    finally:
        _end(process)
    if not is_whole():
        failure = _FAILED.format(browser=browser, status=process.returncode)
        last_line = log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
        if last_line:
            failure += _LAST_WORDS.format(line=last_line)
        raise ExportError(failure)
    return result.read_bytes()


def _end(process: subprocess.Popen) -> None:
    """Let the browser tidy its profile away if it will, and insist if it will not."""
    for insist in (process.terminate, process.kill):
        try:
            process.wait(2)
        except subprocess.TimeoutExpired:
            insist()
    process.wait()
