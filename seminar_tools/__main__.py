"""The `seminar` command. Jupyter and the exporter are imported late, so that --help is quick."""

import argparse
import io
import sys
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from seminar_helpers.language import LANGUAGES, Text, set_message_language

from .course import all_notebooks, chapter_names, course_folder, declared_language, edition

OPENING = Text("The course is in {folder}", "コースのフォルダ：{folder}")
NO_CHAPTER = Text(
    "The folder {folder} holds no chapter of the course. To export other notebooks, name each one.",
    "フォルダ {folder} にはコースの章がありません。ほかのノートブックを書き出すには、"
    "ファイル名を 1 つずつ指定してください。",
)
ABOUT = Text("A course on ESL 3.2.4 and 3.3.", "ESL 3.2.4 項と 3.3 節のコースです。")
LAB = Text("open your copy of the course in JupyterLab", "コースのコピーを JupyterLab で開く")
ABOUT_LAB = Text(
    "Copy the course to DIR, or update the copy there, and open chapter 00. Edits are never "
    "overwritten. Further options, such as --port 9000, go to JupyterLab.",
    "コースを DIR にコピー（すでにあれば更新）して、第 00 章を開きます。編集した内容は"
    "上書きされません。--port 9000 など、ほかのオプションは JupyterLab に渡されます。",
)
SLIDES = Text("export notebooks as offline slide decks", "オフラインで使えるスライドを書き出す")
HANDOUT = Text("export notebooks as pages to read or print", "閲覧・印刷用の配布資料を書き出す")
NOTEBOOKS = Text(
    "the notebooks to publish as they are; with none, or with a folder that holds a copy of the "
    "course, your two talks and the chapters as released",
    "そのまま公開するノートブック。省略するか、コースのコピーがあるフォルダを指定すると、"
    "手元の発表 2 つと、配布時のままの各章を書き出す",
)
DEFAULT = Text("default: {}", "既定値：{}")
PDF = Text("also write PDFs, through Chrome", "Chrome を使って PDF も書き出す")
NO_RUN = Text("do not run; export the stored outputs", "実行せず、保存された出力を書き出す")
MARKDOWN = Text("also write Markdown, to post", "投稿用の Markdown も書き出す")
EDITION = Text("the course's edition", "コースの言語")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def make_parser() -> Parser:
    parser = Parser(prog="seminar", description=str(ABOUT))
    parser.add_argument("--version", action="version", version=version("seminar-helpers"))
    parser.set_defaults(markdown=False)
    commands = parser.add_subparsers(dest="command", required=True)

    lab = commands.add_parser(
        "lab",
        help=str(LAB),
        usage="%(prog)s [DIR] [--lang {en,ja}] [JupyterLab's options ...]",
        description=str(ABOUT_LAB),
        allow_abbrev=False,
    )
    default = str(DEFAULT).format
    lab.add_argument("folder", nargs="?", type=Path, metavar="DIR", help=default("esl-seminar"))

    slides = commands.add_parser("slides", help=str(SLIDES))
    handout = commands.add_parser("handout", help=str(HANDOUT))
    for name, command in {"slides": slides, "handout": handout}.items():
        command.add_argument(
            "notebooks", nargs="*", type=Path, metavar="NOTEBOOK", help=str(NOTEBOOKS)
        )
        command.add_argument(
            "-o", "--output", type=Path, default=name, metavar="DIR", help=default(f"./{name}")
        )
        command.add_argument("--pdf", action="store_true", help=str(PDF))
        command.add_argument("--no-run", dest="run", action="store_false", help=str(NO_RUN))
    handout.add_argument("--markdown", action="store_true", help=str(MARKDOWN))

    for command in (lab, slides, handout):
        command.add_argument("--lang", choices=LANGUAGES, help=str(EDITION))
    return parser


def split_off_jupyter(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Ours and JupyterLab's. Left to argparse, the 9000 of `--port 9000` would become DIR."""
    ours: list[str] = []
    theirs: list[str] = []
    if arguments[:1] != ["lab"] or {"-h", "--help"} & set(arguments):
        return arguments, theirs
    from jupyter_server.serverapp import flags
    from jupyterlab.labapp import LabApp

    without_value = {*flags, *LabApp.flags}
    words = iter(word for word in arguments if word != "--")
    for word in words:
        is_option = word.startswith("-")
        name, equals, _ = word.partition("=")
        owner = theirs if is_option and name != "--lang" else ours
        owner.append(word)
        takes_value = is_option and not equals and name.lstrip("-") not in without_value
        if takes_value and (value := next(words, None)) is not None:
            owner.append(value)
    return ours, theirs


def open_lab(folder: Path | None, language: str, options: list[str]) -> None:
    from .lab import launch

    folder = course_folder(folder).resolve()
    print(str(OPENING).format(folder=folder), flush=True)
    first_chapter = edition(Path(), language) / chapter_names()[0]
    launch(folder, first_chapter.as_posix(), options)


def export_notebooks(args: argparse.Namespace) -> None:
    from .export import export

    notebooks = args.notebooks
    names_a_folder = len(notebooks) == 1 and notebooks[0].is_dir()
    whole_course = names_a_folder or not notebooks
    if whole_course:
        folder = notebooks[0] if names_a_folder else course_folder()
        notebooks = course_in(folder, args.lang or "en")
    if not args.lang and declared_language(notebooks) == "ja":
        set_message_language("ja")
    options = {"pdf": args.pdf, "markdown": args.markdown, "run": args.run}
    export(notebooks, args.output, kind=args.command, course=whole_course, **options)


def course_in(folder: Path, language: str) -> list[Path]:
    notebooks = all_notebooks(folder, language)
    names = {path.name for path in notebooks}
    if names.isdisjoint(chapter_names()):
        raise ValueError(str(NO_CHAPTER).format(folder=edition(folder, language)))
    return notebooks


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a file's name may lie outside the code page
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        ours, theirs = split_off_jupyter(sys.argv[1:] if arguments is None else arguments)
        asks_japanese = "--lang=ja" in ours or ("--lang", "ja") in pairwise(ours)
        set_message_language("ja" if asks_japanese else "en")  # before --help is answered
        args = make_parser().parse_args(ours)
        set_message_language(args.lang or "en")
        if args.command == "lab":
            open_lab(args.folder, args.lang or "en", theirs)
        else:
            export_notebooks(args)
    except (ValueError, OSError) as error:
        print(f"seminar: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
