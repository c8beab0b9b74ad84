"""zeroconf, as files of its own beside the program. Imported by bezique.spec, in the Python that is being bundled.

Its licence, the LGPL, asks that it can be replaced. Its compiled parts, 3.5 MB of them, are optional, and PyInstaller
would take them in place of the modules.
"""

import ast
import py_compile
import sys
from importlib.metadata import distribution
from pathlib import Path

PACKAGE = "zeroconf"


def sources() -> dict[Path, Path]:
    """Each by its path from site-packages."""
    found = distribution(PACKAGE)
    return {Path(file): Path(str(found.locate_file(file))) for file in found.files or () if file.suffix == ".py"}


def compiled(folder: Path) -> list[tuple[str, str]]:
    """As PyInstaller takes data. A single file would otherwise compile them afresh at every run."""
    files = []
    for name, source in sources().items():
        target = str(folder / name.with_suffix(".pyc"))
        py_compile.compile(str(source), target, name.as_posix(), doraise=True)
        files.append((target, str(name.parent)))
    return files


def needs() -> list[str]:
    """The modules that it imports, which PyInstaller cannot now see."""
    names = set()
    for source in sources().values():
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {each.name for each in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return sorted(name for name in names if name.partition(".")[0] in (*sys.stdlib_module_names, "ifaddr"))
