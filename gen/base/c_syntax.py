"""Patterns for the parts of C text that are not code. Compile them with re.DOTALL."""

COMMENT = r"/\*.*?\*/|//[^\n]*"
LITERAL = r""" "(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*' """.strip()
