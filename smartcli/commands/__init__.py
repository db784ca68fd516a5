"""A module for each subcommand: its options, their checks, and a call to its dialogue.

These also load for help and for TAB, so each imports its dialogue only when it runs.
"""
