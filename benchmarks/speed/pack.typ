// The parts of a Gravepress pack, in Typst. It has no form fields, running heads, halftones or cross-references.
#set document(title: "A Hundred Tales")
#set page(paper: "us-letter", margin: (x: 15mm, y: 20mm), numbering: "1", columns: 2)
#set text(font: "PT Serif", size: 10pt, lang: "en", hyphenate: true)
#set par(leading: .7em)

#let framed(body, ..style) = block(width: 100%, stroke: 1pt, inset: 6pt, ..style, body)
#let aloud(body) = framed(fill: rgb("#fff6c9"))[*Read aloud* \ #emph(body)]
#let character(body) = block(stroke: (left: 3pt), inset: (left: 6pt))[*Hester Vane* \ #body \ *F0, B2, T-1, G1*]
#let bar = box(width: 3em, height: .7em, stroke: .5pt, align(left, rect(width: 42%, height: 100%, fill: black)))
#let odds(who) = (who, [4d6, high 2], bar, [9%], [39%], [52%])
#let intention(goal, success, failure) = framed(breakable: false)[
  *Intention* \ *#goal* \ Brains, unmodified.
  #table(columns: 6, stroke: none, inset: 2pt, table.header([Brains], [Roll], [Odds], [2–6], [7–9], [10+]),
    ..odds[Hester Vane, Amos Pell])
  *Success:* #success \ *Failure:* #failure
]
#let cover(art, title, blurb) = page(columns: 1)[
  #text(40pt, heading(title))
  #image(art, width: 100%, height: 70%, fit: "cover")
  #aloud(blurb)
]
#let ticks = box(width: 1em, height: 1em, stroke: .5pt)
#let run-sheet(summary) = page(columns: 1)[
  == Run Sheet
  #aloud(summary)
  #table(columns: (1fr,) * 3, ..([*Act* \ #lorem(22)],) * 3)
  #table(columns: (1fr,) * 5, ..([Character], [Player], [Act One], [Act Two], [Act Three]), ..([Hester Vane], [], ticks, ticks, ticks) * 2)
  #table(columns: (1fr, 2fr), stroke: none, ..([*Widow Quill* SC rating: 1], [#ticks +1 #lorem(12)]) * 5)
]
#let handout(body) = page(columns: 1, framed(inset: 2em, text(14pt)[*The Letter* \ #body]))

#outline(depth: 1)
