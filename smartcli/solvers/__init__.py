"""Hints, puzzles and the learning opponent: pure code, built on the engines."""
