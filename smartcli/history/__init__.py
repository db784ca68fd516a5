"""The games that people have played, kept in one SQLite file. docs/history.md gives the format."""
