"""Print a page to PDF."""

from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from seminar_helpers.language import Text

from . import chrome
from .errors import ExportError

_NO_BROWSER = Text(
    "A PDF needs Chrome or Chromium, and neither was found. Install one, or set SEMINAR_BROWSER "
    "to its path. To do without PDFs, leave out --pdf and export to a folder that has none.",
    "PDF を作るには Chrome か Chromium が必要ですが、見つかりません。インストールするか、"
    "SEMINAR_BROWSER にそのパスを設定してください。PDF が不要なら、--pdf を外して、"
    "PDF のないフォルダに書き出してください。",
)
_NOT_PRINTED = Text("Could not print {page}. {reason}", "{page} を印刷できませんでした。{reason}")


def find_browser() -> str:
    browser = chrome.installed()
    if browser is None:
        raise ExportError(_NO_BROWSER)
    return browser


def print_pdf(page: Path, browser: str, stop: Event) -> bytes:
    # Beside the page, because a browser packaged as a snap cannot share the system's /tmp.
    with TemporaryDirectory(dir=page.resolve().parent, ignore_cleanup_errors=True) as work:
        try:
            return chrome.printed(browser, page, Path(work), stop)
        except ExportError as error:
            raise ExportError(_NOT_PRINTED, page=page, reason=error) from error
