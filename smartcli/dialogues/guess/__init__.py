"""Playing guess, and solving it for someone else."""
