"""Web pages to an EPUB: each is cut down to plain XHTML, and they are bound with a cover and contents."""
