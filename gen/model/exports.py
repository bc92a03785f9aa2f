"""The entries of spec/exports/: other libraries' names for our functions, and the files of them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from .entries import Entry, Identifier, Lowering, Multiplied, Name, OpEntry, SetEntry
from .keys import Pattern, key

BitcodePath = Annotated[str, Pattern(r"([a-z0-9]+/)+[a-z0-9.]+\.bc", "FOLDER/NAME.bc")]


@dataclass(frozen=True, kw_only=True)
class ExportEntry(Multiplied):
    """Functions under a library's own names. Each is also an op, less its leading underscores."""

    op: str | None = key("The op to call where none of `lower` applies.", None)
    sig: str | None = key("The signature; by default, that of `op`.", None)
    doc: str | None = key("What it means; by default, what `op` does.", None)
    accuracy: str | None = key("By default, that of what it calls.", None)
    lower: list[Lowering] = key("Ways to compute it, as for an op.", [])
    flushes: str = key("What passes through `flush`: arguments, results, both or nothing.", "both")
    with_caller: bool = key("It flushes only if the caller's own arithmetic does.", False)
    overloaded: bool = key("Its symbol is mangled as in C++.", False)


@dataclass(frozen=True, kw_only=True)
class ControlEntry(Entry):
    """A tag that is decided when the file is linked. Its lowerings must come first."""

    target: Name = key("The only target on which it can hold.")
    op: Name = key("The op that tests it.")


@dataclass(frozen=True, kw_only=True)
class FileEntry(Entry):
    """A bitcode file under lib/dropin/."""

    path: BitcodePath = key("Where it goes.")
    target: Name = key("What it is compiled for.")
    libraries: list[Name] = key("Whose names it has.")
    defines: list[Identifier] = key("The switches under which it is compiled.", [])
    always_inline: bool = key("Its functions are inlined at every level.", False)
    linkonce: bool = key("A linker drops the functions that nothing calls.", False)
    triple: str | None = key("What it says its triple is, if not the target's.", None)
    layout: str | None = key("What it says its data layout is, if not the compiler's.", None)


@dataclass(frozen=True, kw_only=True)
class ExportedEntry(Entry):
    """The library whose names a file has."""

    needs: list[Name] = key("The families that it calls. A spec that lacks one has no drop-ins.")
    flush: Name | None = key("The op through which values of its type pass in and out.", None)
    flush_with_caller: str | None = key("The op that does so for `with_caller`.", None)
    private_pointers: bool = key("Its pointers are to a thread's own memory.", False)


@dataclass(frozen=True, kw_only=True)
class ExportFile:
    """A file of spec/exports/. Its sets and ops are known to no other file."""

    format: Literal[1] = key("The version of this format.")
    library: dict[Name, ExportedEntry] = key("This file's library.", {}, most=1)
    file: list[FileEntry] = key("Bitcode files.", [])
    control: dict[Name, ControlEntry] = key("Controls.", {})
    sets: dict[Name, SetEntry] = key("Sets of words.", {}, name="set")
    op: list[OpEntry] = key("Helpers, which only the bitcode files have.", [])
    export: list[ExportEntry] = key("The library's functions.", [])
