"""The names that C and C++ both allow."""

from ..base.problems import EntryError

_KEYWORD_TEXT = """
alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept
const const_cast consteval constexpr constinit continue decltype default delete do double
dynamic_cast else enum explicit export extern false float for friend goto if inline int long
mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public
register reinterpret_cast requires restrict return short signed sizeof static static_assert
static_cast struct switch template this thread_local throw true try typedef typeid typename typeof
union unsigned using virtual void volatile wchar_t while xor xor_eq
"""
KEYWORDS = frozenset(_KEYWORD_TEXT.split())


def check_identifier(name: str) -> str:
    if not (name.isascii() and name.isidentifier()) or name in KEYWORDS:
        raise EntryError(f"{name!r} is not an identifier in both C and C++", name)
    return name
