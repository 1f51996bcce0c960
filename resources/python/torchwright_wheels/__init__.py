"""The jobs that core/packages/pip.cpp runs in the user's Python, through wheels.py."""


class Problem(Exception):
    """An obstacle, by an id that the caller in core/ puts into words, and perhaps what it is about."""
