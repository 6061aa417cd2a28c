// The lists at the back, with the pages on which each person appears.
#import "theme.typ": *
#import "blocks.typ": aside, ragged

// Such as 3, 7–9, 12.
#let in-runs(pages) = {
  let runs = ()
  for page in pages.dedup() {
    if runs != () and runs.last().last() == page - 1 { runs.last().last() = page } else { runs.push((page, page)) }
  }
  runs.map(run => run.dedup().map(str).join("–")).join(", ")
}

// The line takes up its room before the pages are known, so that knowing them moves nothing.
#let appearances(line) = if line.throughout != "" { line.throughout } else if line.parts != () {
  context {
    let pages = query(label(line.who)).map(it => it.location().page())
    let (one, many) = words.at("pages", default: ("p.", "pp."))
    if pages == () { sym.space.nobreak } else [#if pages.dedup().len() > 1 { many } else { one }~#in-runs(pages)]
  }
}

#let directed(line, body) = {
  set text(dir: if line.direction == "rtl" { rtl } else { ltr })
  body
}

// A long list takes two columns, to stay on one page.
#let roll-call(section) = {
  let is-long = section.lines.len() > 9
  let entry(line) = grid.cell(breakable: false, directed(line, {
    ragged(text(size: if is-long { 1em } else { 1.2em }, weight: "semibold", hyphenate: false, line.name))
    if line.text != "" { ragged(leading: 0.45em, aside(emph(line.text))) }
    if appearances(line) != none { ragged(aside(appearances(line))) }
  }))
  set par(spacing: 0.5em)
  let columns = if is-long { (1fr, 1fr) } else { 1fr }
  grid(columns: columns, column-gutter: 1.5em, row-gutter: if is-long { 1.15em } else { 1.7em }, ..section.lines.map(entry))
}

#let cast-list(section) = for line in section.lines {
  set par(spacing: 0.5em, justify: false, leading: 0.5em)
  set text(hyphenate: false)
  block(above: 1.15em, breakable: false, width: 100%, directed(line, {
    par(strong(line.name) + h(1em) + h(1fr) + aside(appearances(line)))
    let told = (line.text, if line.fate != "" { emph(line.fate) }).filter(it => it not in ("", none))
    if told != () { block(above: 0.55em, inset: (x: 1.2em), text(0.95em, told.join(" "))) }
  }))
}
