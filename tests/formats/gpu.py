"""What the GPU bundle runs of the formats."""

from ..harness import routes
from ..harness.cache import built
from ..harness.programs import Program
from ..harness.tools import INCLUDE, need
from . import cases, trials

NAMES_ON = [routes.Nvptx(f"names-{arch}", ("-O2",), arch=arch) for arch in ("sm_80", "sm_90")]


def beside_cuda(work, source, arch):
    """As PTX, so that a newer GPU also runs the code of an older one."""
    command = [
        need("nvcc"),
        "-O2",
        f"-arch=compute_{arch}",
        "--extended-lambda",
        "-DNDEBUG",
        INCLUDE,
    ]
    return Program([built(work, f"{source.stem}-{arch}", *command, source)], needs_gpu=True)


def tests(pack):
    work, newest = pack.work, NAMES_ON[-1]
    printing = [(route, cases.vendor_names(cases.CUDA_NAMES, work)) for route in NAMES_ON]
    printing += [
        (newest, case)
        for case in (
            cases.blocks(),
            cases.wide_integers(),
            cases.shuffles(),
            cases.reductions(),
            cases.packed_atomics(),
            cases.wide_atomics(128),
        )
    ]
    programs = [trials.judging(route, work) for route in trials.ON_GPU]
    programs += [beside_cuda(work, trials.HERE / "sweep_gpu.cu", arch) for arch in (80, 90)]
    return [
        *map(pack.line, programs),
        *(
            pack.printing(case.printer(route, work), f"{case.kernel}.txt", case.lines)
            for route, case in printing
        ),
    ]
