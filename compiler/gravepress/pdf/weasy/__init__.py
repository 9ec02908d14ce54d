"""All that touches WeasyPrint, whose internals are those of the one release that the project pins."""
