"""Catalogues of translations, and what else differs from one language to another."""
