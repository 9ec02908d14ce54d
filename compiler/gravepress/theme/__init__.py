"""Editions to HTML, through a theme's templates."""
