"""A map, laid out and drawn. Lengths are points at the size that it is printed in a column, or across a page."""
