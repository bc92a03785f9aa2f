"""Where the built-in spec and templates are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel holds the data inside the package; a checkout holds it beside.
_ROOT = PACKAGE if (PACKAGE / "spec").is_dir() else PACKAGE.parent

SPEC = _ROOT / "spec"
TEMPLATES = _ROOT / "templates"
BODIES = TEMPLATES / "c"
VERBATIM = TEMPLATES / "include"
