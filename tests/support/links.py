"""Follow the links from one of the course's notebooks to the sections of another."""

import re

import chapters
import nbformat

LINK = re.compile(r"\]\((?!https:|attachment:)([^#)]*)(?:#(.+?))?\)")
HEADING = re.compile(r"^#+ (.*?)(?:<span id=.*)?$", re.MULTILINE)
URL_PUNCTUATION = ";/?:@&=+$,!*'()#%"  # which Markdown leaves unencoded in a link
MATHS_OR_CODE = re.compile(r"```.*?```|\$\$.*?\$\$|`.*?`|\$.*?\$", re.DOTALL)


def prose(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


def links_of(notebook):
    """Each link to a notebook or a heading, as a file and an anchor. Either may be empty."""
    return LINK.findall(MATHS_OR_CODE.sub("", prose(notebook)))


def broken_links(notebook, language):
    def anchors(name):
        target = nbformat.read(chapters.FOLDERS[language] / name, 4) if name else notebook
        return ["", *(heading.replace(" ", "-") for heading in HEADING.findall(prose(target)))]

    links = links_of(notebook)
    known = {name: anchors(name) for name in {name for name, _ in links}}
    return [f"{name}#{anchor}" for name, anchor in links if anchor not in known[name]]
