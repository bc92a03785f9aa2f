"""Where the built-in spec and templates are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the data inside the package; a checkout holds it beside.
_ROOT = PACKAGE if (PACKAGE / "spec").is_dir() else PACKAGE.parent

SPEC = _ROOT / "spec"
SPEC_ORDER = SPEC / "order.txt"
PEERS = SPEC / "peers.tsv"
PEER_NAMES = SPEC / "peer_names.tsv"
COSTS = SPEC / "costs.tsv"
CORE_TYPES = SPEC / "core" / "types.toml"
RELEASED_C_FILES = SPEC / "released" / "c_files.tsv"

TEMPLATES = _ROOT / "templates"
BODIES = TEMPLATES / "c"
HEADERS = TEMPLATES / "headers"
TRIAL = TEMPLATES / "trial"
PAGE = TEMPLATES / "page"
CONFIGURATIONS = TEMPLATES / "share"
VERBATIM = TEMPLATES / "include"
