// One function for each kind of block and of text within it.
#import "theme.typ": *

#let pips = (
  "1": ((2, 2),),
  "2": ((1, 3), (3, 1)),
  "3": ((1, 3), (2, 2), (3, 1)),
  "4": ((1, 1), (1, 3), (3, 1), (3, 3)),
  "5": ((1, 1), (1, 3), (2, 2), (3, 1), (3, 3)),
  "6": ((1, 1), (1, 2), (1, 3), (3, 1), (3, 2), (3, 3)),
)

#let die(value, is-kept) = if value in pips {
  let (face, spot) = if is-kept { (accent.to-hex(), "#fff") } else { ("#fff", ink.to-hex()) }
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 40'>"
  svg += "<rect x='1' y='1' width='38' height='38' rx='7' stroke-width='1.7' stroke='#14121f' fill='" + face + "'/>"
  for (x, y) in pips.at(value) {
    svg += "<circle r='3.6' cx='" + str(2 + 9 * x) + "' cy='" + str(2 + 9 * y) + "' fill='" + spot + "'/>"
  }
  image(bytes(svg + "</svg>"), width: 1.5em, height: 1.5em, alt: value)
} else {
  box(height: 1.5em, inset: (x: 0.35em), radius: 0.25em, stroke: 0.6pt + ink, align(horizon, value))
}

#let card(face) = {
  let (rank, suit) = if face == "Joker" { (text(0.5em, "Joker"), "★") } else { (face.slice(0, -3), face.last()) }
  set text(font: display-font, weight: "bold", number-type: "lining", fill: if suit in "♦♥" { red } else { ink })
  box(width: 1.9em, height: 2.65em, radius: 0.22em, stroke: 0.6pt + ink, {
    place(top + left, dx: 0.24em, dy: 0.28em, rank)
    place(bottom + right, dx: -0.2em, dy: -0.25em, text(font: "DejaVu Sans Mono", size: 1.75em, suit))
  })
}

#let piece(node) = if node.kind == "card" { card(node.value) } else { die(node.value, node.kind == "kept") }

#let footnotes = book.parts.map(part => part.blocks.filter(it => it.value == "footnote")).flatten()

#let inline(children) = for it in children {
  if type(it) == str {
    // A zero-width space marks where a very long word may break. An empty box does that and is not copied.
    it.split("\u{200b}").join(box())
  } else if it.value == "mention" {
    [#metadata(none)#label(it.attributes.who)]
  } else if it.value == "underline" {
    underline(offset: 0.15em, inline(it.children))
  } else if it.value == "highlight" {
    highlight(fill: yellow.lighten(45%), inline(it.children))
  } else if it.value == "footnote" {
    let number = it.children.first()
    if "again" in it.attributes { super(number) } else {
      footnote(numbering: _ => number, inline(footnotes.at(int(number) - 1).children.slice(1)))
    }
  } else if it.kind == "em" {
    emph(inline(it.children))
  } else if it.kind == "strong" {
    strong(inline(it.children))
  } else if it.kind == "newline" {
    linebreak()
  } else if it.kind == "strike" {
    strike(inline(it.children))
  } else if it.value == "task" {
    text(font: "DejaVu Sans Mono", if it.children.first() == "[x]" { "☑" } else { "☐" })
  } else if it.kind == "code" {
    raw(it.children.first())
  } else if it.kind == "link" {
    link(it.value, underline(offset: 0.15em, [#inline(it.children)]))
    if "title" in it.attributes [ (#it.attributes.title)]
  } else if it.kind == "image" {
    box(image(it.value, height: 4em, width: 6em, fit: "contain", alt: it.children.first()))
  }
}

// Bold opens a speech, a panel or a record, and is set as its label.
#let labelled(children, fill) = for it in children {
  if type(it) != str and it.kind == "strong" and it.value == "" {
    caps(inline(it.children), fill: fill, weight: "semibold")
  } else { inline((it,)) }
}

// A question may open with whose voice answers it: "Hero · ".
#let voiced(children) = if children.len() == 2 and type(children.first()) == str and children.first().ends-with(" · ") {
  caps(children.first().trim(" · ", at: end), fill: accent, weight: "semibold") + [ #h(0.3em)] + inline(children.slice(1))
} else { inline(children) }

#let aside(body, ..style) = text(size: 0.86em, fill: grey, hyphenate: false, number-type: "lining", ..style, body)
#let ragged = par.with(justify: false)

// Cards and dice hang beside the first line. A grid would centre them, at twice the time and memory.
#let mechanics(node) = {
  let (pieces, words) = node.children.map(it => it.children)
  let said = aside(inline(words))
  if pieces == () {
    let sign = text(size: 0.86em, fill: accent, font: "DejaVu Sans Mono", top-edge: 0.66em, "◆")
    ragged(spacing: 1.15em, hanging-indent: 1.1em, sign + h(0.58em) + said)
  } else if pieces.len() <= 6 {
    let width = 0em
    let drawn = for it in pieces {
      place(left + horizon, dx: width, piece(it))
      width += if it.kind == "card" { 2.18em } else if it.value.len() < 3 { 1.78em } else { 2.5em }
    }
    let room = if pieces.any(it => it.kind == "card") { 2em } else { 1.55em }
    ragged(spacing: room, hanging-indent: width + 0.5em, box(width: width + 0.5em, height: 0.55em, drawn) + said)
  } else {
    ragged(spacing: 1.15em, pieces.map(it => box(piece(it))).join(h(0.28em, weak: true)) + linebreak() + said)
  }
}

#let picture(node) = {
  let caption = (node.children.first(), node.attributes.at("title", default: "")).filter(it => it != "").join(": ", default: "")
  // At its own size, unless that would not fit.
  let fitted = layout(room => {
    let size = measure(image(node.value))
    let wanted = if "width" in node.attributes { int(node.attributes.width) * 0.75pt / size.width } else { 1 }
    let scale = calc.min(wanted, room.width / size.width, 0.6 * paper.height / size.height)
    image(node.value, width: size.width * scale, alt: caption)
  })
  block(above: 1.4em, below: 1.4em, width: 100%, breakable: false, align(center, {
    fitted
    if caption != "" { block(above: 0.8em, aside(ragged(emph(caption)))) }
  }))
}

#let has-pieces(node) = node.kind == "mechanics" and node.children.first().children != ()

// Its lines were ended on purpose.
#let is-verse(node) = node.value == "line" or node.children.any(it => type(it) != str and it.kind == "newline")

// Such as "Maud thinks", over a balloon.
#let is-label(node) = node.children.len() == 1 and type(node.children.first()) != str and node.children.first().kind == "strong"

// The type shrinks until the longest word of each column fits. If that would be too small, words are broken.
#let fitted-table(node) = layout(room => {
  let rows = node.children.map(row => row.children)
  let plain(it) = if type(it) == str { it } else { it.children.map(plain).join(default: " ") }
  let longest(cell) = plain(cell).split(regex("[\s\u{200b}]")).sorted(key: str.len).last()
  let least = range(rows.first().len()).map(at => calc.max(..rows.map(row => measure(aside(strong(longest(row.at(at))))).width)) + 8.5pt)
  let scale = room.width / least.sum()
  set text(size: calc.clamp(scale * 0.94, 0.7, 1) * 1em)
  show regex("\w{4}\B"): it => if scale < 0.75 { it + sym.hyph.soft } else { it }
  let (head, ..body) = rows.map(row => row.map(cell => {
    set text(dir: if cell.attributes.dir == "rtl" { rtl } else { ltr }) if "dir" in cell.attributes
    aside(ragged([#inline(cell.children)]), fill: ink)
  }))
  table(
    columns: if scale < 2 { least.map(it => it.pt() * 1fr) } else { head.len() },
    inset: (x: 0.35em, y: 0.5em),
    align: rows.first().map(cell => (left: left, center: center, right: right).at(cell.value, default: start)),
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt + ink } else { 0.3pt + luma(190) }),
    table.header(..head.map(strong)),
    ..body.flatten(),
  )
})

#let is-task(item) = item.children.any(it => it.children.any(it => type(it) != str and it.value == "task"))

// The space between two blocks, for when one is wrapped and its own no longer counts.
#let gap(first, second) = {
  let room(it) = if has-pieces(it) { 2 } else if it.kind == "paragraph" { if is-verse(it) { 1 } else { 0.68 } } else { 1.15 }
  let asks(it) = it.kind in ("question", "heading") or it.value == "cue"
  if second.kind == "end" { 2em } else if asks(second) or "opens" in second.attributes { 1.5em } else if asks(first) { 0.8em } else { calc.max(room(first), room(second)) * 1em }
}

// Neither the closing caption nor an act's last line or two is left alone on a page.
#let kept(body, before, it, after) = block(above: gap(before, it), below: gap(it, after), width: 100%, sticky: true, body)

#let blocks(nodes) = for (index, it) in nodes.enumerate() {
  let kind = it.kind
  set text(dir: if it.attributes.dir == "rtl" { rtl } else { ltr }) if "dir" in it.at("attributes", default: ())
  // The rest of a very long paragraph, which comes in pieces, follows like any other line.
  let is-more = it.at("value", default: "") == "more"
  if is-more { v(0.68em, weak: true) }
  let body = if kind == "paragraph" and it.value == "footnote" {
    // It has been set at the foot of its page.
  } else if kind == "paragraph" and it.value == "cue" {
    block(above: 1.4em, below: 0.75em, sticky: true, ragged(leading: 0.58em, text(0.95em, fill: grey, hyphenate: false, labelled(it.children, accent))))
  } else if kind == "paragraph" {
    let before = if index > 0 { nodes.at(index - 1) }
    if is-verse(it) { ragged(spacing: 1em, inline(it.children)) } else {
      let is-opening = "opens" in it.attributes
      if is-opening { v(1.4em, weak: true) }
      let follows-prose = not is-more and not is-opening and before != none and before.kind == "paragraph" and before.value != "cue" and not is-verse(before) and not is-label(before)
      par(first-line-indent: (amount: if follows-prose { 1.2em } else { 0pt }, all: true), inline(it.children))
    }
  } else if kind == "question" {
    if index > 0 and has-pieces(nodes.at(index - 1)) { v(0.7em) }
    block(above: 1.5em, below: 0.8em, sticky: true, ragged(leading: 0.58em, aside(voiced(it.children))))
  } else if kind == "mechanics" {
    if index > 0 and has-pieces(it) and has-pieces(nodes.at(index - 1)) { v(0.6em) }
    // A block's own spacing takes the place of the room that cards ask for.
    if index > 0 and has-pieces(it) and nodes.at(index - 1).kind == "quote" { v(1em) }
    mechanics(it)
  } else if kind == "record" {
    ragged(spacing: 1.15em, aside(labelled(it.children, accent), fill: ink))
  } else if kind == "narration" {
    ragged(spacing: 1.15em, emph(inline(it.children)))
  } else if kind == "dialogue" {
    ragged(spacing: 1em, hanging-indent: 1.2em, labelled(it.children, ink))
  } else if kind == "heading" {
    block(above: 1.7em, below: 0.9em, sticky: true, ragged(text(weight: "bold", inline(it.children))))
  } else if kind == "quote" and it.value == "callout" {
    block(above: 1.2em, below: 1.2em, width: 100%, inset: 0.9em, radius: 0.25em, fill: accent.lighten(92%), blocks(it.children))
  } else if kind == "quote" {
    let side = if it.attributes.at("dir", default: book.direction) == "rtl" { "right" } else { "left" }
    block(above: 1.1em, below: 1.1em, width: 100%, inset: ((side): 1.1em, y: 0.15em), stroke: ((side): 0.5pt + grey), blocks(it.children))
  } else if kind == "bullets" {
    let marker = if it.children.all(is-task) [] else if it.children.first().value == "-" [–] else [•]
    list(tight: false, marker: marker, ..it.children.map(item => [#blocks(item.children)]))
  } else if kind == "numbers" {
    enum(tight: false, start: int(it.value), ..it.children.map(item => [#blocks(item.children)]))
  } else if kind == "listing" {
    block(above: 1.1em, below: 1.1em, width: 100%, fill: luma(245), inset: 0.7em, raw(it.children.first(), block: true))
  } else if kind == "table" {
    block(above: 1.2em, below: 1.2em, fitted-table(it))
  } else if kind == "figure" {
    picture(it.children.first())
  } else if kind == "end" {
    let lettered = text(font: lettering-font, size: 0.8em, weight: "bold", style: "italic", upper(it.children.first()))
    block(above: 2em, width: 100%, align(right, box(fill: yellow, stroke: 0.9pt + ink, inset: 0.6em, lettered)))
  } else if kind == "break" {
    block(above: 1.4em, below: 1.1em, width: 100%, sticky: true, align(center, text(size: 1.3em, fill: grey, baseline: 0.25em, spacing: 0.8em, "* * *")))
  }
  if index + 1 < nodes.len() and (nodes.at(index + 1).kind == "end" or "keeps" in it.attributes) {
    kept(body, nodes.at(calc.max(index - 1, 0)), it, nodes.at(index + 1))
  } else { body }
}
