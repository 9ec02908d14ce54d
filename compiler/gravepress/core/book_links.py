"""The addresses of links that lead out of one part of a pack, which are settled when it is bound."""

# `book:library/the-attic#to-act-two` leads to that anchor of that source; with no anchor, to its first page.
BOOK_LINK = "book:"
# `page:12` leads to that page of the book.
PAGE_LINK = "page:"
