"""Footnotes. A note may be written in another cell than its mark, and cells may share a label."""

from bs4 import Tag


def settle(page: Tag) -> None:
    """Number the notes through the page, and put each at the end of the part that cites it."""
    notes = page.find_all("div", class_="footnote")
    marks = page.find_all("sup", class_="footnote-mark")
    cited = [(mark, _note_of(mark)) for mark in marks]  # before any note is moved
    numbers: dict[int, str] = {}
    for mark, note in cited:
        if note is None:
            mark.replace_with(f"[^{mark.text}]")  # it was no footnote after all
            continue
        if id(note) not in numbers:
            numbers[id(note)] = str(len(numbers) + 1)
            part = mark.css.closest("details, .step, .sheet, aside, section") or page
            part.append(note)
        mark.string = numbers[id(note)]
    for note in notes:
        if id(note) not in numbers:  # nothing cites it
            numbers[id(note)] = str(len(numbers) + 1)
        note["data-label"] = numbers[id(note)]


def _note_of(mark: Tag) -> Tag | None:
    wanted: dict = {"class": "footnote", "data-label": mark.text}
    return mark.find_next("div", wanted) or mark.find_previous("div", wanted)
