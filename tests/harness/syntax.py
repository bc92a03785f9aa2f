"""Checks a source against the headers, in each language and for each target."""

from .tools import INCLUDE, WARNINGS, attempt, clang, complaint, need

STRICT = [*WARNINGS, "-Wpedantic", "-Wconversion", "-Wshadow", "-Wundef"]
C_API = "#include <devmint/devmint.h>\n"
COMPAT = "#include <devmint/compat.h>\n"


def compiler(name):
    return clang() if name == "clang" else need(name)


def syntax(folder, source, *flags, by="clang"):
    (folder / "t.c").write_text(source)
    return attempt(compiler(by), INCLUDE, "-fsyntax-only", *flags, folder / "t.c")


def accepted(folder, source, *flags, by="clang"):
    result = syntax(folder, source, *flags, by=by)
    assert result.returncode == 0, result.stderr[:4000]


def refused(folder, source, *flags, by="clang"):
    """The compiler's errors."""
    return complaint(syntax(folder, source, *flags, by=by))
