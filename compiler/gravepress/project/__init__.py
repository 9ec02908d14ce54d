"""A folder of sources with its settings: found, read and checked."""
