# Ideas for a question that has brought something back. The idea tables in writing.yaml roll on these.
game: power
tables:
  power.recalled.thread:
    - "Somebody mentions it in passing, as old news: “{thread}”. They know one thing more than {self.first} does."
    - "{Self.first} has been keeping “{thread}” well away from {aspect}. It turns out that they have been the same trouble for some time."
    - "{Self.first} comes out with it at last: “{thread}”. It takes one breath, and there is no getting it back in."
    - A message comes about “{thread}”, with a time and a place. {Self.first} is already promised elsewhere.
    - "{Self.first} had someone to blame for “{thread}”, and had grown comfortable. It was not them."
    - There is an answer to “{thread}”, and it is small and a bit shabby. {Self.first} could take it and be done.
  power.hindsight:
    - It was all true at the time. {Self.first} would like that noted, and cannot think by whom.
    - "{Self.first} used to be able to put {aspect} in one sentence. It would take two now, and the second begins with “but”."
    - The artist draws it from the same angle as before, so that the reader can see what is missing.
    - "{Self.first} remembers it word for word, and has only now noticed which word mattered."
