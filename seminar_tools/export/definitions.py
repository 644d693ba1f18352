"""Cut an author's own exercise out of its cell, so that a browser can run it alone."""

import ast
import builtins
import sys
from collections.abc import Iterator
from symtable import SymbolTable, symtable

_PACKAGES = {"numpy", *sys.stdlib_module_names}
_MODULES = {"seminar_helpers.language", "seminar_helpers.textbook"}
_AT_HAND = {"np", "textbook", "Exercise", "Mistake", *dir(builtins)}  # as typed.py provides
_ONLY_BINDS = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom | ast.Assign


def definition(source: str, variable: str, answer: str) -> str | None:
    """The statements of a cell that `variable` depends on.

    None if they need more than NumPy, another cell, or the learner's function, `answer`.
    """
    try:
        statements = ast.parse(source).body
        tables = [symtable(ast.unparse(statement), "", "exec") for statement in statements]
    except SyntaxError:  # such as IPython's magics
        return None
    needed = {variable}
    kept = set()
    for _ in statements:  # each pass follows the names one step further
        for i, table in enumerate(tables):
            reads = _reads(table)
            if _changes(statements[i], table) & needed and "check" not in reads:
                kept.add(i)
                needed |= reads - _AT_HAND

    code = ast.Module([statements[i] for i in sorted(kept)], [])
    bound = {name for i in kept for name in bound_names(tables[i])}
    stands_alone = needed <= bound and answer not in needed
    if stands_alone and all(map(_can_import, _imported_modules(code))):
        return ast.unparse(code)
    return None


def bound_names(table: SymbolTable) -> set[str]:
    symbols = table.get_symbols()
    return {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}


def _changes(statement: ast.stmt, table: SymbolTable) -> set[str]:
    binds = bound_names(table)
    if binds and isinstance(statement, _ONLY_BINDS):
        return binds
    # Any other statement, such as a loop, may change in place what it reads.
    return binds | _reads(table)


def _reads(table: SymbolTable) -> set[str]:
    symbols = table.get_symbols()
    own = {s.get_name() for s in symbols if s.is_global() and s.is_referenced()}
    return own.union(*map(_reads, table.get_children()))


def _imported_modules(code: ast.Module) -> Iterator[str]:
    for node in ast.walk(code):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


def _can_import(module: str) -> bool:
    package, _, _ = module.partition(".")
    return package in _PACKAGES or module in _MODULES
