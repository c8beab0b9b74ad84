"""The oldest macOS that the app is promised to run on, and the one that its binaries ask for."""

import struct
from pathlib import Path

OLDEST = {"arm64": "11.0", "x86_64": "10.15"}  # Apple silicon began with 11.0

_PROCESSORS = {"arm64": 0x0100000C, "x86_64": 0x01000007}
_THIN, _FAT = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
_HEADER_SIZE = 32
_VERSION_OFFSETS = {0x24: 8, 0x32: 12}  # in LC_VERSION_MIN_MACOSX and LC_BUILD_VERSION


def needs(app: Path, machine: str) -> str:
    """Refuses an app with a binary that asks for more than is promised. A wheel's name is only its maker's word."""
    asked = {file: version for file in app.rglob("*") if file.is_file() and (version := _minimum(file, machine))}
    if not asked:
        raise SystemExit(f"{app.name} has no binary for {machine}.")
    major, minor = map(int, OLDEST[machine].split("."))
    if late := [f"{file.name} needs {_text(version)}" for file, version in asked.items() if version > (major, minor)]:
        advice = "If those are Python's own, build with python.org's."
        raise SystemExit(f"The app must run on macOS {OLDEST[machine]}, but {', '.join(late)}. {advice}")
    return f"macOS {_text(max(asked.values()))}"


def _minimum(file: Path, machine: str) -> tuple[int, int] | None:
    """None unless it is a Mach-O file with code for this machine."""
    data = file.read_bytes()
    starts = [0]
    if data.startswith(_FAT):
        (count,) = struct.unpack_from(">I", data, 4)
        starts = [offset for (offset,) in struct.iter_unpack(">8xI8x", data[8 : 8 + 20 * count])]
    for start in starts:
        if data.startswith(_THIN + struct.pack("<I", _PROCESSORS[machine]), start):
            (commands,) = struct.unpack_from("<I", data, start + 16)
            at = start + _HEADER_SIZE
            for _ in range(commands):
                kind, size = struct.unpack_from("<II", data, at)
                if kind in _VERSION_OFFSETS:
                    minor, major = struct.unpack_from("<xBH", data, at + _VERSION_OFFSETS[kind])
                    return major, minor
                at += size
    return None


def _text(version: tuple[int, int]) -> str:
    return ".".join(map(str, version))
