"""The language of the messages that a chapter shows to its reader."""

from contextlib import suppress
from typing import NamedTuple

LANGUAGES = ("en", "ja")
_language = "en"


class Text(NamedTuple):
    """One message in both languages; `str` gives it in the reader's."""

    en: str
    ja: str

    def __str__(self) -> str:
        return getattr(self, _language)

    def format(self, *values: object, **named: object) -> str:
        """The message in the reader's language, with its {fields} filled in."""
        return str(self).format(*values, **named)


UNKNOWN_LANGUAGE = Text(
    "The language must be 'en' or 'ja', but it was {!r}.",
    "言語には 'en' か 'ja' を指定してください。指定された値は {!r} です。",
)


def set_language(language: str) -> None:
    """Choose English ("en") or Japanese ("ja") for feedback, messages and figures.

    With "ja", your own Matplotlib plots can draw Japanese too.
    """
    set_message_language(language)
    if language == "ja":
        with suppress(ModuleNotFoundError):  # in a handout's exercises, there is only NumPy
            from .fonts import give_pyplot_a_japanese_font

            give_pyplot_a_japanese_font()


def set_message_language(language: str) -> None:
    """Choose the language without importing Matplotlib, which is slow."""
    global _language
    if language not in LANGUAGES:
        raise ValueError(UNKNOWN_LANGUAGE.format(language))
    _language = language
