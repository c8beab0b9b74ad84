"""The oldest system libraries that a Linux build runs on, read from its binaries."""

import ast
import re
import subprocess
from pathlib import Path

_FAMILIES = {"GLIBC": "glibc", "GLIBCXX": "libstdc++ with GLIBCXX", "GCC": "libgcc with GCC"}


def needs(executable: Path, work: Path) -> str:
    """`work` is PyInstaller's work folder, which lists what went into the executable."""
    contents = ast.literal_eval(next(work.rglob("PKG-00.toc")).read_text(encoding="utf-8"))
    entries = [entry for part in contents if isinstance(part, list) for entry in part if isinstance(entry, tuple)]
    binaries = [source for _, source, kind in entries if kind in ("BINARY", "EXTENSION")]
    headers = subprocess.check_output(["objdump", "--private-headers", executable, *binaries], text=True)
    # Only the lines of "Version References" have this shape; those of the versions that a library defines differ.
    wanted = re.findall(r"^ +0x\w+ 0x\w+ \d+ ([A-Z]+)_([\d.]+)$", headers, re.MULTILINE)
    newest = dict(sorted(wanted, key=lambda pair: [int(number) for number in pair[1].split(".")]))
    return ", ".join(f"{name} {newest[family]}" for family, name in _FAMILIES.items() if family in newest)
