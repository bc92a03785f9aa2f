"""A source file that calls each signature of spec/peers.tsv, with CUDA's result type."""

from .api import parameters

_PRELUDE = """
template <class A, class B> struct is_same_type { static const bool value = false; };
template <class A> struct is_same_type<A, A> { static const bool value = true; };
#define CALL(name, result, ...) \\
  __device__ __attribute__((noinline)) void name(void *out, void **in) { result __VA_ARGS__; }
#define STORED(...) *(decltype(__VA_ARGS__) *)out =
"""


def signature(row):
    return f"{row['name']}({', '.join(parameters(row))})"


def calls(rows, typed=lambda row: row["cuda"] == "1"):
    """One function for each row. A compiler's error shows the row."""
    lines = [_PRELUDE]
    for number, row in enumerate(rows):
        arguments = (f"*({kind} *)in[{place}]" for place, kind in enumerate(parameters(row)))
        call = f"{row['name']}({', '.join(arguments)})"
        stored = "" if row["returns"] == "void" else f"STORED({call})"
        same = f"is_same_type<decltype({call}), {row['returns']}>::value"
        check = f'; static_assert({same}, "{signature(row)}")' * typed(row)
        lines.append(f"CALL(call_{number}, {stored}, {call}{check})")
    return "\n".join(lines) + "\n"
