"""Finds every message that a player can read, and the English that has not been marked as one."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages import Catalog

from build.words.assets import asset_messages

ROOT = Path(__file__).resolve().parents[2]
# The calls of game/language.py, with what their first arguments are.
_ARGUMENTS = {
    **dict.fromkeys(("tr", "Phrase"), ("one",)),
    **dict.fromkeys(("trn", "PluralPhrase"), ("one", "many")),
    **dict.fromkeys(("trc", "PhraseIn"), ("context", "one")),
}
NOTE = "# Translators:"  # a comment that begins so goes with a message on the next line
ONLY_ENGLISH = "# English only"  # marks a line, or in its first ten a file, whose words no player reads
_PROSE = re.compile(r"[a-z]{2}[,.:]? [a-z{]|\} [a-z]{2}|^ ?[A-Z][a-z]+[ .!?,:]|^[A-Z][a-z]{2,}$")
_SVG = re.compile(r'<[a-z]+ |[a-z]="')
_NAMES_A_CONTROL = ("Button", "Control", "named", "opener")  # in its first argument
_FOR_PROGRAMMERS = re.compile(r"Error$|^(TypeVar|ParamSpec|compile|getattr|Thread|read_cards|position)$")


def template() -> Catalog:
    catalog = Catalog(project="Bezique")
    for path, lines, tree in _sources():
        for call in _marked(tree):
            given = dict(zip(_ARGUMENTS[call.func.id], call.args, strict=False))
            if not all(isinstance(each, ast.Constant) for each in given.values()):
                raise SystemExit(f"{path}, line {call.lineno}: a message must be a literal")
            one, many, context = (given[part].value if part in given else None for part in ("one", "many", "context"))
            _, noted, note = lines[call.lineno - 2].partition(NOTE)
            notes = [note.strip()] if noted else []
            catalog.add((one, many) if many else one, locations=[(path, None)], auto_comments=notes, context=context)
    for path, english in asset_messages(ROOT):
        catalog.add(english, locations=[(path, None)])
    return catalog


def unmarked() -> Iterator[str]:
    """Each literal that looks like words for a player, but is not a message."""
    for path, lines, tree in _sources():
        if any(line.startswith(ONLY_ENGLISH) for line in lines[:10]):
            continue
        for node in _literals(tree):
            text = _text(node)
            if (
                _PROSE.search(text)
                and not (_SVG.search(text) or text in _codes())
                and not any(ONLY_ENGLISH in line for line in lines[node.lineno - 1 : node.end_lineno])
            ):
                yield f"{path}:{node.lineno}: {text[:90]!r}"


@cache
def _sources() -> list[tuple[str, list[str], ast.Module]]:
    texts = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in sorted(ROOT.glob("game/**/*.py"))}
    return [(path, text.splitlines(), ast.parse(text)) for path, text in texts.items()]


@cache
def _nodes(tree: ast.Module) -> list[ast.AST]:
    return list(ast.walk(tree))


@cache
def _codes() -> set[str]:
    """What the program tells things apart by: controls' names, keys, and the lower-case words that it looks up."""
    looked_up = []
    for node in (node for _, _, tree in _sources() for node in _nodes(tree)):
        if isinstance(node, ast.Call) and _name(node) in _NAMES_A_CONTROL:
            looked_up += node.args[:1]
        elif isinstance(node, ast.Compare):
            looked_up += [part for each in node.comparators for part in getattr(each, "elts", [each])]
        elif isinstance(node, ast.Dict):
            looked_up += node.keys
        elif isinstance(node, ast.Yield) and isinstance(node.value, ast.Tuple):  # a name, and what it names
            looked_up.append(node.value.elts[0])
        elif isinstance(node, ast.MatchValue):
            looked_up.append(node.value)
    texts = (_text(node) for node in looked_up if _is_text(node))
    return {"Enter", "Esc", "Left", "Right", "Down", "Home", "End", "Backspace", *filter(str.islower, texts)}


def _is_text(node: ast.AST | None) -> bool:
    return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and isinstance(node.value, str))


def _text(node: ast.Constant | ast.JoinedStr) -> str:
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)


def _marked(tree: ast.Module) -> list[ast.Call]:
    calls = (node for node in _nodes(tree) if isinstance(node, ast.Call) and _name(node) in _ARGUMENTS)
    return sorted(calls, key=lambda call: (call.lineno, call.col_offset))


def _literals(node: ast.AST) -> Iterator[ast.Constant | ast.JoinedStr]:
    """Those that are not messages, docstrings, annotations or a programmer's errors."""
    if _is_text(node):
        yield node
    skipped = [getattr(node, name, None) for name in ("annotation", "returns", "msg")]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        skipped.append(node.value)
    elif isinstance(node, ast.JoinedStr):
        skipped += [part for part in node.values if isinstance(part, ast.Constant)]
    elif isinstance(node, ast.Call):
        skipped += node.args[: None if _FOR_PROGRAMMERS.search(_name(node)) else len(_ARGUMENTS.get(_name(node), ()))]
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from _literals(child)


def _name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")
