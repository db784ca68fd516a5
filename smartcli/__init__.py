"""Five classic games for the terminal and for scripts, with solvers that explain themselves."""

__version__ = "1.6.0"
