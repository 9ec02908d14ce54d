"""Makes a finished PDF fit for a printing press: boxes, and no annotations or transparency."""
