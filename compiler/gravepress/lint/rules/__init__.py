"""The rules that hold for every game."""
