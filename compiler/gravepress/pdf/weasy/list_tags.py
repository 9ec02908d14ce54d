"""PDF/UA wants a list item's paragraphs inside a body, which WeasyPrint gives only to bare text."""

from typing import Any

import pydyf


def give_list_items_bodies(pdf: Any) -> None:
    items = [each for each in pdf.objects if isinstance(each, pydyf.Dictionary) and each.get("S") == "/LI"]
    for item in items:
        children = [pdf.objects[int(reference.split()[0])] for reference in item["K"]]
        if all(each["S"] in ("/Lbl", "/LBody") for each in children):
            continue
        labels = [each.reference for each in children if each["S"] == "/Lbl"]
        body = pydyf.Dictionary(item | {"S": "/LBody", "P": item.reference, "K": pydyf.Array()})
        pdf.add_object(body)
        for child in (each for each in children if each["S"] != "/Lbl"):
            child["P"], child["S"] = body.reference, "/NonStruct" if child["S"] == "/LBody" else child["S"]
            body["K"].append(child.reference)
        item["K"] = pydyf.Array([*labels, body.reference])
