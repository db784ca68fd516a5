"""Playing mastermind, coaching it, and solving a board that is somewhere else."""
