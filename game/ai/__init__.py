"""The computer's players. Each gets a seat's view and nothing else."""
