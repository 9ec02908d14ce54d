"""Rules that only `build` can apply, as they need the fonts and the laid-out page."""
