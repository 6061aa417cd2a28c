// The cover: the art of cover.svg, lettered to suit its era. Lengths are in hundredths of the page's width.
#import "theme.typ": *

#let unit = paper.width / 100
#let (bright, dark) = (book.cover.title_colour, book.cover.dark_colour).map(rgb)

// Each has its type, and what is done to the lettered block.
#let lettering = (
  comic: (style: (font: display-font), most: 21, depth: 3, weight: 0.035, posed: it => rotate(-5deg, skew(ax: -10deg, it))),
  engraved: (style: (font: display-font, tracking: 0.05em), most: 17, depth: 1, weight: 0.008, posed: it => it),
  stencil: (style: (font: lettering-font, tracking: 0.04em), most: 16, depth: 1, weight: 0.012, posed: it => it),
).at(book.cover.lettering)

// The title at the largest size that fits, outlined and given depth.
#let logo(title, width, height) = context {
  let lettered(size, words, ..style) = text(weight: "bold", size: size, ..lettering.style, ..style, upper(words))
  let set-in(size, ..style) = block(width: width, par(leading: 0.3 * size, lettered(size, title, ..style)))
  let widest = calc.max(1pt, ..title.replace("\u{200b}", " ").split(" ").map(it => measure(lettered(10pt, it)).width))
  let size = calc.min(lettering.most * unit, calc.max(10pt * (0.97 * width / widest), if title.codepoints().any(it => it >= "\u{3040}" and it < "\u{a000}") { 11 * unit } else { 0pt }))
  while size > 2 * unit and measure(set-in(size)).height > height { size *= 0.94 }
  let line(share, paint) = (paint: paint, thickness: share * size, join: "round")
  block(width: width, height: height, align(horizon, (lettering.posed)(block({
    for step in range(lettering.depth, -1, step: -1) {
      let shadow = set-in(size, fill: dark, stroke: line(0.05 + 2.3 * lettering.weight, dark))
      place(top, dx: step * 0.022 * size, dy: step * 0.026 * size, pdf.artifact(shadow))
    }
    set-in(size, fill: bright, stroke: line(lettering.weight, bright))
  }))))
}

#let cover() = page(
  margin: 0pt,
  header: none,
  footer: none,
  background: image("cover.svg", width: 100%, height: 100%, fit: "cover"),
  {
    set text(hyphenate: false, fill: white, number-type: "lining")
    set par(justify: false)
    // A name like harbour-nights was typed for a shell, not a cover.
    let title = book.title
    if title.match(regex("^[a-z0-9\u{200b}]+([-_][a-z0-9\u{200b}]+)+$")) != none {
      title = title.replace(regex("[-_]"), " ").replace("\u{200b}", "")
    }
    let spaced(size, body, ..style) = text(font: lettering-font, weight: "bold", size: size * unit, tracking: 0.16em, ..style, upper(body))
    // Clear of the edge that a home printer cannot reach.
    place(top, block(width: 100%, height: 10.5 * unit, inset: (bottom: 2.8 * unit), fill: dark, align(center + bottom, spaced(2.4, book.game_title))))
    place(top + center, dy: 16.5 * unit, logo(title, 82 * unit, 0.335 * paper.height - 16 * unit))
    let names = (
      if lower(book.hero) not in ("", lower(book.title)) {
        spaced(2, words.starring) + h(2 * unit) + spaced(if book.hero.len() < 28 { 3.4 } else { 2 }, book.hero, fill: bright)
      },
      if book.byline != "" { text(size: 3.2 * unit, style: "italic", book.byline) },
    ).filter(it => it != none)
    if names != () {
      let inset = (x: 8 * unit, top: 2 * unit, bottom: (8.6 - 1.8 * names.len()) * unit)
      place(bottom, block(width: 100%, fill: dark, inset: inset, align(center, stack(spacing: 2.2 * unit, ..names))))
    }
  },
)
