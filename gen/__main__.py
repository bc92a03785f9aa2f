"""`python3 -m gen`, the same as the installed `devmint`."""

import sys

from .cli import run

sys.exit(run())
