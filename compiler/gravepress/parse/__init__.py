"""Bytes to a Document: YAML nodes and prose elements that keep their places."""
