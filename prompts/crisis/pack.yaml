name: Another Day, Another Crisis
description: The questions, the Director's captions and three decks of cards, all written for solo.
license: CC-BY-SA-4.0
