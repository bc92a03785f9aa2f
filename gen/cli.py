"""The command line."""

import argparse
import gc
import io
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from pathlib import Path

from . import __version__, commands
from .audit import FORMATS, KINDS, Status
from .base import interrupts
from .base.problems import OUT_OF_MEMORY, UserError
from .commands import Outcome
from .model.functions import Api
from .model.spec import PEERS

_STDOUT, _STDERR = 1, 2
_CLANGS_FLAGS = "Flags for clang, such as -I and -D, may follow a --."
_MOST_SHARED_BYTES = 1 << 24
_EXAMPLES = """examples:
  devmint generate --out vendor/devmint --target nvptx --only atomicMax
  devmint generate --out build --spec mine.toml --bitcode
  devmint table --family atomic --matrix
  devmint explain 'atomicMax(double*, double)' --target nvptx --arch sm_90
  devmint scan kernels.cu --target amdgcn --arch gfx942 -- -Iinclude
  devmint diff old/api.csv out/api.csv

exit status: 0 success, 1 diff found a break, scan an unsupported call or
  check --run a wrong answer, 2 bad input, a failed write or too little memory"""


def _add_list(
    parser: argparse.ArgumentParser, flag: str, metavar: str, text: str, choices: Sequence[str] = ()
) -> None:
    """An option that may be repeated, or given several values with commas between."""

    def split(value: str) -> list[str]:
        words = [word.strip() for word in value.split(",")]
        if choices and not set(words).issubset(choices):
            raise argparse.ArgumentTypeError(f"{value!r} is not one of {', '.join(choices)}")
        return words

    text += f": {', '.join(choices)}" if choices else ""
    parser.add_argument(flag, action="extend", type=split, default=[], metavar=metavar, help=text)


def _size(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) <= _MOST_SHARED_BYTES):
        raise argparse.ArgumentTypeError(f"{text!r} is not from 1 to {_MOST_SHARED_BYTES}")
    return int(text)


def _add_macros(parser: argparse.ArgumentParser) -> None:
    _add_list(parser, "--define", "MACRO", "as with these defined, such as DEVMINT_FAST_MATH")


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="devmint",
        description="Generate a GPU device library in C from a spec, and audit its API.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"devmint {__version__}")
    subparsers = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        run: Callable[[argparse.Namespace], Outcome], text: str, *, spec: bool = True
    ) -> argparse.ArgumentParser:
        sub = subparsers.add_parser(
            run.__name__, help=text, description=f"{text[0].upper()}{text[1:]}."
        )
        sub.set_defaults(run=run)
        if spec:
            sub.add_argument(
                "--spec",
                action="append",
                type=Path,
                default=[],
                metavar="FILE",
                help="lay this spec file over the built-in spec; may be repeated",
            )
        return sub

    sub = command(commands.generate, "write the headers and the API table")
    sub.add_argument(
        "--out", type=Path, default=Path("out"), metavar="DIR", help="where (default: out)"
    )
    _add_list(sub, "--target", "TARGET", "only these targets")
    _add_list(sub, "--only", "NAME", "only these families, types or functions, and what they need")
    sub.add_argument(
        "--bitcode",
        action="store_true",
        help="compile bitcode too, with $CLANG or the newest clang on PATH",
    )
    _add_list(sub, "--arch", "ARCH", "with --bitcode, tuned bitcode for these as well")

    sub = command(commands.check, "report every fault in the spec, and write nothing")
    sub.add_argument("files", nargs="*", type=Path, metavar="FILE", help="the same as --spec FILE")
    sub.add_argument(
        "--run",
        action="store_true",
        help="also compile the files' types with $CC, and test them on this machine",
        dest="runs",
    )

    sub = command(commands.table, "print the API, a row for each signature")
    sub.add_argument("--format", choices=FORMATS, default="text", help="default: text")
    _add_list(sub, "--family", "FAMILY", "only these families")
    _add_list(
        sub, "--type", "TYPE", "only signatures with one of these types, such as f16 or double"
    )
    _add_list(sub, "--name", "GLOB", "only these names, such as 'atomic*'")
    _add_list(sub, "--target", "TARGET", "only these targets' columns")
    _add_list(sub, "--status", "STATUS", "only rows with this on a shown target", list(Status))
    _add_list(sub, "--api", "API", "only these kinds of name", list(Api))
    _add_list(sub, "--has", "PEER", "only what one of these has", PEERS)
    _add_list(sub, "--lacks", "PEER", "only what one of these lacks", PEERS)
    _add_list(
        sub,
        "--columns",
        "COLUMN",
        "only these columns, in this order, or all; text has few by default",
    )
    sub.add_argument("--arch", help="statuses and costs on this architecture")
    _add_macros(sub)
    view = sub.add_mutually_exclusive_group()
    view.add_argument("--matrix", action="store_true", help="operations by types")
    view.add_argument(
        "--missing", action="store_true", help="what CUDA, HIP or chipStar has and devmint lacks"
    )

    sub = command(
        commands.explain, "show a signature's spec entry, the lowering that wins, and its C"
    )
    sub.add_argument("signature", help="such as 'atomicMax(double*, double)' or dvm_ceil_f16")
    _add_list(sub, "--target", "TARGET", "default: every target")
    sub.add_argument("--arch", help="such as sm_90 or gfx90a; default: the target's baseline")
    sub.add_argument("--compiler", help="such as gcc or nvcc; default: the newest clang")
    _add_macros(sub)

    sub = command(
        commands.scan, "list the device functions that sources call; exit 1 if one is unsupported"
    )
    sub.epilog = _CLANGS_FLAGS
    sub.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="a source, or a compile_commands.json"
    )
    sub.add_argument("--target", required=True, help="the GPU target to port to")
    sub.add_argument("--arch", help="such as sm_90 or gfx90a; default: the target's baseline")
    sub.add_argument("--format", choices=("text", "json"), default="text", help="default: text")
    sub.set_defaults(progress=lambda line: _write(_STDERR, f"{line}\n"))

    sub = command(commands.spirv, "compile the kernels of a CUDA or HIP source to a SPIR-V module")
    sub.epilog = _CLANGS_FLAGS
    sub.add_argument("source", type=Path, metavar="FILE", help="HIP if it ends in .hip, else CUDA")
    sub.add_argument("--out", type=Path, required=True, metavar="FILE", help="the module")
    sub.add_argument(
        "--shared-bytes", type=_size, metavar="N", help="the size of extern __shared__ memory"
    )

    sub = command(
        commands.peers,
        "list what a peer's installed headers lack, or declare with another type",
        spec=False,
    )
    sub.epilog = _CLANGS_FLAGS
    sub.add_argument("peer", choices=PEERS, help="whose headers to read")
    sub.add_argument("--arch", help="such as sm_90 or gfx90a; default: a recent one")
    sub.add_argument(
        "--format",
        choices=("text", "csv", "json", "md", "list"),
        default="text",
        help="default: text; list gives spec/peers.tsv, with this peer read anew",
    )

    sub = command(
        commands.diff, "compare two API tables; exit 1 if the new one breaks a program", spec=False
    )
    sub.add_argument("old", type=Path, metavar="OLD.csv", help="the earlier table")
    sub.add_argument("new", type=Path, metavar="NEW.csv", help="the later table")
    _add_list(sub, "--show", "KIND", "only these kinds of change", KINDS)
    _add_list(sub, "--name", "GLOB", "only these names, such as 'atomic*'")

    command(commands.schema, "print the JSON Schema of spec files, for editors", spec=False)
    return top


def _outcome(argv: Sequence[str] | None) -> Outcome:
    words = list(sys.argv[1:] if argv is None else argv)
    has_flags = words[:1] in (["scan"], ["spirv"], ["peers"]) and "--" in words
    end = words.index("--") if has_flags else len(words)
    # argparse would print its help itself, and ignore a failed write.
    with redirect_stdout(io.StringIO()) as printed:
        try:
            arguments = parser().parse_args(words[:end], argparse.Namespace(flags=words[end + 1 :]))
        except SystemExit as stop:
            return Outcome(printed.getvalue(), int(stop.code or 0))
    try:
        outcome: Outcome = arguments.run(arguments)
    except UserError as error:
        return Outcome(status=2, notes=f"{error}\n")
    return outcome


def _write(descriptor: int, text: str) -> None:
    """UTF-8 and \\n everywhere. Unlike sys.stdout under -u, it cannot drop the end unnoticed."""
    if text:
        # A reader that has left has had all that it wanted.
        with suppress(BrokenPipeError), open(descriptor, "wb", closefd=False) as stream:
            stream.write(text.encode(errors="backslashreplace"))


def main(argv: Sequence[str] | None = None) -> int:
    try:
        outcome = _outcome(argv)
        _write(_STDOUT, outcome.text)
        _write(_STDERR, outcome.notes)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        failure = f"{error.filename or 'devmint'}: {error.strerror}\n"
    except MemoryError:
        failure = OUT_OF_MEMORY
    else:
        return outcome.status
    # Only now has the traceback let go of the memory that it held.
    with suppress(OSError):
        _write(_STDERR, failure)
    return 2


def run() -> int:
    """`main` as a process of its own, where nearly every object lives to the end."""
    gc.disable()
    interrupts.exit_by_unwinding()
    return main()
