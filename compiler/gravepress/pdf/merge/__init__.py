"""Finished PDFs, put together as packs and booklets without being laid out again."""
