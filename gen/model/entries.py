"""The spec's entries as they are written. The reader and the JSON Schema both follow these."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from ..base import limits
from ..base.problems import Origin
from .keys import Pattern, key

FORMAT = 1

Name = Annotated[str, Pattern(r"[a-z][a-z0-9_]{0,63}", "a lower-case C identifier")]
Label = Annotated[str, Pattern(r"[a-z0-9][a-z0-9_-]{0,63}", "lower-case letters, digits, _ and -")]
Identifier = Annotated[str, Pattern(r"[A-Za-z_][A-Za-z0-9_]*", "a C identifier")]
Axis = Annotated[str, Pattern(r"(?!FN$)[A-Z][A-Z0-9]*", "capitals and digits, other than FN")]
TypeWords = Annotated[
    str, Pattern(r"[A-Za-z_][A-Za-z0-9_]*( [A-Za-z_][A-Za-z0-9_]*)*", "the name of a C type")
]
Triple = Annotated[str, Pattern(r"[a-z0-9_][a-z0-9_.-]*", "a target triple")]
# Flags choose a machine. None that names a file or loads code is let through to the compiler.
Flag = Annotated[
    str,
    Pattern(
        r"-m(?!llvm|odule|link)[A-Za-z0-9_+=.,-]+|-D[A-Za-z0-9_]+(=[A-Za-z0-9_]+)?"
        r"|--cuda-feature=\+[a-z0-9]+|-nogpulib|-fPIC|-Xclang",
        "-m..., -D..., --cuda-feature=..., -nogpulib, -fPIC or -Xclang",
    ),
]
Value = Annotated[str, Pattern(r"-?[A-Za-z0-9_]+", "a number, a constant or an op")]
Attributes = dict[Name, str | int]
Words = str | list[str]


@dataclass(frozen=True, kw_only=True)
class Entry:
    origin: Origin = field(default=Origin(Path()), compare=False)


@dataclass(frozen=True, kw_only=True)
class Spelled(Entry):
    """What compilers and vendors call a type."""

    compat: list[Identifier] = key("Its name in compat.h, a class for a struct, then aliases.", [])
    vendors: list[Identifier] = key("The structs that are this type in vendors' headers.", [])
    no_operators: list[Identifier] = key("Macros that withhold its class's operators.", [])
    no_conversions: list[Identifier] = key("Macros that withhold its class's conversions.", [])
    hip_data: TypeWords | None = key("The type of its class's `data` in a HIP source.", None)
    hip_widens_to: Name | None = key("A vector that a pair's class becomes in a HIP source.", None)
    native: TypeWords | None = key("The compiler's type for the same bits.", None)
    native_when: list[Name] = key("Features without which there is no `native`.", [])
    ptx_register: Literal["h", "r", "l", "f", "d"] | None = key(
        "Its constraint in inline PTX.", None
    )


@dataclass(frozen=True, kw_only=True)
class TypeEntry(Spelled):
    """A type. It has `c`, `storage`, `halves` or `values`; other keys are declared attributes."""

    doc: str = key("A sentence for the header.", "")
    classes: list[Name] = key("The classes that it joins.", [], name="in")
    c: TypeWords | None = key("The built-in C type that it is.", None)
    storage: Name | None = key("Makes it a struct, as large as this type.", None)
    lane: Name | None = key("Makes the struct a pair, x and y, of this type.", None)
    packs: Name | None = key("The type of which its bits hold several values.", None)
    halves: Name | None = key("Makes it a struct, low and high, of this integer type.", None)
    values: dict[Name, int] | None = key("Makes it an enum of these.", None)
    same_as: Name | None = key("Makes it a spelling of this fixed-width type.", None)
    same_as_when: dict[Name, Name] = key("What the spelling is instead, where a feature holds.", {})
    typedef_of: list[Name] = key("The spellings that `c` may turn out to be.", [])
    when: list[Name] = key("Features without which a spelling does not exist.", [])
    promotes_to: Name | None = key("What it becomes beside another type.", None)
    vector: Name | None = key("Makes vectors of it, named this and 1 to 4.", None)
    attributes: Attributes = key("", {}, rest=True)


@dataclass(frozen=True, kw_only=True)
class FloatEntry(Spelled):
    """A number format, by its fields. Keys beyond these are declared attributes."""

    doc: str = key("A sentence for the header.", "")
    sign: bool = key("Whether it has a sign bit.", True)
    exponent_bits: int = key("Width of the exponent field.")
    fraction_bits: int = key("Width of the stored fraction.")
    bias: int | None = key("What the exponent field holds for 1.0; by default, as in IEEE.", None)
    nan: Literal["ieee", "all_ones", "negative_zero", "none"] = key("Which codes are NaN.", "ieee")
    infinities: bool | None = key("Whether it has any; by default, only with IEEE's NaNs.", None)
    subnormals: bool = key("Without them the lowest exponent is ordinary, and none is zero.", True)
    negative_zero: bool | None = key("Whether it has one; by default, wherever it can.", None)
    storage: Name | None = key("The unsigned type that holds it; by default, the smallest.", None)
    padding_bits: int = key("Unused bits below the fraction.", 0)
    ties: Literal["even", "away"] = key(
        "Where a tie goes if it has no fraction bits: to the even code, or away from zero.", "even"
    )
    packed: list[int] = key("The numbers of values in its packed forms.", [])
    classes: list[Name] = key("More classes that it joins.", [], name="in")
    attributes: Attributes = key("", {}, rest=True)


@dataclass(frozen=True, kw_only=True)
class IntEntry(Entry):
    """A narrow integer, in the low bits of a struct."""

    doc: str = key("A sentence for the header.", "")
    width: int = key("Its bits, with the sign.")
    sign: bool = key("Whether it is signed, in two's complement.", True)
    packed: list[int] = key("The numbers of values in its packed forms.", [])
    classes: list[Name] = key("More classes that it joins.", [], name="in")


@dataclass(frozen=True, kw_only=True)
class PackEntry(Entry):
    """More packed forms of a type that is defined elsewhere."""

    of: Name = key("A number format, or an integer of at most 16 bits.")
    packed: list[int] = key("The numbers of values in them.")


@dataclass(frozen=True, kw_only=True)
class ClassEntry(Entry):
    """A group of types that families multiply over."""

    doc: str = key("What its members have in common.", "")
    defaults: Attributes = key("Attributes of members that give none.", {})
    requires: dict[Name, list[str | int]] = key(
        "Keys that members must have, each with its values or their classes; [] allows any.", {}
    )
    family: Name | None = key("The family that has every built-in function on its members.", None)


@dataclass(frozen=True, kw_only=True)
class SetEntry(Entry):
    """Words to multiply over, each with attributes."""

    members: dict[Name, Attributes] = key("", {}, rest=True)


@dataclass(frozen=True, kw_only=True)
class TargetEntry(Entry):
    """A machine with headers and bitcode of its own."""

    doc: str = key("A sentence for the header.", "")
    detect: list[Identifier] = key(
        "Macros of which any selects it. One target, the last resort, has none.", []
    )
    triple: Triple | None = key("clang's --target for its bitcode.", None)
    flags: list[Flag] = key("More flags for its bitcode.", [])
    traits: list[Name] = key("The traits that it has.", [])

    @property
    def is_host(self) -> bool:
        return not self.detect

    @property
    def clang_flags(self) -> list[str]:
        return [*([f"--target={self.triple}"] if self.triple else []), *self.flags]


@dataclass(frozen=True, kw_only=True)
class FeatureEntry(Entry):
    """A test on macros, made where a header is included. Every part given must hold."""

    target: Name | None = key("The only target on which it can hold.", None)
    any_of: list[Identifier] = key("One of these is defined.", [])
    none_of: list[Identifier] = key("None of these is defined.", [])
    at_least: dict[Identifier, int] = key("Each is at least its number.", {})


@dataclass(frozen=True, kw_only=True)
class CompilerEntry(Entry):
    """A compiler, for the table and `explain`."""

    macros: dict[Identifier, int] = key("What it defines, of what features test.")


@dataclass(frozen=True, kw_only=True)
class ArchEntry(Entry):
    """A variant of a target, for the table, `explain` and tuned bitcode."""

    target: Name = key("The target that it belongs to.")
    flags: list[Flag] = key("The flags that select it.", [])
    macros: dict[Identifier, int] = key("What they define, for where there is no clang to ask.", {})


@dataclass(frozen=True, kw_only=True)
class Prelude:
    """C that is copied to the top of a family's header for a target."""

    file: str = key("Its path, as for a body.")
    when: list[Name] = key("Targets and traits that must hold.", [])


@dataclass(frozen=True, kw_only=True)
class FamilyEntry(Entry):
    """The header to which this file's functions go. Without one, it is named after the file."""

    doc: str = key("A sentence for the header.", "")
    prelude: list[Prelude] = key("Macros and helpers for its bodies.", [])
    compat: list[str] = key("Files of C++ that compat.h has before its functions.", [])
    apart: bool = key("compat.h leaves its header out, so that only its users pay for it.", False)


@dataclass(frozen=True, kw_only=True)
class Lowering:
    """One way to compute an op. It has exactly one of the keys from `body` to `unsupported`."""

    when: list[str] = key("Targets, traits and features that must all hold.", [])
    only: dict[Axis, Words] = key("The values of axes to which it applies.", {})
    body: str | None = key(
        "A C file, beside this spec file or built in; FILE:NAME for its function FN_NAME.", None
    )
    builtin: str | None = key("A compiler builtin, on native types.", None)
    operator: str | None = key("A binary C operator, cast or bit_cast.", None)
    ptx: str | None = key("One PTX instruction, without operands.", None)
    spirv: str | None = key("An overloaded __spirv_* builtin, on native types.", None)
    extern: str | None = key("A function of `library`, left unresolved.", None)
    call: str | None = key("Another op, with values converted to and fro.", None)
    as_bits: str | None = key("Another op, with bits reinterpreted to and fro.", None)
    lanes: str | None = key("Another op, on each lane of a pair.", None)
    unsupported: str | None = key("Why a call is a compile error.", None)
    bind: dict[Axis, str] = key("More names for a body.", {})
    append: list[str] = key("Enum values as the last arguments of `call`.", [])
    library: str | None = key("The library that it calls into; `extern` needs one.", None)
    bound: str | None = key(
        "Its error, such as '2 ulp' or '9 ulp for |x| < 8; 2e-6 absolute', if not `accuracy`.", None
    )
    native: bool | list[str] | None = key(
        "For the table: whether it is the hardware's own, or the tags under which it is.", None
    )
    refused: dict[Name, str] = key(
        "For the table: features under which its C is a compile error, each with the reason.", {}
    )
    like: str | None = key("For the table: the op whose status it shares.", None)
    note: str | None = key("For the table: how it works.", None)


@dataclass(frozen=True, kw_only=True)
class Multiplied(Entry):
    name: str = key("Its name, with {AXIS} and {AXIS.attribute} filled in.")
    each: dict[Axis, Words] = key(
        "Axes to multiply over: classes, sets, types or words.", {}, most=16
    )
    follows: str | None = key("Keeps only the combinations that have this op.", None)
    matching: Name | None = key("Keeps only those whose types agree on this attribute.", None)


@dataclass(frozen=True, kw_only=True)
class OpEntry(Multiplied):
    """C functions dvm_NAME of fixed-width types. A name that starts with impl_ is not exported."""

    sig: str = key("The signature: RESULT(TYPE name, TYPE *name, const TYPE *name).")
    doc: str = key("What it means.")
    accuracy: str = key("How far its result may be from the true one.", "exact")
    inline: bool = key("False keeps an impl_ op, such as a rare path, out of line.", True)
    converts: bool | dict[Axis, Words] = key(
        "Whether it is the conversion between its two types, or for which values of its axes.",
        False,
    )
    lower: list[Lowering] = key(
        "Ways to compute it; the first that applies wins.", most=limits.LOWERINGS
    )


@dataclass(frozen=True, kw_only=True)
class OverrideEntry(Multiplied):
    """Lowerings to try before those of ops defined elsewhere."""

    lower: list[Lowering] = key(
        "Ways to compute it; the first that applies wins.", most=limits.LOWERINGS
    )


@dataclass(frozen=True, kw_only=True)
class OverloadEntry(Multiplied):
    """Spellings that convert their arguments and call one op."""

    op: str = key("The op to call. {ret} is the result's type.")
    sigs: list[str] = key("RESULT(TYPE, TYPE *) each; by default, the op's.", [])
    doc: str | None = key("What it means; by default, what the op does.", None)
    exact: bool | list[Name] = key(
        "In C++, take no argument that needs converting; or none for these parameters.", False
    )
    by_size: list[Name] = key("In C++, parameters that take only integers of their size.", [])
    promotes: bool | dict[Axis, Words] = key(
        "Also take integer and mixed arguments, as <cmath> does: all, or for these values.", False
    )
    fixed: dict[Name, Value] = key("Parameters of the op that it lacks, and their values.", {})
    defaults: dict[Name, Value] = key("Default arguments of its last parameters.", {})
    libc: bool | Literal["maybe"] = key(
        "The C library owns the name, and keeps it on the host; or only some C libraries do.", False
    )
    extra: bool | dict[Axis, Words] = key(
        "A configuration file for CUDA leaves out those that CUDA lacks: all, or for these values.",
        False,
    )
    prefixed: dict[Name, Name] = key(
        "A feature under which it calls other ops, with what their names start with.", {}, most=1
    )
    refuse: dict[Name, str] = key(
        "Features under which a call is an error, each with its message.", {}
    )


@dataclass(frozen=True, kw_only=True)
class WrapperEntry(Multiplied):
    """Functions of a vendor's header, in that header's own C++ types. Each calls one op."""

    header: str = key("They go into wrappers/HEADER.h, and not into compat.h or fill.h.")
    op: str = key("The op to call.")
    sigs: list[str] = key(
        "RESULT(TYPE name, TYPE name = DEFAULT) each, in C++. A parameter goes to the op's of its "
        "name, and `result` points to where the result goes. By default, it has the op's.",
        [],
    )
    doc: str | None = key("What it means; by default, what the op does.", None)
    template: str = key("Its template parameters, such as 'class T' or 'int rows, bool all'.", "")
    fixed: dict[Name, Value] = key("Values for parameters of the op that it lacks, if not 0.", {})
    cases: dict[Name, str] = key(
        "A parameter that chooses the op, and a set. {CASE} is the member whose `value` it has, "
        "or else the last.",
        {},
        most=1,
    )
    through: str = key(
        "A function, or a member as PARAMETER.MEMBER, to call in place of the op, which then only "
        "gives the status.",
        "",
    )
    together: bool = key("Threads call it together, so launch.h must know each call's line.", False)
    libc: bool = key("The C library owns the name, and keeps it on the host.", False)
    guard: str = key("A macro without which it is left out.", "")


@dataclass(frozen=True, kw_only=True)
class SpecFile:
    """A devmint spec file, or all of them laid together."""

    format: Literal[1] = key("The version of this format.")
    attribute: dict[Name, str] = key("Keys that types may add, and their meaning.", {})
    classes: dict[Name, ClassEntry] = key("Classes of types.", {}, name="class")
    types: dict[Name, TypeEntry] = key("Types.", {}, name="type")
    floats: dict[Name, FloatEntry] = key("Number formats.", {}, name="float")
    ints: dict[Name, IntEntry] = key("Narrow integers.", {}, name="int")
    pack: list[PackEntry] = key("Packed forms.", [])
    sets: dict[Name, SetEntry] = key("Sets of words.", {}, name="set")
    trait: dict[Name, str] = key("Tags that targets may have, and their meaning.", {})
    target: dict[Name, TargetEntry] = key("Targets.", {}, most=limits.TARGETS)
    feature: dict[Name, FeatureEntry] = key("Features.", {})
    compiler: dict[Label, CompilerEntry] = key("Compilers.", {})
    arch: dict[Label, ArchEntry] = key("Architectures.", {})
    family: dict[Name, FamilyEntry] = key("This file's family.", {}, most=1)
    op: list[OpEntry] = key("Fixed-width C functions.", [])
    override: list[OverrideEntry] = key("Lowerings for other ops.", [])
    generic: list[OverloadEntry] = key("Overloads of the type-generic dvm_NAME.", [])
    compat: list[OverloadEntry] = key("Overloads in compat.h.", [])
    wrapper: list[WrapperEntry] = key("Functions of the vendors' other headers.", [])
