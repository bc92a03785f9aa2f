"""Rewrites hexadecimal floats, which C++14 lacks, as decimals of the same value."""

import re
from decimal import MAX_PREC, Context, Decimal

from ..base.c_syntax import COMMENT, LITERAL

_HEX_FLOAT = r"\b0x(?=\.?[0-9a-f])([0-9a-f]*)\.?([0-9a-f]*)p([-+]?[0-9]{1,4})(?![0-9])(\w*)"
_TOKEN = re.compile(rf"{COMMENT}|{LITERAL}|{_HEX_FLOAT}", re.DOTALL | re.IGNORECASE)
_UNROUNDED = Context(prec=MAX_PREC)
# By suffix: the significant bits, and the powers of two of the least step and of overflow.
_FORMATS = {"": (53, -1074, 1024), "f": (24, -149, 128)}


def without_hex_floats(text: str) -> str:
    """Strings and comments stay as they are."""
    return _TOKEN.sub(lambda token: _decimal(*token.groups()) if token[3] else token[0], text)


def _decimal(whole: str, fraction: str, power: str, suffix: str) -> str:
    """A value that its type cannot hold keeps every digit, for the compiler to round once."""
    digits, exponent = int(whole + fraction, 16), int(power) - 4 * len(fraction)
    if _fits(digits, exponent, suffix.lower()):
        value = float.fromhex(f"{digits:x}p{exponent}")
        # Nine digits tell floats apart.
        return f"{float(f'{value:.9g}') if suffix else value!r}{suffix}"
    tens = min(exponent, 0)
    scaled = Decimal(digits * 2 ** (exponent - tens) * 5**-tens)
    return f"{scaled.scaleb(tens, _UNROUNDED):e}{suffix}"


def _fits(digits: int, exponent: int, suffix: str) -> bool:
    if suffix not in _FORMATS:
        return False
    bits, least, overflow = _FORMATS[suffix]
    low, high = exponent + (digits & -digits).bit_length() - 1, exponent + digits.bit_length()
    return not digits or (high - low <= bits and low >= least and high <= overflow)
