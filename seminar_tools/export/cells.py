"""What one executed cell shows: the one renderer behind decks and handouts."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path

from bs4 import NavigableString, Tag
from nbformat import NotebookNode

from seminar_helpers.language import Text
from seminar_helpers.mime import FOR_EXPORT, FRAMES

from .exercises import stub_html
from .live import figure_html
from .markdown import code_to_html, mark_maths, to_html
from .offline import ACTIVE, PICTURES, make_offline, parse, picture_url

WIDGET = "application/vnd.jupyter.widget-view+json"
_WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_FRONT_MATTER = re.compile(r"---\n.*\n(---|\.\.\.)", re.DOTALL)
_DRAWS = re.compile(r"^(explore|picture)\(", re.MULTILINE)
_ARTIST = re.compile(r"<(matplotlib\.|mpl_toolkits\.|seaborn\.|Axes|\w+Container )|\bText\(")
_SETS_LIMITS = re.compile(r"\.((set_)?[xy]lim|axis)\(.*\)\s*\Z")
_CUE_TITLES = ("Cues", "発表メモ")  # as in the talks
_NOT_MATHS = "pre, code, style, textarea, .math, .mathjax_ignore, .tex2jax_ignore"

_INTERACTIVE = Text("an interactive output", "対話的な出力")


@dataclass(frozen=True)
class Renderer:
    """Whatever it cannot show leaves a line in its place, with the attribute `data-left-out`."""

    is_deck: bool
    is_chapter: bool  # one of the course's, under its own name
    metadata: Mapping  # the notebook's
    folder: Path  # from which pictures are found
    beside: Collection[str]  # the stems of the other pages, for links to notebooks
    words: Mapping[str, str]
    private: Collection[str]  # strings that must not be seen in code

    def cell(self, cell: NotebookNode) -> Tag:
        if stubs := cell.get("stubs"):
            return parse("".join(stub_html(stub, self.words) for stub in stubs))
        if cell.cell_type == "code":
            return parse(self._code(cell) + self._outputs(cell))
        if "remove-input" in tags(cell):
            return parse("")
        if cell.cell_type == "raw":
            return self._raw(cell)
        return self._markdown(cell)

    def _markdown(self, cell: NotebookNode) -> Tag:
        soup = self._prose(to_html(cell.source), cell)
        for style in soup.find_all("style"):  # JupyterLab ignores these too
            style.extract()
        if self.is_deck:
            for fold in soup.find_all("details"):
                fold["open"] = ""  # a slide holds its answers back as fragments instead
        if is_cue(cell):  # it is folded only so that a room cannot read it in the notebook
            for fold in soup.find_all("details", recursive=False):
                for summary in fold.find_all("summary", recursive=False):
                    summary.extract()
                fold.unwrap()
        return soup

    def _raw(self, cell: NotebookNode) -> Tag:
        kind = cell.metadata.get("raw_mimetype") or cell.metadata.get("format")
        if _FRONT_MATTER.fullmatch(cell.source.strip()):
            return parse("")
        if kind == "text/html":
            return self._prose(cell.source, cell)
        if kind == "text/markdown":
            return self._prose(to_html(cell.source), cell)
        return parse(self._left_out(kind) if kind else _text(cell.source))

    def _prose(self, html: str, cell: Mapping) -> Tag:
        soup = parse(html)
        for tag in soup.select(ACTIVE):
            what = str(tag.get("data-language", tag.name))
            tag.replace_with(parse(self._left_out(what)))
        make_offline(soup, self.folder, cell.get("attachments", {}), self.beside)
        return soup

    def _code(self, cell: NotebookNode) -> str:
        if not (cell.source.strip() and self._shows_code(cell)):
            return ""
        language = self.metadata.get("kernelspec", {}).get("language", "python")
        source = cell.source
        for name in self.private:
            source = re.sub(rf"""(["']){re.escape(name)}\1""", r"\1…\1", source)
        return code_to_html(source, language.lower())

    def _shows_code(self, cell: NotebookNode) -> bool:
        if "remove-input" in tags(cell):
            return False
        if "show-input" in tags(cell):
            return True
        if cell.metadata.get("jupyter", {}).get("source_hidden"):
            return False
        hidden = "hide-input" in tags(cell)
        if self.is_deck:
            return not (hidden or any(map(_is_live_figure, cell.outputs)))
        # The chapters tag all their code, for decks. In any other notebook, hidden means hidden.
        return (self.is_chapter or not hidden) and not _DRAWS.search(cell.source)

    def _outputs(self, cell: NotebookNode) -> str:
        outputs = [] if "remove-output" in tags(cell) else cell.outputs
        if any(picture_url(out.get("data", {})) for out in outputs):
            outputs = [out for out in outputs if not _is_returned_by_plotting(out, cell.source)]
        if "remove-stdout" in tags(cell):
            outputs = [out for out in outputs if out.output_type != "stream"]
        if "raises-exception" not in tags(cell):  # a message that nobody meant may quote data
            outputs = [{**out, "evalue": "…"} if "evalue" in out else out for out in outputs]
        in_notes = self.is_deck and role(cell) == "notes"
        shown: list[str] = []
        for output in outputs:
            html = self._output(output, live=not in_notes)
            # One interactive figure may come as several outputs.
            is_repeat = html == self._interactive() and shown[-1:] == [html]
            if html and not is_repeat:
                shown.append(html)
        return "".join(shown)

    def _output(self, output: Mapping, live: bool = True) -> str:
        if output["output_type"] == "stream":
            # A line that ends in a carriage return is a progress bar.
            text = re.sub(r"(?m)^.*\r(?!\n).*\n?", "", output["text"])
            return _text(text) if output["name"] == "stdout" else ""
        if output["output_type"] == "error":
            return _text(f"{output['ename']}: {output['evalue']}")
        data = output["data"].get(FOR_EXPORT, output["data"])
        if live and FRAMES in data:
            return figure_html(data[FRAMES], self.words, with_strip=not self.is_deck)
        if html := self._static(data, output.get("metadata", {})):
            return self._framed(html)
        return self._remains(data)

    def _static(self, data: Mapping, metadata: Mapping) -> str:
        """The richest form of an output that works without a kernel or a network."""
        if "text/html" in data:
            soup = parse(data["text/html"])
            if not soup.select(ACTIVE):
                return _with_maths(soup)
        if "text/markdown" in data:
            return to_html(data["text/markdown"])
        if url := picture_url(data):
            kinds = [kind for kind in PICTURES if kind in metadata]
            about = metadata[kinds[0]] if kinds else {}
            alt = about.get("alt") or data.get("text/plain", "")
            return f'<img src="{escape(url)}" alt="{escape(alt)}">'
        if "text/latex" in data:
            return to_html(data["text/latex"])
        return ""

    def _remains(self, data: Mapping) -> str:
        """Plain text, or what can be kept of an output that needs Jupyter."""
        if WIDGET in data:
            return self._widget(data[WIDGET].get("model_id"))
        if "text/html" in data:
            soup = parse(data["text/html"])
            for tag in soup.select(f"{ACTIVE}, form, input, button, select"):
                tag.extract()
            if soup.select("img[src]") or soup.get_text().strip():
                return self._framed(_with_maths(soup)) + self._interactive()
            return self._interactive()
        text = data.get("text/plain", "")
        if set(data) <= {"text/plain"}:
            return _text(text)
        if text.startswith("<"):  # only the name of a Python object
            return self._interactive()
        return _text(text) + self._interactive()

    def _widget(self, model_id: str) -> str:
        """The outputs inside a widget, and a line in place of its controls."""
        models = list(self._widget_models(model_id))
        kinds = [model["_model_name"] for model in models]
        if any("Progress" in kind for kind in kinds):
            return ""
        outputs = [output for model in models for output in model.get("outputs", [])]
        html = "".join(map(self._output, outputs))
        only_holds_outputs = kinds and all("Output" in kind or "Box" in kind for kind in kinds)
        return html if only_holds_outputs else html + self._interactive()

    def _widget_models(self, model_id: str) -> Iterator[Mapping]:
        """The saved state of a widget, and of all those inside it."""
        saved = self.metadata.get("widgets", {}).get(_WIDGET_STATE, {})
        if model := saved.get("state", {}).get(model_id):
            yield {"_model_name": model["model_name"], **model["state"]}
            for child in model["state"].get("children", []):
                yield from self._widget_models(child.removeprefix("IPY_MODEL_"))

    def _framed(self, html: str) -> str:
        return f'<div class="output">{self._prose(html, {})}</div>'

    def _interactive(self) -> str:
        return _line(self.words["interactive"], str(_INTERACTIVE))

    def _left_out(self, what: str) -> str:
        return _line(self.words["left_out"].format(what), what)


def role(cell: NotebookNode) -> str | None:
    """The cell's Slide Type."""
    if is_cue(cell):
        return "notes"
    return cell.metadata.get("slideshow", {}).get("slide_type")


def tags(cell: NotebookNode) -> set[str]:
    """nbconvert's manual writes remove_cell where Jupyter Book's writes remove-cell."""
    return {tag.replace("_", "-") for tag in cell.metadata.get("tags", [])}


def is_removed(cell: NotebookNode) -> bool:
    """Whether the cell runs, but is in no export."""
    return bool(tags(cell) & {"remove-cell", "notebook-only"})


def is_cue(cell: NotebookNode) -> bool:
    return "speaker-only" in tags(cell)


def take_cues(html: Tag) -> str:
    """Remove each fold that is titled as a cue, and return what the folds held.

    A presenter who types a cue after the pattern of the talk's own cannot see their tag.
    """
    cues = ""
    for summary in html.select("details > summary"):
        fold = summary.parent
        if fold is not None and summary.text.strip() in _CUE_TITLES:
            summary.extract()
            cues += fold.extract().decode_contents()
    return cues


def is_built(metadata: Mapping) -> bool:
    """Whether a notebook began as one of the course's chapters or talks."""
    return "seminar" in metadata and "template" not in metadata["seminar"]


def private_strings(notebook: NotebookNode) -> set[str]:
    """Those that outputs declare, as `load_table` does the columns that it leaves out."""
    outputs = [out for cell in notebook.cells for out in cell.get("outputs", [])]
    asked = [out.get("metadata", {}).get(FOR_EXPORT, {}) for out in outputs]
    return {str(name) for wishes in asked for name in wishes.get("hide_in_code", [])}


def _is_live_figure(output: Mapping) -> bool:
    """Its frames or, in a notebook that was not run for the export, its widget."""
    data = output.get("data", {})
    return FRAMES in data or (WIDGET in data and FOR_EXPORT in data)


def _is_returned_by_plotting(output: Mapping, source: str) -> bool:
    """Such as Text(0.5, 1.0, 'Title'), which Jupyter prints after plt.title(...)."""
    if output["output_type"] != "execute_result" or set(output["data"]) != {"text/plain"}:
        return False
    return bool(_ARTIST.search(output["data"]["text/plain"]) or _SETS_LIMITS.search(source))


def _with_maths(soup: Tag) -> str:
    exempt: set[int] = set()
    for tag in soup.select(_NOT_MATHS):
        exempt.update(id(text) for text in tag.find_all(string=True))
    for text in soup.find_all(string=re.compile(r"[$\\]")):
        if type(text) is NavigableString and id(text) not in exempt:
            text.replace_with(parse(mark_maths(text)))
    return soup.decode()


def _line(words: str, what: str) -> str:
    return f'<span class="left-out" data-left-out="{escape(what)}">{escape(words)}</span>'


def _text(text: str) -> str:
    text = _TERMINAL_COLOUR.sub("", text).rstrip()
    return f'<pre class="text">{escape(text)}</pre>' if text else ""
