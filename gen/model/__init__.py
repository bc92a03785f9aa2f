"""What the stages pass on, and the rules that make it well formed.

`spec` is what `read` gives, `expansion` what `expand` gives, and `library` what `lower` gives.
"""
