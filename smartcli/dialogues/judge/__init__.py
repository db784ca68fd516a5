"""Judging a bot: the games' own dialogues, played against another program."""
