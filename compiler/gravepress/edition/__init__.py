"""One audience's view of a source, with all else left out."""
