"""`python3 -m gen`, the same as the installed `devmint`."""

import sys

from .cli import main

sys.exit(main())
