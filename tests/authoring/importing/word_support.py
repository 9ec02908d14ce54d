"""Pieces of Word's XML, as Word writes them."""

from xml.sax.saxutils import escape, quoteattr

from import_support import docx, part, run

from gravepress.authoring.importing.word.reading import read_word

SAVED_BY_WORD = {"docProps/app.xml": "<Properties><Application>Microsoft Office Word</Application></Properties>"}
HIDE, SHOW = "<w:rPr><w:vanish/></w:rPr>", '<w:rPr><w:vanish w:val="0"/></w:rPr>'


def read(*blocks, styles="", numbering="", parts=None, links=None):
    own = {"word/styles.xml": part("styles", styles), "word/numbering.xml": part("numbering", numbering)}
    return read_word(docx("".join(blocks), own | (parts or {}), links), "draft.docx")


def tag(name, *content, **attributes):
    written = "".join(f" w:{key}={quoteattr(str(text))}" for key, text in attributes.items())
    return f"<w:{name}{written}>{''.join(content)}</w:{name}>"


def p(*runs, props=""):
    return tag("p", tag("pPr", props), *(each if each[:1] == "<" else run(each) for each in runs))


def styled(text, name, props=""):
    return tag("r", tag("rPr", tag("rStyle", val=name), props), f'<w:t xml:space="preserve">{escape(text)}</w:t>')


def style(name, *content, kind="paragraph", based_on=None, **attributes):
    base = tag("basedOn", val=based_on) if based_on else ""
    return tag("style", tag("name", val=name), base, *content, type=kind, styleId=name, **attributes)


def cell(*blocks, props=""):
    return tag("tc", tag("tcPr", props), *(each if each[:1] == "<" else p(each) for each in blocks))


def row(*cells, props=""):
    return tag("tr", tag("trPr", props), *(each if each[:1] == "<" else cell(each) for each in cells))


def grid(*rows, props=""):
    return tag("tbl", tag("tblPr", props), *rows)


def level(index, form="decimal", text=None, start=1, more=""):
    text = f"%{index + 1}." if text is None else text
    return tag("lvl", tag("start", val=start), tag("numFmt", val=form), more, tag("lvlText", val=text), ilvl=index)


def definition(number, *levels):
    return tag("abstractNum", *levels, abstractNumId=number) + use(number, number)


def use(number, of, *overrides):
    return tag("num", tag("abstractNumId", val=of), *overrides, numId=number)


def in_list(number=1, index=0):
    return tag("numPr", tag("ilvl", val=index), tag("numId", val=number))


def item(text, number=1, index=0):
    return p(text, props=in_list(number, index))


def field(code, *shown, form=""):
    """`code` is the instruction, or the runs that make it."""
    code = code if code[:1] == "<" else tag("r", tag("instrText", escape(code)))
    begin, separate, end = (
        tag("r", tag("fldChar", tag("ffData", form) * (step == "begin"), fldCharType=step))
        for step in ("begin", "separate", "end")
    )
    return "".join([begin, code, separate * bool(shown), *shown, end])


def drawing(content, described=""):
    return (
        f'<w:drawing><wp:anchor><wp:docPr id="1" {described}/><a:graphic><a:graphicData>{content}'
        "</a:graphicData></a:graphic></wp:anchor></w:drawing>"
    )


def text_box(*blocks, props="", described=""):
    """With its copy for older programs."""
    box = tag("txbxContent", *blocks)
    new = drawing(f"<wps:wsp><wps:txbx>{box}</wps:txbx></wps:wsp>", described)
    old = f"<w:pict><v:shape><v:textbox>{box}</v:textbox></v:shape></w:pict>"
    choices = f'<mc:Choice Requires="wps">{new}</mc:Choice><mc:Fallback>{old}</mc:Fallback>'
    return tag("r", props, f"<mc:AlternateContent>{choices}</mc:AlternateContent>")


def drawn_text(text):
    return f"<a:p><a:r><a:t>{escape(text)}</a:t></a:r></a:p>"


def smart_art(key, props=""):
    return tag("r", props, drawing(f'<dgm:relIds r:dm="{key}"/>'))


def smart_art_part(*texts, under=()):
    """`under` has a pair for each point that is below another, by their places among the texts."""
    points = "".join(
        f'<dgm:pt modelId="{at}"><dgm:t>{drawn_text(text)}</dgm:t></dgm:pt>' for at, text in enumerate(texts)
    )
    links = "".join(f'<dgm:cxn srcId="{a}" destId="{b}" srcOrd="{at}"/>' for at, (a, b) in enumerate(under))
    return part("dgm:dataModel", f"<dgm:ptLst>{points}</dgm:ptLst><dgm:cxnLst>{links}</dgm:cxnLst>")


def chart(key, props=""):
    return tag("r", props, drawing(f'<c:chart r:id="{key}"/>'))


def chart_part(title, name, points):
    def values(name, texts):
        cached = "".join(f'<c:pt idx="{at}"><c:v>{text}</c:v></c:pt>' for at, text in enumerate(texts))
        return f"<c:{name}><c:strRef><c:f>Sheet1!A1</c:f><c:strCache>{cached}</c:strCache></c:strRef></c:{name}>"

    series = values("tx", [name]) + values("cat", points) + values("val", points.values())
    heading = f"<c:title><c:tx><c:rich>{drawn_text(title)}</c:rich></c:tx></c:title>"
    return part("c:chartSpace", f"<c:chart>{heading}<c:plotArea><c:ser>{series}</c:ser></c:plotArea></c:chart>")


def math(name, *content):
    parts = (each if each[:1] == "<" else f"<m:r><m:t>{each}</m:t></m:r>" for each in content)
    return f"<m:{name}>{''.join(parts)}</m:{name}>"


def ruby(base, above):
    return tag("r", tag("ruby", tag("rubyPr"), tag("rt", above), tag("rubyBase", base)))


def drop_cap(letter):
    return p(letter, props=tag("framePr", dropCap="drop", lines=3))
