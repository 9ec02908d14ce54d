"""Converts the Markdown of Homebrewery, Obsidian, MkDocs and Pandoc into that of a source."""
