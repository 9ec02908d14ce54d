"""The papers that a PDF can be laid out for. Each name is also the CSS name of that size."""

# Width and height, in millimetres.
PAPER_SIZES = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}
PAPERS = tuple(PAPER_SIZES)
