// A fight as a comic page. Its words are text, in reading order; only the backdrops are pictures.
#import "theme.typ": *
#import "blocks.typ": blocks, inline

#let frame = 1.4pt + ink
#let gutter = 0.7em
#let cyan = rgb("#2b9fd6")

#let backdrop(fill, body) = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 300 200'><path d='M0 0H300V200H0z' fill='" + fill.to-hex() + "'/>" + body + "</svg>"),
  width: 100%,
  height: 100%,
  fit: "cover",
)
#let path(steps, paint) = "<path d='" + steps.join().replace("−", "-") + "' " + paint + "/>"
#let stroked(colour, width) = "fill='none' stroke='" + colour.to-hex() + "' stroke-width='" + str(width) + "'"
#let ray-end(step) = str(int(150 + 300 * calc.sin(step * 9deg))) + " " + str(int(100 + 300 * calc.cos(step * 9deg)))
#let backdrops = (
  burst: () => backdrop(yellow.lighten(45%), path(
    range(0, 40, step: 2).map(at => "M150 100L" + ray-end(at) + " " + ray-end(at + 1) + "z"),
    "fill='" + yellow.mix((red, 18%)).lighten(15%).to-hex() + "'",
  )),
  dots: () => backdrop(cyan.lighten(84%), range(22).map(row => path(
    ("M" + str(5 * calc.rem(row, 2)) + " " + str(11 + row * 9) + "H310",),
    stroked(cyan.lighten(35%), 1 + row * 0.28) + " stroke-linecap='round' stroke-dasharray='0.01 10'",
  )).join()),
  speed: () => backdrop(red.lighten(84%), path(
    range(26).map(at => "M" + str(300 * calc.rem(at, 2)) + " " + str(at * 9 - 40 * calc.rem(at, 2)) + "v4L" + str(90 + calc.rem(at * 47, 120)) + " " + str(at * 9 - 18) + "z"),
    "fill='" + red.lighten(52%).to-hex() + "'",
  )),
  glow: () => backdrop(accent.lighten(58%), (165, 130, 95, 60).enumerate().map(((at, radius)) => {
    "<circle cx='150' cy='100' r='" + str(radius) + "' fill='" + accent.lighten(67% + 9% * at).to-hex() + "'/>"
  }).join()),
)

#let directed(node, body) = {
  set text(dir: if node.attributes.dir == "rtl" { rtl } else { ltr }) if "dir" in node.attributes
  body
}
#let speaker(name) = text(font: lettering-font, size: 0.62em, weight: "bold", name)
#let tag(name) = box(fill: ink, inset: (x: 0.4em, y: 0.3em), text(fill: white, speaker(name)))

#let speech(node) = block(above: 0.7em, below: 0.7em, {
  block(fill: white, stroke: 0.8pt + ink, radius: 1.3em, inset: (x: 0.95em, y: 0.8em), align(center, text(weight: "semibold", inline(node.children))))
  block(above: 0pt, height: 1.25em, {
    place(top + left, dy: -1pt, pdf.artifact({
      place(polygon(fill: white, (0.55em, 0em), (0em, 1em), (1.45em, 0em)))
      place(dy: 1pt, curve(stroke: (paint: ink, thickness: 0.8pt, join: "round"), curve.move((0.5em, 0em)), curve.line((0em, 1em)), curve.line((1.35em, 0em))))
    }))
    pad(left: 1.6em, top: 0.35em, if node.value != "" { tag(node.value) })
  })
})

// Arcs that bulge outwards, all round a box.
#let cloud(width, height) = {
  // Each side stops short of the corners, and one arc goes round each of those.
  let corner = 6pt
  let along(from, to) = {
    let steps = from.zip(to).map(((start, end)) => end - start)
    let count = calc.max(1, calc.round(calc.abs(steps.sum().pt()) / 13))
    range(int(count) + 1).map(at => from.zip(steps).map(((start, step)) => start + step * at / count))
  }
  let points = (
    along((corner, 0pt), (width - corner, 0pt)) + along((width, corner), (width, height - corner))
      + along((width - corner, height), (corner, height)) + along((0pt, height - corner), (0pt, corner))
  )
  let arcs = points.zip(points.slice(1) + (points.first(),)).map((((x, y), (to-x, to-y))) => {
    let (out-x, out-y) = ((to-y - y) * 0.55, (x - to-x) * 0.55)
    curve.cubic((x + out-x, y + out-y), (to-x + out-x, to-y + out-y), (to-x, to-y))
  })
  curve(fill: white, stroke: (paint: ink, thickness: 0.8pt, join: "round"), curve.move(points.first()), ..arcs, curve.close(mode: "straight"))
}

#let thought(node) = {
  let bubble(size) = box(circle(radius: size, fill: white, stroke: 0.7pt + ink))
  block(above: 1em, below: 0.7em, breakable: false, inset: (x: 5pt, top: 5pt), {
    layout(room => {
      let words = block(inset: (x: 1em, y: 0.65em), align(center, emph(inline(node.children))))
      let (width, height) = measure(words, width: room.width)
      block(width: width, { place(top + left, pdf.artifact(cloud(width, height))); words })
    })
    block(above: 0.85em, pdf.artifact(box(move(dy: -0.15em, bubble(0.26em))) + h(0.25em) + bubble(0.15em)) + h(0.5em) + tag(node.value))
  })
}

#let lettered(node) = directed(node, if node.kind == "speech" { speech(node) } else if node.kind == "thought" { thought(node) } else {
  let is-caption = node.kind == "caption"
  align(if is-caption { start } else { center }, block(
    above: 0.6em,
    below: 0.6em,
    fill: if is-caption { yellow.lighten(25%) } else { white },
    stroke: 0.6pt + ink,
    inset: (x: 0.55em, y: 0.6em),
    align(start, if is-caption { text(0.92em, style: "italic", inline(node.children)) } else { inline(node.children) }),
  ))
})

#let panel(node, is-wide) = grid.cell(breakable: false, {
  place(pdf.artifact(backdrops.at(node.value)()))
  place(rect(width: 100%, height: 100%, stroke: frame))
  if "label" in node.attributes { place(top + start, tag(node.attributes.label)) }
  align(center + horizon, pad(x: if is-wide { 4.2em } else { 0.8em }, top: 1.9em, bottom: 1.2em, node.children.map(lettered).join()))
})

#let tier(node) = {
  let panels = node.children
  // The first column has no width, and keeps a tier of few words tall enough for its backdrop.
  grid(
    columns: (0pt, ..panels.map(it => int(it.attributes.share) * 1fr)),
    column-gutter: (0pt, gutter),
    grid.cell(breakable: false, box(height: 9em)),
    ..panels.map(it => panel(it, panels.len() == 1 and int(it.attributes.share) < 22)),
  )
}

#let comic(node) = block(above: 1.8em, below: 1.8em, width: 100%, inset: (x: -1em), {
  set par(justify: false, leading: 0.5em)
  set text(size: 0.95em, hyphenate: false)
  for it in node.children {
    if it.kind == "tier" { block(above: gutter, below: gutter, breakable: false, tier(it)) } else {
      let title = text(size: 1.25em, weight: "bold", style: "italic", fill: yellow, inline(it.children))
      block(width: 100%, below: gutter, sticky: true, fill: ink, stroke: frame, inset: 0.7em, directed(it, align(center, title)))
    }
  }
})

// Like `blocks`, for a part's `laid_out`.
#let with-comics(nodes) = {
  let run = ()
  for it in nodes {
    if it.kind in ("comic", "thought") {
      blocks(run)
      run = ()
      if it.kind == "comic" { comic(it) } else {
        set par(justify: false)
        block(above: 2em, below: 2em, width: 100%, inset: (x: 4em), align(center, directed(it, thought(it))))
      }
    } else { run.push(it) }
  }
  blocks(run)
}
