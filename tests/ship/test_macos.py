"""Reading the oldest macOS from Mach-O headers."""

import struct

import pytest

from build.ship import macos

ARM, INTEL = 0x0100000C, 0x01000007


def thin(processor, major, minor):
    """As linkers write it: another command first, and the older form of the version before 10.14."""
    version, sdk = major << 16 | minor << 8, 26 << 16
    if (major, minor) < (10, 14):
        command = struct.pack("<4I", 0x24, 16, version, sdk)
    else:
        command = struct.pack("<6I", 0x32, 24, 1, version, sdk, 0)
    commands = struct.pack("<2I16x", 0x1B, 24) + command
    return struct.pack("<8I", 0xFEEDFACF, processor, 0, 6, 2, len(commands), 0, 0) + commands


def fat(intel, arm):
    table = struct.pack(">12I", 0xCAFEBABE, 2, INTEL, 0, 48, len(intel), 0, ARM, 0, 48 + len(intel), len(arm), 0)
    return table + intel + arm


@pytest.fixture
def app(tmp_path):
    (tmp_path / "Frameworks").mkdir()
    (tmp_path / "Info.plist").write_text("<plist/>")
    (tmp_path / "Frameworks" / "Python").write_bytes(fat(thin(INTEL, 10, 9), thin(ARM, 11, 0)))
    return tmp_path


def test_the_app_needs_what_its_newest_binary_for_the_machine_does(app):
    (app / "Bezique").write_bytes(thin(INTEL, 10, 13))
    assert macos.needs(app, "x86_64") == "macOS 10.13"
    assert macos.needs(app, "arm64") == "macOS 11.0"


@pytest.mark.parametrize(
    ("machine", "processor", "version"), [("arm64", ARM, (14, 0)), ("arm64", ARM, (11, 1)), ("x86_64", INTEL, (11, 0))]
)
def test_a_binary_that_needs_more_than_is_promised_fails_the_build(app, machine, processor, version):
    (app / "Frameworks" / "numpy.so").write_bytes(thin(processor, *version))
    with pytest.raises(SystemExit, match=f"but numpy.so needs {version[0]}.{version[1]}"):
        macos.needs(app, machine)


def test_an_app_for_the_other_processor_fails_the_build(tmp_path):
    (tmp_path / "Bezique").write_bytes(thin(ARM, 11, 0))
    with pytest.raises(SystemExit, match="no binary for x86_64"):
        macos.needs(tmp_path, "x86_64")
