// The PDF, from cover to last page.
#import "theme.typ": *
#import "cover.typ": cover
#import "blocks.typ": aside, blocks, card, inline, ragged
#import "cast.typ": cast-list, roll-call
#import "comic.typ": with-comics

#let unbroken(name) = name.replace("\u{200b}", "")
#set document(title: unbroken(book.title), author: if book.byline == "" { () } else { unbroken(book.byline) })
#set page(width: paper.width, height: paper.height)
#set text(font: body-font, size: paper.size, fill: ink, lang: book.language.split("-").first())
#set text(region: book.language.split("-").slice(1).find(it => it.len() == 2))
#let way(direction) = if direction == "rtl" { rtl } else { ltr }
#set text(dir: way(book.direction))
#show footnote.entry: set par(justify: false, leading: 0.5em)
#set footnote.entry(indent: 0em, separator: line(length: 25%, stroke: 0.4pt + grey))
#set text(number-type: "old-style", costs: (hyphenation: 150%, runt: 200%))
#set par(justify: true, leading: 0.68em, spacing: 0.68em)
#set list(indent: 0.4em, body-indent: 0.6em, spacing: 0.68em)
#set enum(indent: 0.2em, body-indent: 0.5em, spacing: 0.68em)
#show list: set block(above: 1em, below: 1em)
#show enum: set block(above: 1em, below: 1em)
#show raw: set par(justify: false)

#show heading: set text(hyphenate: false, size: paper.size, number-type: "lining")
#show heading: it => ragged(leading: 0.45em, it.body)

#let title-on-page(title, id, direction: book.direction, has-own-page: true) = {
  if has-own-page { pagebreak(weak: true) }
  block(above: 1.5em, below: 2em, width: 100%, sticky: true, breakable: false, inset: (top: 2.5em, bottom: 0.9em), stroke: (bottom: 2.2pt + accent), {
    show heading: set text(size: 2.1em, style: "italic")
    set text(dir: way(direction))
    [#heading(title)#label(id)]
  })
}

// The cards and dice that some blocks open with.
#let pieces-of(nodes) = if nodes != () and nodes.first().kind == "mechanics" {
  nodes.first().children.first().children
} else { () }

// Typst sets a book twice to learn its page numbers, but remembers a block from the first time. A long
// block is no saving, since it is set again for every page that it reaches.
#let body(nodes) = if nodes.any(it => it.kind in ("comic", "thought")) { with-comics(nodes) } else if nodes != () and json.encode(nodes, pretty: false).len() < 16000 {
  block(width: 100%, above: if pieces-of(nodes) == () { 1.2em } else { 2.1em }, blocks(nodes))
} else { blocks(nodes) }

// The card that opens a scene stands beside its title.
#let scene(part) = {
  show heading: set text(size: 1.3em)
  let title = [#heading(level: part.level, part.title)#label(part.id)]
  let pieces = pieces-of(part.blocks)
  let has-card = pieces.map(it => it.kind) == ("card",)
  block(above: 2.7em, below: 1.2em, width: 100%, sticky: true, breakable: false, text(dir: way(part.direction), if has-card {
    let said = inline(part.blocks.first().children.last().children)
    let beside = title + if said != none { block(above: 0.7em, ragged(aside(said))) }
    grid(columns: (2.75em, 1fr), align: horizon, card(pieces.first().value), beside)
  } else { title }))
  body(part.blocks.slice(if has-card { 1 } else { 0 }))
}

// The foot of a page has its number at the outer edge, beside the book's title or the act's.
#let foot(title, act) = context {
  let is-even = calc.even(here().page())
  let name = (if is-even { title } else { act }).clusters()
  let name = caps(if name.len() > 50 { name.slice(0, 48).join() + "…" } else { name.join() }, fill: grey)
  let number = text(weight: "semibold", str(here().page()))
  set text(size: 0.85em, number-type: "lining")
  if is-even [#number#h(1.2em)#name] else { align(end)[#name#h(1.2em)#number] }
}

// Typst's own outline starts empty and grows, which moves every page and has the book set twice more.
#let contents() = {
  // A very long book lists its acts alone. The bookmarks still have every scene.
  let kinds = if book.parts.len() > 120 and book.parts.any(it => it.kind == "act") { ("act",) } else { ("act", "scene") }
  let entries = book.parts.filter(it => it.kind in kinds).map(it => (id: it.id, kind: it.kind, level: it.level, title: it.listed_as))
  entries += book.sections.filter(it => it.is_listed).map(it => (id: it.id, kind: "page", level: 1, title: it.title))
  if book.map != none {
    entries.insert(if book.map.is_at_back { entries.len() } else { 0 }, (id: "map", kind: "page", level: 1, title: book.map.title))
  }
  let dots = line(length: 100%, stroke: (paint: luma(150), dash: "loosely-dotted", thickness: 0.6pt))
  // A few lines too many are squeezed in, and not given a page of their own.
  let is-tight = entries.len() + entries.filter(it => it.kind == "act").len() * 0.4 > 29
  set text(hyphenate: false, size: if is-tight { 0.88em } else { 0.95em }, number-type: "lining")
  for (index, (id, kind, level, title, ..)) in entries.enumerate() {
    let is-new-group = kind == "act" or index > 0 and (kind == "page") != (entries.at(index - 1).kind == "page")
    let row(number) = text(weight: if kind == "act" { "bold" } else { "regular" }, {
      title + box(width: 1fr, inset: (left: 0.5em), dots) + box(width: 1.4em, align(right, number))
    })
    // On the first pass there is nothing to link to, and the row must take up its room all the same.
    let linked = context {
      let found = query(label(id)).map(it => it.location())
      if found == () { row("") } else { link(found.first(), row(str(found.first().page()))) }
    }
    block(
      above: if is-new-group { 0.45em } else { 0em } + if is-tight { 0.5em } else { 0.68em },
      inset: (left: (level - 1) * 1em),
      // Neither an act's title nor the last few lines are left alone on a page.
      sticky: kind == "act" and "scene" in kinds or entries.len() - index in range(2, 8),
      ragged(hanging-indent: 1em, linked),
    )
  }
}

// The parts, in runs that each open with an act.
#let acts() = {
  let starts = range(book.parts.len()).filter(at => at == 0 or book.parts.at(at).kind == "act")
  starts.zip((starts + (book.parts.len(),)).slice(1)).map(((start, end)) => book.parts.slice(start, end))
}

#let picture-page() = page(margin: 0.06 * paper.width, header: none, footer: none, {
  place(hide[#heading(book.map.title)<map>])
  image(book.map.file, width: 100%, height: 100%, fit: "contain", alt: unbroken(book.map.lines.join("\n", default: "")))
})

#cover()

#if not options.is_cover_only {
  set page(margin: (inside: paper.inside, outside: paper.outside, top: paper.top, bottom: paper.bottom))

  page(align(bottom, {
    set par(justify: false, spacing: 1em)
    par(text(size: 1.15em, weight: "bold", book.title))
    if book.byline != "" { par(emph(book.byline)) }
    if book.started != "" {
      let (year, month, day) = book.started.split("-").map(int)
      let started = datetime(year: year, month: month, day: day)
      aside(par[#words.begun #started.display("[day padding:none] [month repr:long] [year]").])
    }
    aside(par(book.credit))
  }))

  set page(footer: foot(book.title, book.title))
  title-on-page(words.contents, "contents")
  contents()

  if book.map != none and not book.map.is_at_back { picture-page() }

  for parts in acts() {
    set page(footer: foot(book.title, if parts.first().kind == "act" { parts.first().title } else { book.title }))
    for part in parts {
      if part.laid_out != () { part.blocks = part.laid_out }
      if part.id == parts.last().id and part.id != book.parts.last().id {
        let (at, length) = (part.blocks.len() - 1, 0)
        while at > 0 and part.blocks.at(at - 1).kind not in ("comic", "thought") {
          length += json.encode(part.blocks.at(at), pretty: false).len()
          if length > 700 { break }
          at -= 1
          part.blocks.at(at).attributes.keeps = "yes"
        }
      }
      if part.id == book.parts.last().id {
        part.blocks.push((kind: "end", value: "", children: (if book.is_finished { words.ended } else { words.unfinished },)))
      }
      if part.kind == "act" { title-on-page(part.title, part.id, direction: part.direction) }
      if part.kind == "scene" { scene(part) } else { body(part.blocks) }
    }
  }

  for (index, section) in book.sections.enumerate() {
    // Two short rolls of names share a page.
    let before = if index > 0 { book.sections.at(index - 1) }
    let is-beside = before != none and "cast" not in (before.id, section.id) and before.lines.len() + section.lines.len() <= 7
    title-on-page(section.title, section.id, has-own-page: section.lines != () and not is-beside)
    if section.lines == () { emph(section.empty) } else if section.id == "cast" { cast-list(section) } else {
      roll-call(section)
    }
  }

  if book.map != none and book.map.is_at_back { picture-page() }
}
