"""Read a table of your own: lose nothing, and ask where it is ambiguous. Start at load.py."""

from .load import load_table

__all__ = ["load_table"]
