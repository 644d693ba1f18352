"""On paper a live figure is a strip of key frames, which must not give an answer away."""

from base64 import b64decode
from collections.abc import Mapping
from io import BytesIO

from bs4 import Tag
from PIL import Image, ImageChops

from .offline import parse

_PNG = "data:image/png;base64,"
_SAME_GREY = 32  # of 255. An answer's picture is stored in fewer colours than its frame


def hold_back_frames(page: Tag, words: Mapping[str, str]) -> None:
    """Where a folded answer follows a figure, leave its opening frame, and fold the others."""
    for strip in page.select("div.strip"):
        answer = _answer_after(strip)
        if answer is None:
            for opening in strip.select("figure[hidden]"):  # it is no key frame
                opening.extract()
            continue
        for opening in strip.select("figure[data-opening]"):
            del opening["hidden"]
        later = [frame.extract() for frame in strip.select("figure:not([data-opening])")]
        if frames := [frame for frame in later if not _shows(answer, frame)]:
            strip.append(_fold(words["more_frames"], frames))


def _answer_after(strip: Tag) -> Tag | None:
    """The next fold, unless it comes after a figure of a later section."""
    in_later_section = False
    for tag in strip.find_all_next(["h1", "h2", "h3", "figure", "details"]):
        if tag.name == "details":
            if not tag.css.closest(".output"):
                return tag
        elif tag.name != "figure":
            in_later_section = True
        elif in_later_section:
            break
    return None


def _shows(answer: Tag, frame: Tag) -> bool:
    """Whether the answer has this frame as its picture, so that it need not be printed twice."""
    (still,) = frame.select("img")
    for picture in answer.select(f"img[src^='{_PNG}']"):
        try:
            theirs = _greys(picture)
        except (OSError, ValueError):  # a damaged picture is no frame
            continue
        ours = _greys(still)
        if theirs.size != ours.size:
            continue
        pixels_by_difference = ImageChops.difference(theirs, ours).histogram()
        if not any(pixels_by_difference[_SAME_GREY:]):
            return True
    return False


def _greys(picture: Tag) -> Image.Image:
    png = b64decode(str(picture["src"]).removeprefix(_PNG))
    return Image.open(BytesIO(png)).convert("L")


def _fold(title: str, frames: list[Tag]) -> Tag:
    soup = parse("")
    summary = soup.new_tag("summary")
    summary.string = title
    fold = soup.new_tag("details")
    fold.extend([summary, *frames])
    return fold
