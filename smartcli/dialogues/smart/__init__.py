"""Playing smart by prompts or by keys, and solving a puzzle from elsewhere."""
