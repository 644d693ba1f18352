"""Take from route_figures.py just the code that one slide's figure needs."""

import ast
import builtins
import symtable
from collections.abc import Iterable, Iterator
from textwrap import indent

from seminar_tools.export.definitions import bound_names

SET_LANGUAGE = 'set_language("en")'  # the build changes it


def self_contained(cells: Iterable[str], call: str, name: str) -> str:
    """Code that defines and calls a function `name`, which returns the value of `call`.

    The names in `cells` are local to it, so it neither needs nor disturbs another slide.
    """
    statements = [statement for code in cells for statement in _statements(code)]
    binds = {statement: _binds(statement) for statement in statements}

    needed: set[str] = set()
    wanted = _reads(call) | _reads(SET_LANGUAGE)
    while wanted:
        word = wanted.pop()
        binding = {statement for statement in statements if word in binds[statement]}
        if not binding and not hasattr(builtins, word):
            raise ValueError(f"route_figures.py does not define {word}, which {call} needs.")
        wanted = wanted.union(*map(_reads, binding - needed))
        needed |= binding

    kept = [statement for statement in statements if statement in needed]
    imports = [statement for statement in kept if statement.startswith(("import ", "from "))]
    others = [statement for statement in kept if statement not in imports]
    body = "\n\n".join(["\n".join(imports), SET_LANGUAGE, *others, f"return {call}"])
    return f"def {name}():\n{indent(body, '    ')}\n\n\n{name}()"


def _statements(code: str) -> Iterator[str]:
    """Each statement as it is written, but an import once for each of its names."""
    lines = code.splitlines()
    for node in ast.parse(code).body:
        if isinstance(node, ast.ImportFrom):
            yield from (f"from {node.module} import {ast.unparse(name)}" for name in node.names)
        else:
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
            yield "\n".join(lines[first - 1 : node.end_lineno])


def _binds(statement: str) -> set[str]:
    return bound_names(symtable.symtable(statement, "statement", "exec"))


def _reads(statement: str) -> set[str]:
    # Inside a function, a name that is global is one that the statement does not bind.
    table = symtable.symtable(f"def _():\n{indent(statement, '    ')}", "statement", "exec")
    return global_names(table.get_children()[0])


def global_names(table: symtable.SymbolTable) -> set[str]:
    own = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
    return own.union(*map(global_names, table.get_children()))
