"""The built-in games. Each registers through the gravepress.systems entry point."""
