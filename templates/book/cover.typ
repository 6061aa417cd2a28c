// The cover: the art of cover.svg, lettered like a comic. Lengths are in hundredths of the page's width.
#import "theme.typ": *

#let unit = paper.width / 100

#let caption(body, fill: yellow, size: 2.5) = block(
  fill: fill,
  stroke: 0.4 * unit + ink,
  inset: (x: 2.2 * unit, y: 1.8 * unit),
  text(font: lettering-font, weight: "bold", style: "italic", size: size * unit, tracking: -0.02em, body),
)

// The title at the largest size that fits, outlined and given depth.
#let logo(title, width, height) = context {
  let words = upper(title).split(regex("[ \u{200b}]"))
  let lettered(size, ..style) = text(font: display-font, weight: "bold", size: size, ..style, upper(title))
  let set-in(body) = block(width: width, par(leading: 0.045 * width, body))
  let widest = calc.max(1pt, ..words.map(it => measure(text(font: display-font, weight: "bold", size: 10pt, it)).width))
  let size = calc.min(22 * unit, 10pt * (0.97 * width / widest))
  while size > 2 * unit and measure(set-in(lettered(size))).height > height { size *= 0.94 }
  let line(share) = (paint: ink, thickness: share * size, join: "round")
  block(width: width, height: height, align(horizon, rotate(-5deg, skew(ax: -10deg, block({
    for step in (3, 2, 1, 0) {
      let shadow = set-in(lettered(size, fill: ink, stroke: line(0.13)))
      place(top, dx: step * 0.022 * size, dy: step * 0.026 * size, pdf.artifact(shadow))
    }
    set-in(lettered(size, fill: yellow, stroke: line(0.035) + (paint: yellow)))
  })))))
}

#let cover() = page(
  margin: 0pt,
  header: none,
  footer: none,
  background: image("cover.svg", width: 100%, height: 100%, fit: "cover"),
  {
    set text(hyphenate: false, fill: ink)
    set par(justify: false)
    // A name like harbour-nights was typed for a shell, not a cover.
    let title = book.title
    if title.match(regex("^[a-z0-9\u{200b}]+([-_][a-z0-9\u{200b}]+)+$")) != none {
      title = title.replace(regex("[-_]"), " ").replace("\u{200b}", "")
    }
    place(top, block(width: 100%, height: 9 * unit, fill: ink, align(center + horizon, text(
      font: lettering-font,
      weight: "bold",
      size: 2.5 * unit,
      tracking: 0.16em,
      fill: white,
      upper(book.game_title),
    ))))
    place(top + center, dy: 14 * unit, logo(title, 82 * unit, 0.27 * paper.height))
    if book.hero != "" {
      place(top + left, dx: 6 * unit, dy: 0.445 * paper.height, rotate(-3deg, block(width: 36 * unit, caption(
        fill: white,
        upper[#words.starring \ #text(if book.hero.len() < 40 { 1.4em } else { 0.8em }, book.hero)],
      ))))
    }
    if book.byline != "" {
      place(bottom, block(width: 100%, fill: ink, inset: (x: 8 * unit, top: 3 * unit, bottom: 5 * unit), align(
        center,
        text(size: 3.2 * unit, style: "italic", fill: white, book.byline),
      )))
    }
  },
)
