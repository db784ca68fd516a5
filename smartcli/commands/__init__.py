"""A module for each subcommand: its options, their checks, and a call to its dialogue.

All of these load on every run and every TAB, so each imports its dialogue only when it runs.
"""
