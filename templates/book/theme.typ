// The book's data, and the sizes, colours and words that the other templates share.
#let book = json("book.json")
#let options = json("options.json")

#let words = (
  contents: "Contents",
  starring: "Starring",
  begun: "Begun",
  ended: "The End",
  unfinished: "To be continued",
  pages: ("p.", "pp."),
)

// Each keeps a line to about 65 characters.
#let paper = (
  a5: (width: 148mm, height: 210mm, size: 10.5pt, inside: 20mm, outside: 18mm, top: 19mm, bottom: 25mm),
  half-letter: (width: 5.5in, height: 8.5in, size: 10.5pt, inside: 17mm, outside: 15mm, top: 19mm, bottom: 25mm),
  a4: (width: 210mm, height: 297mm, size: 12.5pt, inside: 37mm, outside: 39mm, top: 29mm, bottom: 38mm),
  letter: (width: 8.5in, height: 11in, size: 12.5pt, inside: 40mm, outside: 42mm, top: 26mm, bottom: 35mm),
).at(options.paper)

#let ink = rgb("#14121f")
#let grey = rgb("#5c5864")
#let red = rgb("#b3261e")
#let yellow = rgb("#ffd93b")
#let accent = rgb(book.accent)

#let body-font = (options.font, "Libertinus Serif")
#let display-font = "Libertinus Serif"
#let lettering-font = ("DejaVu Sans Mono", options.font)

#let caps(body, ..style) = text(tracking: 0.06em, ..style, smallcaps(all: true, body))
