"""What a build makes, and how it reaches the output folder."""
