"""The words in which a family lists its functions. kernels/words.h defines each type."""

from dataclasses import dataclass

INTEGERS = ("i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64")
REALS, SMALLS, PAIRS = ("f32", "f64"), ("f16", "bf16"), ("f16x2", "bf16x2")
FLOATS = REALS + SMALLS
# C's own integer types, between which overloads choose.
NARROW = ("char", "i8", "u8", "i16", "u16")
PROMOTED = ("i32", "u32", "long", "ulong", "llong", "ullong")
# CUDA's classes.
SMALL_CLASSES, PAIR_CLASSES = ("half", "bfloat16"), ("half2", "bfloat162")
# Words whose lanes a reference tells apart. To C, each is an unsigned int.
PACKED = ("i8x4", "u8x4", "i16x2", "u16x2")
DIRECTED = ("rz", "ru", "rd")
MODES = ("rn", *DIRECTED)


@dataclass(frozen=True)
class Function:
    """`reference` names an entry of some family's references.c, and `judge` a part of the checker.

    An argument whose type ends in _out is a pointer, through which the function stores.
    """

    name: str
    reference: str
    result: str
    arguments: tuple
    judge: str = "exact"
    scope: str = ""

    @property
    def signature(self):
        return " ".join([self.result, self.name, *self.arguments])


def function(name, reference, result, *arguments):
    return Function(name, reference, result, arguments)


def closed(count, name, reference, *types):
    """For each type, a function of `count` arguments that all have that type, as its result does.

    A {} in the name stands for the type.
    """
    return [function(name.format(kind), reference, kind, *[kind] * count) for kind in types]


def unary(name, reference, *types):
    return closed(1, name, reference, *types)


def binary(name, reference, *types):
    return closed(2, name, reference, *types)


def ternary(name, reference, *types):
    return closed(3, name, reference, *types)


def each(make, *choices):
    """The lists that `make` gives for each choice, joined. A tuple gives several arguments."""
    spread = (choice if isinstance(choice, tuple) else (choice,) for choice in choices)
    return [made for arguments in spread for made in make(*arguments)]
