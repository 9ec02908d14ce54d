"""Reads a Word file.

`document` makes the XML say outright what Word works out: what is hidden, what fields show, the numbers of lists.
`conversion` has mammoth read that, `writing` makes Markdown of mammoth's tree, and `audit` finds any lost word.
"""
