"""Long runs: the commands behind the figures in the docs, and the opening book's search."""
