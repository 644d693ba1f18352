"""The rows of a text file, such as a CSV file."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import chardet
import pandas as pd

from ..language import Text
from .account import refusal
from .job import Job
from .layout import TOP_ROWS, collect, find_table
from .values import fold

READ = Text("Read as {code} text, separated by {sep!r}.", "{code}、{sep!r} 区切りで読みました。")
GUESSED = Text(
    "If {word!r} is garbled, the encoding is wrong: pass `encoding={other!r}`, or save the file "
    "as CSV UTF-8.",
    "{word!r} が文字化けなら、文字コードが違っています。"
    "`encoding={other!r}` を指定するか、ファイルを CSV UTF-8 で保存してください。",
)
NO_TEXT = Text(
    "The file is not text, or its encoding is unknown. Save it as CSV UTF-8. "
    "If it is that already, pass `encoding='utf-8'`.",
    "ファイルがテキストでないか、文字コードが分かりません。CSV UTF-8 で保存してください。"
    "すでにその形式なら、`encoding='utf-8'` を指定します。",
)
OTHER_ENCODING = Text(
    "The file's encoding is not {code}. Name the right one in encoding=, or save the file as "
    "CSV UTF-8.",
    "ファイルの文字コードは {code} ではありません。"
    "encoding= に正しい名前を指定するか、ファイルを CSV UTF-8 で保存してください。",
)
OPEN_QUOTE = Text(
    "Line {line} cannot be split into cells. Look there for a stray quotation mark.",
    "{line} 行目をセルに分けられません。余分な引用符がないか確かめてください。",
)

UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
EXCEL = ["cp932", "cp1252"]  # what Excel writes in Japan and in the West
FOREIGN_WORD = re.compile(r'[^\s,;|"]{0,10}[^\0-\x7f][^\s,;|"]{0,10}')
SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)  # Excel's convention
WEIGHTS = {" ": 0.5, ",": 0.99}  # these two separators also occur within cells


def read_text(raw: bytes, job: Job) -> pd.DataFrame:
    is_guessed = job.encoding is None
    text = decode(raw, job)
    text = re.sub("\r\n?", "\n", text).strip("\ufeff\x1a")
    if hint := SEP_LINE.match(text):
        job.sep = job.sep or hint[1]
        text = text[hint.end() :]
    first = job.first or job
    separators = (first.sep or "") + ",;\t| "
    sep = job.sep or max(separators, key=lambda sep: merit(sep, text, job.target[0]))
    job.sep = sep
    job.note(READ, code=job.encoding, sep=sep)

    word = FOREIGN_WORD.search(text) if is_guessed and job.encoding in EXCEL else None
    if word:  # a word or two can mislead the guess
        (other,) = set(EXCEL) - {job.encoding}
        job.caution(GUESSED, word=word[0], other=other)
        job.encoding_caution = job.cautions[-1]
    for_pandas = r"r'\s+'" if sep == " " else repr(sep)
    reader = f"read_csv(file, sep={for_pandas}, encoding={job.encoding!r}"
    return find_table(collect(records(text, sep)), reader, job)


def decode(raw: bytes, job: Job) -> str:
    if job.encoding is None:
        # A second file is in Unicode, or else in the encoding of the first.
        earlier = job.first.encoding if job.first else None
        others = EXCEL if earlier is None or earlier in UNICODE else [earlier]
        job.encoding = chardet.detect(
            raw,
            include_encodings=UNICODE + others,
            no_match_encoding=others[0],
            max_bytes=len(raw) + 1,
            compat_names=False,
        )["encoding"]
    if job.encoding is None:
        raise refusal(NO_TEXT)
    try:
        return raw.decode(job.encoding)
    except UnicodeError:
        raise refusal(OTHER_ENCODING, code=job.encoding) from None


def merit(sep: str, text: str, target: str) -> tuple[bool, bool, float]:
    """The right separator makes the target a cell, and gives most rows equally many cells."""
    all_rows = records(text[:1_000_000], sep, strict=False)
    top = list(islice(filter(any, all_rows), TOP_ROWS))
    rows = [row for row in top if len(row) > 1]
    if not rows:
        is_one_column = any(fold(row[0]) == fold(target) for row in top)
        return False, is_one_column, 0
    width, agreeing = Counter(map(len, rows)).most_common(1)[0]
    headers = [row for row in rows if abs(len(row) - width) < 2]
    names_target = any(fold(target) in map(fold, row) for row in headers)
    return names_target, False, agreeing * WEIGHTS.get(sep, 1)


def records(text: str, sep: str, strict: bool = True) -> Iterator[list[str]]:
    """Split text into cells. Not by read_csv, which hides a row's length and an open quote."""
    if sep == " ":
        text = re.sub("[ \t]+", " ", text)  # any run of blanks is one separator
        text = re.sub(r"(?m) $", "", text)
        text = text.replace('\\"', '""')  # R's write.table escapes a quote with a backslash
    escaped = re.escape(sep)
    text = re.sub(f'" +(?=[{escaped}\n]|$)', '"', text)
    has_padded_quote = ' "' in text and re.search(f'(?m)(^|{escaped}) +"', text)
    is_padded = sep == " " or bool(has_padded_quote)
    lines = io.StringIO(text)
    reader = csv.reader(lines, delimiter=sep, skipinitialspace=is_padded, strict=strict)
    line = 0
    try:
        for record in reader:
            line = reader.line_num
            yield record
    except csv.Error:
        if strict:
            raise refusal(OPEN_QUOTE, line=line + 1) from None
