import tempfile
from pathlib import Path

from ..harness.routes import NO_DEVICE
from ..harness.tools import attempt
from . import generator, gpu

with tempfile.TemporaryDirectory() as folder:
    generator.report(Path(folder))
    result = attempt(*gpu.atomic_max(Path(folder)).command)
    if result.returncode == NO_DEVICE:
        print(
            "atomic max: skipped, no NVIDIA GPU. `ninja gpu-bundle` packs it for a machine with one."
        )
    else:
        print(result.stdout + result.stderr, end="")
        raise SystemExit(result.returncode)
