"""The typed model of a source, as far as it is the same for every game."""
