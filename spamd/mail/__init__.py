"""Reading mail: bytes to what a reader would see, and header edits that keep every other byte.

A group that repeats possessively is written `(?>...)*+`. Before 3.11.5, and so on Debian 12, Python loses its place
when a round of `(?:...)*+` fails half way (CPython issue 106052).
"""
