"""Answers questions about a project, and does again only what an edit has made stale."""
