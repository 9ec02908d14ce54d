"""What every stage shares: places, problems, names and limits."""
