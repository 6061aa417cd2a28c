# How a book credits a pack. Its own `credit` goes between the two.
words:
  book.pack: With prompts from {typed}
  book.pack.licence: "Licence: {typed}"
