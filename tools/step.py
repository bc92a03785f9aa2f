"""What the steps share."""

import sys
from collections.abc import Callable
from pathlib import Path

from gen.base.problems import OUT_OF_MEMORY, UserError

OUT = Path("out")
BUILD = OUT / "build"
CLANG = BUILD / "clang.json"
DROPIN_CLANG = BUILD / "dropin-clang.json"


def run(step: Callable[..., None]) -> None:
    """Calls `step` with the command's arguments, and reports a user's error without a traceback."""
    try:
        step(*sys.argv[1:])
    except UserError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}")
    except MemoryError:
        sys.exit(OUT_OF_MEMORY.rstrip())
