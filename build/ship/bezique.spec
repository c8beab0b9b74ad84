"""PyInstaller's recipe, for every system. make.py runs it from the root and packs what it makes."""

import platform
import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

from build.ship import loose, macos, notices, unused
from build.ship.environment import ROOT, requirements
from game import VERSION
from game.language import languages
from game.modes.friends.net.discovery import SERVICE
from game.ui.kit.fonts import FONT_FILES

ICONS = ROOT / "assets" / "icon"


def modules() -> list[str]:
    """All of the game's, however lazily each is imported."""
    files = (file.relative_to(ROOT).with_suffix("") for file in (ROOT / "game").rglob("*.py"))
    return sorted(".".join(file.parts).removesuffix(".__init__") for file in files)


def data() -> list[tuple[str, str]]:
    files = [file for folder in ("assets", "sounds") for file in (ROOT / folder).rglob("*") if file.is_file()]
    shipped = [file for file in files if file.suffix != ".po" and (file.parent != ICONS or file.suffix == ".png")]
    return [(str(file), str(file.parent.relative_to(ROOT))) for file in shipped] + [
        (str(font), str(Path(*font.parts[-3:-1]))) for font in FONT_FILES.values()
    ]


def wanted(name: str) -> bool:
    # Windows gets SDL twice, in pygame's folder and at the top. ctypes would load the top one, which is not running.
    second_sdl = re.fullmatch(r"SDL2\w*\.dll", name)
    return not (second_sdl or unused.SYSTEM_LIBRARIES.match(Path(name).name.lower()))


def slimmed(name: str, source: str, kind: str) -> tuple[str, str, str]:
    """Python's own binaries carry 9 MB of debugging data. Those from wheels have none, and stripping can break them."""
    if sys.platform != "linux" or kind == "SYMLINK" or "site-packages" in source:
        return name, source, kind
    copy = Path(CONF["workpath"]) / Path(name).name
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind


def version_information() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    words = {
        "FileDescription": "Bezique",
        "FileVersion": VERSION,
        "InternalName": "Bezique",
        "OriginalFilename": "Bezique.exe",
        "ProductName": "Bezique",
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])  # English, Unicode
    translation = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), translation])


found = Analysis(
    [str(ROOT / "main.py")],
    [str(ROOT)],
    datas=data() + loose.compiled(Path(CONF["workpath"]) / "loose"),
    hiddenimports=modules() + loose.needs(),
    excludes=[*unused.EXTENSIONS, *unused.MODULES, loose.PACKAGE],
)
binaries = [slimmed(*entry) for entry in found.binaries if wanted(entry[0])]
if not any(Path(name).match("_soundfile_data/libsndfile*") for name, _, _ in binaries):
    raise SystemExit("This soundfile came without libsndfile, so the game would have no music.")

notice = Path(CONF["distpath"]) / notices.NAME
libraries = [name for name, _, kind in binaries if kind == "BINARY"]
notice.write_text(notices.notices(libraries, requirements("ship")), encoding="utf-8")
files = [*binaries, *found.datas, (notices.NAME, str(notice), "DATA")]
program = PYZ(found.pure), found.scripts

if sys.platform == "linux":
    EXE(*program, files, name="bezique", upx=False)
elif sys.platform == "win32":
    looks = {"name": "Bezique", "console": False, "icon": str(ICONS / "bezique.ico"), "version": version_information()}
    EXE(*program, files, upx=False, **looks)
    COLLECT(EXE(*program, exclude_binaries=True, upx=False, **looks), files, name="Bezique", upx=False)
else:
    launcher = EXE(*program, exclude_binaries=True, name="Bezique", console=False, upx=False)
    BUNDLE(
        COLLECT(launcher, files, name="Bezique", upx=False),
        name="Bezique.app",
        icon=str(ICONS / "bezique.icns"),
        bundle_identifier="game.bezique",
        version=VERSION,
        info_plist={
            "CFBundleLocalizations": list(languages()),
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": macos.OLDEST[platform.machine()],
            "NSBonjourServices": [SERVICE.removesuffix(".local.")],
            "NSLocalNetworkUsageDescription": "To find a friend's table and play at it, or to open your own.",
            "NSHighResolutionCapable": True,
        },
    )
