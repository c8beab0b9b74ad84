"""What the builds leave out."""

import re

# Every extension of Python's that brings a library of someone else's, but for zlib, ctypes and OpenSSL's two.
# Some Pythons link the library into the extension, where no file's name would show that it needs a notice.
EXTENSIONS = """
    _bz2 _crypt _curses _curses_panel _dbm _decimal _elementtree _gdbm _lzma _remote_debugging _sqlite3 _tkinter
    _uuid _zstd nis pyexpat readline
""".split()  # noqa: SIM905
# The standard library and numpy name these, but the game never reaches them. A single file unpacks all that it holds
# at every start.
MODULES = """
    bz2 compression.bz2 compression.lzma compression.zstd curses lzma sqlite3 tkinter xml xmlrpc
    unittest doctest pydoc pdb setuptools pkg_resources yaml
    numpy.f2py numpy.testing numpy.distutils
""".split()  # noqa: SIM905
# Every system has its own. On Linux, older copies of the first three would break the graphics and sound drivers.
SYSTEM_LIBRARIES = re.compile(r"libstdc\+\+\.so|libgcc_s\.so|libasound\.so|ucrtbase\.dll|bcryptprimitives|api-ms-win-")
