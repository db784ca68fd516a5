"""The rules of each game. Nothing here reads, prints, looks at a clock or keeps global state."""
