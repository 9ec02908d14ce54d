"""The built-in games. Each registers through the gravepress.systems entry point.

The modules beside their folders hold what they share, and are no part of the public interface.
"""
