"""The game-system interface, and the games that are installed."""
