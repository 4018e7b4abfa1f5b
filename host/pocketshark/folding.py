"""Puts the numbers that stand for kinds of thing in place of their names, for the compiler.

Each name would take room on the drive and in the heap, and time to look up. Only numbers that
nobody would tune are folded: `LEFT, CENTRE, RIGHT = range(3)` and `END: Final = 0`.
"""

import ast
from collections.abc import Callable, Iterator

Numbers = dict[str, int]


def _declared(statement: ast.stmt) -> Iterator[tuple[str, int]]:
    match statement:
        case ast.AnnAssign(ast.Name(name), ast.Name("Final"), value) if value:
            yield name, ast.literal_eval(value)
        case ast.Assign([ast.Tuple(targets)], ast.Call(ast.Name("range"), limits)):
            if all(isinstance(limit, ast.Constant | ast.UnaryOp) for limit in limits):
                yield from zip(
                    map(ast.unparse, targets), range(*map(ast.literal_eval, limits)), strict=True
                )


def fixed_numbers(source: bytes) -> Numbers:
    return dict(pair for statement in ast.parse(source).body for pair in _declared(statement))


class _Folder(ast.NodeTransformer):
    def __init__(
        self, tree: ast.Module, own: Numbers, numbers_of: Callable[[str], Numbers]
    ) -> None:
        self.known = dict(own)  # by the name, or the dotted name, that this module uses
        self.imported: set[str] = set()  # the names that bring those in
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.module:
                for alias in node.names:
                    self._note(node.module, alias, numbers_of)

    def _note(self, module: str, alias: ast.alias, numbers_of: Callable[[str], Numbers]) -> None:
        local = alias.asname or alias.name
        found = {f"{local}.{name}": n for name, n in numbers_of(f"{module}.{alias.name}").items()}
        if alias.name in numbers_of(module):
            found[local] = numbers_of(module)[alias.name]
        self.known |= found
        self.imported |= {local} if found else set()

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        if isinstance(node.ctx, ast.Load) and ast.unparse(node) in self.known:
            return ast.Constant(self.known[ast.unparse(node)])
        return self.generic_visit(node)

    visit_Attribute = visit_Name


class _Imports(ast.NodeTransformer):
    """Drops those that are `needless` now, and shortens those from the folders that it is in."""

    def __init__(self, folder: str, needless: set[str]) -> None:
        self.folder, self.needless = folder, needless

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        node.names = [
            name for name in node.names if (name.asname or name.name) not in self.needless
        ]
        for level, folder in enumerate((self.folder, self.folder.rpartition(".")[0]), 1):
            if not node.level and f"{node.module}.".startswith(f"{folder}."):
                node.module, node.level = (node.module or "")[len(folder) + 1 :] or None, level
        return node if node.names else ast.Pass()


def folded(name: str, source: bytes, own: Numbers, numbers_of: Callable[[str], Numbers]) -> bytes:
    """`name` is the file's on the drive, and `numbers_of` gives a module's fixed numbers."""
    tree = ast.parse(source)
    folder = _Folder(tree, own, numbers_of)
    tree = folder.visit(tree)
    needless = folder.imported - {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    if not name.startswith("ui/"):  # programs may take a constant from whichever module has it
        needless = {each for each in needless if not each.isupper()}
    tree = _Imports(name.rpartition("/")[0].replace("/", "."), needless).visit(tree)
    return ast.unparse(tree).encode()
