"""The math families against MPFR, each to the bound that the spec states."""
