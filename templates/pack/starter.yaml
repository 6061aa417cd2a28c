# A pack for solo. Change anything, then run: solo pack check $FILE
# Indent with spaces. Put quotes round text that starts with { or has ": " or " #" in it.
name: $NAME
description: A harbour town with bad weather.
# credit: Your name
# license: CC BY 4.0
# version: 1.0
# lang: en
# extends: noir          # start from another pack
# game: mask             # leave this out, and the pack is for all three games

# Tables add rows to those of the same name. `solo pack show core` lists the shared ones.
tables:
  places:
    - the ferry office on {harbour_street}
    - text: the drowned chapel
      weight: 3            # three times as likely to come up next
      tags: [drowning]     # so that a player's lines and veils can steer round it

  # To use only your own rows, say so:
  # cities:
  #   replace: true
  #   rows: [Saltmarket, Port Ansel]

  # To take out a row that you are tired of, give its text:
  # homes:
  #   remove: [the leaking houseboat]

  # Tables of your own can be rolled in play, or named in braces in other rows.
  harbour_street:
    - Netmakers' Walk
    - Low Tide Lane
  weather:
    - Sleet blowing up {harbour_street}
    - "{A harbour_wind} wind, and every gull indoors"
  harbour_wind: [east, onshore, bitter]

  # Nudges for a stuck writer. Braces can also name things in the story.
  sparks:
    - Something {hero} threw in the harbour has come back on the tide.

# Words replace a game's own. `solo pack show mask` lists that game's, and the story slots.
words:
  safety.ready: The tide is turning. Shall we begin?
