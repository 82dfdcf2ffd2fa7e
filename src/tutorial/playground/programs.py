"""The program behind a listing: what its copy button gives, and what its editor opens with."""

import ast
import contextlib
import inspect
import io
import sys
from types import ModuleType


def printing(code: str) -> str:
    """Run code as the console does, and put `print` around each expression whose value it shows.

    >>> print(printing("x = 1\\nx + 1  # two\\nprint(x)\\nx, 'a'\\n'a'"))
    x = 1
    print(x + 1)  # two
    print(x)
    print((x, 'a'))
    print(repr('a'))
    """
    forms = {}

    def note(value: object) -> None:
        if value is not None:
            line = sys._getframe(1).f_lineno
            if str(value) != repr(value):
                forms[line] = b"print(repr(%s))"
            forms.setdefault(line, b"print(%s)")

    tree = ast.parse(code)
    usual, sys.displayhook = sys.displayhook, note
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(compile(ast.Interactive(tree.body), "example", "single"), {"__name__": "__main__"})
    finally:
        sys.displayhook = usual

    text = code.encode()  # a node's columns count bytes
    starts = [0, *(i + 1 for i, byte in enumerate(text) if byte == ord("\n"))]
    shown = [node for node in ast.walk(tree) if isinstance(node, ast.Expr) and node.lineno in forms]
    for node in sorted(shown, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        start = starts[node.lineno - 1] + node.col_offset
        end = starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)
        value = b"(%s)" % text[start:end] if isinstance(node.value, ast.Tuple) else text[start:end]
        text = text[:start] + forms[node.lineno] % value + text[end:]
    return text.decode()


def with_imports(definition: str, module: ModuleType) -> str:
    """Return a function's source below the imports that it needs outside its module.

    >>> from gaussian import formulas
    >>> print(with_imports("def f(u): return math.log(rescale(u, 0, 1))", formulas))
    import math
    from gaussian.formulas import rescale
    <BLANKLINE>
    <BLANKLINE>
    def f(u): return math.log(rescale(u, 0, 1))
    """
    nodes = list(ast.walk(ast.parse(definition)))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    wanted = {node.id for node in names} - own
    lines = []
    for node in ast.walk(ast.parse(inspect.getsource(module))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [each for each in node.names if (each.asname or each.name) in wanted]
            wanted -= {each.asname or each.name for each in node.names}
            lines += [ast.unparse(node)] if node.names else []
    if neighbours := sorted(wanted & vars(module).keys()):
        lines.append(f"from {module.__name__} import {', '.join(neighbours)}")
    return "\n".join([*lines, "\n", definition]).strip()
