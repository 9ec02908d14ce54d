"""YAML nodes to Values, read and validated as a JSON Schema says."""
