"""Read an equation's TeX as SymPy expressions."""

import re

import sympy
from sympy.core.function import AppliedUndef
from sympy.parsing.latex import parse_latex


def chains(tex):
    r"""Split TeX into chains of equal things: `a &= b \\ &= c` is one chain of three."""
    tex = re.sub(r"\\\\\s*&=", "=", " ".join(tex.split())).replace("&=", "=")
    statements = re.split(r"\\\\|&|\\qquad", tex)
    return [[side.strip() for side in statement.split("=")] for statement in statements]


def value(tex, meanings):
    """Return the value of one side. `meanings` maps a symbol's name, a function's name, or a
    longer piece of TeX that the parser cannot read, to what it stands for."""
    meanings = {"e": sympy.E, "pi": sympy.pi, **meanings}
    pieces = sorted((key for key in meanings if not key.isalpha()), key=len, reverse=True)
    for number, piece in enumerate(pieces):
        tex = tex.replace(piece, f" w_{{{number}}} ")
        meanings[f"w_{{{number}}}"] = meanings[piece]
    tex = re.sub(r"\\left|\\right|\\,|\\operatorname", " ", tex)
    tex = re.sub(r" \{(erfc|corr)\} *", r"\\\1", tex).replace("[", "(").replace("]", ")")
    expression = parse_latex(tex, backend="antlr")
    symbols = {symbol: meanings[symbol.name] for symbol in expression.atoms(sympy.Symbol)}
    expression = sympy.sympify(expression.xreplace(symbols)).replace(
        lambda part: isinstance(part, AppliedUndef) and part.name in meanings,
        lambda part: meanings[part.name](*part.args),
    )
    return expression.doit()
