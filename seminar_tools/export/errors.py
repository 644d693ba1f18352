"""The one error that the exporter raises for a mistake that its user can repair."""

from seminar_helpers.language import Text


class ExportError(ValueError):
    """Its message is one line: what is wrong, and where. A `Text` has its blanks filled in."""

    def __init__(self, message: Text | str, **blanks: object) -> None:
        line = message.format(**blanks) if isinstance(message, Text) else message
        super().__init__(line)
