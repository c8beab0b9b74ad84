"""What the import contracts in pyproject.toml cannot say."""

import ast
from pathlib import Path

UI = Path(__file__).parents[1] / "game" / "ui"


def test_the_interface_never_reaches_for_a_state_or_a_pack():
    reached = [
        f"{path.name}:{node.lineno}"
        for path in UI.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("state", "opening", "pack", "game", "exercise")
    ]
    assert reached == []
