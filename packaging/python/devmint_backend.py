"""The build backend of the Python package: setuptools, with its scratch files out of the checkout.

Left alone, setuptools keeps a build/ folder, from which a deleted spec file reaches later wheels.
"""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from setuptools import build_meta  # type: ignore[import-untyped, unused-ignore]


@contextlib.contextmanager
def _scratch_elsewhere() -> Iterator[None]:
    with tempfile.TemporaryDirectory(prefix="devmint-") as folder:
        config = Path(folder, "scratch.cfg")
        value = folder.replace("%", "%%")
        config.write_text(f"[build]\nbuild_base={value}\n[egg_info]\negg_base={value}\n", "utf-8")
        os.environ["DIST_EXTRA_CONFIG"] = str(config)
        try:
            yield
        finally:
            del os.environ["DIST_EXTRA_CONFIG"]


build_wheel = _scratch_elsewhere()(build_meta.build_wheel)
get_requires_for_build_wheel = _scratch_elsewhere()(build_meta.get_requires_for_build_wheel)
build_sdist = build_meta.build_sdist
build_editable = build_meta.build_editable
get_requires_for_build_editable = build_meta.get_requires_for_build_editable
