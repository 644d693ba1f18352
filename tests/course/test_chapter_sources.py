"""What can be checked in the chapters without running them."""

import ast
import builtins
import re
import symtable
from collections import Counter

import chapters
import pytest
from built import stored
from excerpts import global_names
from key_frames import ATTACHED
from links import MATHS_OR_CODE, broken_links
from look import is_folded
from markdown_it import MarkdownIt

from seminar_helpers import check
from seminar_helpers.exercises import EXERCISES
from seminar_tools.export.definitions import bound_names
from seminar_tools.fingerprint import content

JAPANESE = re.compile("[ぁ-んァ-ン一-龥]")
CHECK = re.compile(r'^check\("(.+)", (\w+)\)$', re.MULTILINE)

WITH_A_CORE = [source for source in chapters.SOURCES if source.stem < "10"]

every_language = pytest.mark.parametrize("language", chapters.FOLDERS)


@pytest.fixture(params=chapters.SOURCES, ids=lambda source: source.stem)
def source(request):
    return request.param


def texts(source, kind, language="en"):
    return [c.source for c in chapters.notebook(source, language).cells if c.cell_type == kind]


@every_language
def test_the_committed_notebook_matches_its_source(source, language):
    committed = stored(source.stem, language)
    assert content(committed) == content(chapters.notebook(source, language)), (
        "The notebook has been edited, or is stale: run python notebooks/source/builder/build.py"
    )


def test_no_name_is_bound_in_two_cells(source):
    """Or a cell that is run again would silently use a later cell's data."""

    def bound(node):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            return {node.name}
        if isinstance(node, ast.alias):
            return {node.asname or node.name}
        if isinstance(node, ast.Name):
            return {node.id} if isinstance(node.ctx, ast.Store) else set()
        if isinstance(node, ast.comprehension | ast.Lambda):
            return set()
        return set().union(*map(bound, ast.iter_child_nodes(node)))

    counts = Counter(name for code in texts(source, "code") for name in bound(ast.parse(code)))
    assert [name for name, count in counts.items() if count > 1 and name != "_"] == []


def test_machinery_is_folded_under_a_line_that_says_what_it_is(source):
    cells = [cell for cell in chapters.notebook(source, "en").cells if cell.cell_type == "code"]
    for cell in cells:
        if is_folded(cell):
            assert re.match(r"# (Set-up|Drawing|Layout|Simulation): ", cell.source), cell.source
        else:
            assert not re.search(r"\b(explore|picture)\(|\b(ax|fig)\.", cell.source), cell.source
    assert not cells or cells[0].source.startswith("# Set-up")


def test_a_figure_reads_no_name_that_a_reader_might_assign(source):
    """Only its arguments, imports, and names with an underscore from the folded cells."""

    cells = [cell for cell in chapters.notebook(source, "en").cells if cell.cell_type == "code"]
    allowed, functions = set(dir(builtins)), []
    for cell in filter(is_folded, cells):
        table = symtable.symtable(cell.source, "cell", "exec")
        for symbol in table.get_symbols():
            if symbol.is_imported() or (symbol.is_assigned() and symbol.get_name()[0] == "_"):
                allowed.add(symbol.get_name())
        for child in table.get_children():
            if cell.source.startswith("# Drawing") or child.get_name()[0] == "_":
                functions.append(child)
    assert functions or source.stem == "12_summary"
    assert {f.get_name(): names for f in functions if (names := global_names(f) - allowed)} == {}


@every_language
def test_links_lead_somewhere(source, language):
    assert broken_links(chapters.notebook(source, language), language) == []


@every_language
def test_no_asterisk_is_left_showing(source, language):
    for text in texts(source, "markdown", language):
        assert "*" not in MarkdownIt().render(MATHS_OR_CODE.sub("$x$", text)), text


def test_each_folded_solution_passes_and_each_stub_is_calm(source):
    cells, solved = chapters.notebook(source, "en").cells, 0
    for stub, hint, folded in zip(cells, cells[1:], cells[2:]):
        if stub.cell_type == "code" and (call := CHECK.search(stub.source)):
            name, function = call.groups()
            assert "raises-exception" in stub.metadata.tags
            assert "<summary>Hint</summary>" in hint.source and "Solution" not in hint.source
            solution = re.search(r"Solution</summary>.*?```python(.*?)```", folded.source, re.S)[1]
            namespace = {}
            exec(f"import numpy as np\n{stub.source.replace(call[0], '')}", namespace)
            assert check(name, namespace[function]).status == "not attempted"
            exec(solution, namespace)
            assert check(name, namespace[function]).status == "passed"
            solved += 1
    assert solved >= (0 if source.stem[:2] in ("00", "10", "12") else 2)


def test_every_exercise_is_set_once():
    code = "\n".join(text for source in chapters.SOURCES for text in texts(source, "code"))
    assert sorted(name for name, _ in CHECK.findall(code)) == sorted(EXERCISES)


def test_japanese_edition_has_the_same_cells_equations_and_slides(source):
    def skeleton(cell):
        if cell.cell_type == "code":
            return cell.metadata  # the code is shared
        marks = re.findall(r"^#+ |^> |^- |^\d+\. |^\||<details>", cell.source, re.MULTILINE)
        return cell.metadata, marks, chapters.SHARED_BLOCK.findall(cell.source)

    english, japanese = (chapters.notebook(source, language).cells for language in ("en", "ja"))
    for en, ja in zip(english, japanese, strict=True):
        assert skeleton(en) == skeleton(ja), en.source
    code = "\n".join(texts(source, "code", "ja"))
    assert code.count('set_language("ja")') == bool(code)


def test_japanese_edition_translates_every_paragraph_and_keeps_its_figures(source):
    for en, ja in zip(texts(source, "markdown", "en"), texts(source, "markdown", "ja")):
        for line in re.sub(r"<.*?>|\]\(.*?\)", "", MATHS_OR_CODE.sub("", ja)).splitlines():
            has_words = re.search(r"[A-Za-z]{3,} [a-z]+ [a-z]+|^#.*[a-z]{4}|^(Answer|Hint)", line)
            assert JAPANESE.search(line) or not has_words or re.search(r"\(\d{4}\)", line), line
        assert JAPANESE.search(ja) or not re.search("[a-z]{3}", MATHS_OR_CODE.sub("", en)), en
        assert set(re.findall(r"\d+\.\d+", en)) <= set(re.findall(r"\d+\.\d+", ja)), en


@pytest.mark.parametrize("source", WITH_A_CORE, ids=lambda source: source.stem)
def test_each_further_section_needs_only_the_core(source):
    cells = chapters.notebook(source, "en").cells
    core = chapters.core(cells)
    sections = [[]]
    for cell in cells[len(core) :]:
        if cell.source.startswith("### "):
            sections.append([])
        sections[-1].append(cell)
    assert len(sections) > 1

    def table(cells):
        code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
        return symtable.symtable(code, "cells", "exec")

    for section in sections:
        known = bound_names(table(core)) | bound_names(table(section)) | set(dir(builtins))
        assert global_names(table(section)) - known == set(), section[0].source


def test_each_live_figure_has_a_picture_in_an_answer(source):
    live = set()
    for code in texts(source, "code"):
        functions = [node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)]
        live |= {f.name for f in functions if "explore(" in ast.unparse(f) and f.name[0] != "_"}
        live |= set(re.findall(r"^(search_map)\(", code, re.MULTILINE))  # the package's own
    for language in chapters.FOLDERS:
        prose = "\n".join(texts(source, "markdown", language))
        folds = "".join(re.findall("<details>.*?</details>", prose, re.DOTALL))
        pictured = {function for _, function, _ in ATTACHED.findall(folds)}
        assert pictured == live or source.stem[:2] == "10"  # whose figures show a reader's data


def test_a_hidden_name_means_the_same_in_every_chapter():
    """A presenter may %run two chapters in one kernel, and figures read these names late."""
    meanings = {}
    for source in chapters.SOURCES:
        for node in ast.parse("\n".join(texts(source, "code"))).body:
            code = ast.unparse(node)
            for symbol in symtable.symtable(code, "cell", "exec").get_symbols():
                if symbol.is_assigned() and re.match("_.", symbol.get_name()):
                    meanings.setdefault(symbol.get_name(), set()).add(code)
    assert [name for name, codes in meanings.items() if len(codes) > 1] == []


@every_language
def test_the_plan_gives_the_times_that_the_chapters_state(language):
    """A core that states one time has no programs, so both of its columns hold that time."""
    plan = "\n".join(texts(chapters.SOURCES[0], "markdown", language))
    rows = re.findall(r"^\| \[?(\d+)\. .*\| (\d+) \| (\d+) \|$", plan, re.MULTILINE)
    planned = {int(number): (int(reading), int(whole)) for number, reading, whole in rows}

    stated = {}
    for source in chapters.SOURCES:
        title = texts(source, "markdown", language)[0]
        if core := re.search("(core: |本編：).*", title):
            minutes = [int(number) for number in re.findall(r"\d+", core[0])]
            stated[int(source.stem[:2])] = (minutes[0], minutes[-1])
    assert planned == stated

    reading, whole = map(sum, zip(*stated.values()))
    assert re.search(rf"^\| (Total|合計) \| {reading} \| {whole} \|$", plan, re.MULTILINE)
    hours = re.search(r"([\d.]+) (hours|時間)", plan)[1]
    assert whole <= 60 * float(hours) < whole + 60
