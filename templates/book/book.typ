// The PDF, from cover to last page.
#import "theme.typ": *
#import "cover.typ": cover
#import "blocks.typ": aside, blocks, ragged

#let unbroken(name) = name.replace("\u{200b}", "")
#set document(title: unbroken(book.title), author: if book.byline == "" { () } else { unbroken(book.byline) })
#set page(width: paper.width, height: paper.height)
#set text(font: body-font, size: paper.size, fill: ink, lang: book.language.split("-").first())
#set text(number-type: "old-style", costs: (hyphenation: 150%, runt: 200%))
#set par(justify: true, leading: 0.68em, spacing: 0.68em, first-line-indent: 1.2em)
#set list(indent: 0.4em, body-indent: 0.6em, spacing: 0.68em)
#set enum(indent: 0.2em, body-indent: 0.5em, spacing: 0.68em)
#show list: set block(above: 1em, below: 1em)
#show enum: set block(above: 1em, below: 1em)
#show raw: set par(justify: false)

// A zero-width space marks where a very long word may break. An empty box does that and is not copied.
#show: body => if options.has_long_words {
  show "\u{200b}": box()
  body
} else { body }

#let has-acts = book.parts.any(part => part.kind == "act")
#let scene-level = if has-acts { 2 } else { 1 }

#show heading: set text(hyphenate: false, size: paper.size, number-type: "lining")
#show heading: it => ragged(leading: 0.45em, it.body)

#let title-on-page(title, outlined: true) = {
  pagebreak(weak: true)
  [#metadata(title) <opening>]
  block(above: 0pt, below: 2em, width: 100%, inset: (top: 2.5em, bottom: 0.9em), stroke: (bottom: 2.2pt + accent), {
    show heading: set text(size: 2.1em, style: "italic")
    heading(outlined: outlined, bookmarked: true, title)
  })
}

#let scene(part) = block(above: 2.5em, below: 1.2em, sticky: true, breakable: false, {
  show heading: set text(size: 1.3em)
  heading(level: scene-level, part.title)
})

#let running-head = context {
  let number = here().page()
  let openings = query(<opening>)
  if openings.all(it => it.location().page() != number) {
    let act = openings.filter(it => it.location().page() < number).at(-1, default: (value: book.title)).value
    let name = if calc.even(number) { book.title } else { act }.clusters()
    align(center, caps(name.slice(0, calc.min(name.len(), 56)).join() + if name.len() > 56 { "…" }, size: 0.85em, fill: grey, number-type: "lining"))
  }
}

#let roll-call(section) = {
  set align(center)
  for line in section.lines {
    block(above: 1.25em, breakable: false, width: 85%, {
      ragged(text(size: 1.15em, hyphenate: false, line.name))
      if line.text != "" { block(above: 0.55em, aside(ragged(emph(line.text)))) }
    })
  }
}

#let cast-list(section) = for line in section.lines {
  let name = text(weight: "bold", if line.is_struck { strike(line.name) } else { line.name })
  block(above: 0.95em, ragged(hanging-indent: 1.2em, text(hyphenate: false)[#name#h(0.7em, weak: true)#line.text]))
}

#cover()

#if not options.is_cover_only {
  set page(margin: (inside: paper.inside, outside: paper.outside, top: paper.top, bottom: paper.bottom))

  page(align(bottom, {
    set par(justify: false, first-line-indent: 0pt, spacing: 1em)
    par(text(size: 1.15em, weight: "bold", book.title))
    if book.byline != "" { par(emph(book.byline)) }
    if book.started != "" {
      let (year, month, day) = book.started.split("-").map(int)
      let started = datetime(year: year, month: month, day: day)
      aside(par[#words.begun #started.display("[day padding:none] [month repr:long] [year]").])
    }
    aside(par(book.credit))
  }))

  set page(header: running-head, footer: context align(center, text(size: 0.9em, fill: grey, counter(page).display())))

  {
    title-on-page(words.contents, outlined: false)
    set par(justify: false, first-line-indent: 0pt)
    set text(hyphenate: false, size: 0.95em, number-type: "lining")
    set outline.entry(fill: text(fill: luma(150), repeat(gap: 0.4em)[.]))
    show outline.entry.where(level: 1): it => if has-acts {
      block(above: 1.2em, below: 0.68em, link(it.element.location(), strong[#it.body() #h(1fr) #it.page()]))
    } else { it }
    outline(title: none, indent: 1em)
  }

  if book.map != none {
    page(margin: 0.06 * paper.width, header: none, footer: none, {
      place(hide(heading(book.map.title)))
      image(book.map.file, width: 100%, height: 100%, fit: "contain", alt: unbroken(book.map.lines.join("\n", default: "")))
    })
  }

  pagebreak(weak: true)
  for part in book.parts {
    if part.kind == "act" { title-on-page(part.title) } else if part.kind == "scene" { scene(part) }
    blocks(part.blocks)
  }
  if book.parts != () {
    block(above: 2em, width: 100%, align(right, box(fill: yellow, stroke: 0.9pt + ink, inset: 0.6em, text(
      font: lettering-font,
      size: 0.8em,
      weight: "bold",
      style: "italic",
      upper(if book.is_finished { words.ended } else { words.unfinished }),
    ))))
  }

  for section in book.sections {
    title-on-page(section.title)
    if section.lines == () { emph(section.empty) } else if section.id == "cast" { cast-list(section) } else {
      roll-call(section)
    }
  }
}
