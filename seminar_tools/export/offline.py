"""Make a cell's HTML fit to stand in a page: balanced, without scripts, and needing no file."""

import base64
import mimetypes
from collections.abc import Collection, Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup, Comment, Tag

from seminar_helpers.language import Text

from .errors import ExportError

PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
# These need a network or a kernel, or would act on the whole page.
ACTIVE = "script, iframe, object, embed, video, audio, pre[data-language=mermaid]"
_UNWANTED = "link, meta, base, title, source, style[scoped], img:not([src])"

_ON_THE_WEB = Text("a picture on the web", "ウェブ上の画像")
_NO_FILE = Text(
    "The picture '{path}' does not exist. A picture's path starts from the notebook's folder.",
    "画像 '{path}' がありません。画像のパスは、ノートブックのあるフォルダを起点に書いてください。",
)
_NO_PICTURE = Text(
    "A picture must be a file such as .png, .jpg or .svg, but '{path}' is not.",
    "画像には .png、.jpg、.svg などのファイルを指定してください。'{path}' は画像ではありません。",
)
_NO_ATTACHMENT = Text(
    "The cell has no attached picture named '{name}'. Paste the picture into the cell again.",
    "このセルには '{name}' という画像が添付されていません。画像をもう一度貼り付けてください。",
)


def parse(html: str) -> BeautifulSoup:
    # The `div` stops Beautiful Soup from warning about text that looks like a file's name.
    soup = BeautifulSoup(f"<div></div>{html}", "html.parser")
    soup.contents[0].extract()
    return soup


def picture_url(bundle: Mapping[str, str]) -> str | None:
    """The picture in an output's data or in an attachment, as a `data:` URL."""
    for kind in PICTURES:
        if kind in bundle:
            data = bundle[kind]
            if kind == "image/svg+xml" and "<" in data:  # notebooks store this one as text
                return data_url(kind, data.encode())
            return f"data:{kind};base64,{''.join(data.split())}"
    return None


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def make_offline(soup: Tag, folder: Path, attachments: Mapping, beside: Collection[str]) -> None:
    """Embed pictures found from `folder`, and point links to notebooks at the pages `beside`."""
    for tag in soup.select(_UNWANTED):
        tag.extract()
    for comment in soup.find_all(string=lambda text: isinstance(text, Comment)):
        comment.extract()  # the author did not mean these to be handed out
    for tag in soup.find_all():
        for attribute in list(tag.attrs):
            if attribute.startswith(("on", "srcset")):  # a script, or another picture to fetch
                del tag[attribute]
    for tag in soup.find_all(["section", "main", "plaintext"]):  # a new slide; the end of markup
        tag.name = "div"
    for tag in soup.find_all("img", src=True):
        _embed(tag, folder, attachments)
    for tag in soup.find_all("a", href=True):
        _relink(tag, beside)


def _embed(image: Tag, folder: Path, attachments: Mapping) -> None:
    source = str(image["src"])
    if source.startswith("data:"):
        return
    if source.lower().startswith(("http:", "https:", "//")):
        image.name = "a"
        image.string = f"[{image.get('alt') or source}]"
        image.attrs = {"href": source, "data-left-out": str(_ON_THE_WEB)}
    elif source.startswith("attachment:"):
        name = unquote(source.removeprefix("attachment:"))
        image["src"] = _attachment_url(name, attachments)
    else:
        name = unquote(source.partition("?")[0])
        image["src"] = _file_url(folder / name)


def _attachment_url(name: str, attachments: Mapping) -> str:
    url = picture_url(attachments.get(name, {}))
    if url is None:
        raise ExportError(_NO_ATTACHMENT, name=name)
    return url


def _file_url(path: Path) -> str:
    if not path.is_file():
        raise ExportError(_NO_FILE, path=path)
    kind = "image/webp" if path.suffix == ".webp" else mimetypes.guess_type(path.name)[0]
    if kind is None or not kind.startswith("image/"):
        raise ExportError(_NO_PICTURE, path=path)
    return data_url(kind, path.read_bytes())


def _relink(link: Tag, beside: Collection[str]) -> None:
    address = str(link["href"])
    if address.lower().startswith(("http:", "https:", "mailto:", "//")):
        link["target"] = "_blank"  # the talk stays where it was
        return
    if address.startswith("#"):
        return
    url = urlsplit(address)
    path = PurePosixPath(unquote(url.path))
    if path.suffix == ".ipynb" and len(path.parts) == 1 and path.stem in beside:
        link["href"] = f"{quote(path.stem)}.html#{url.fragment}".removesuffix("#")
    else:
        link.unwrap()  # the file does not travel with the page: keep the words alone
