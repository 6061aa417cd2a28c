# The hero's stock panels, each made from one of their own moves or aspects.
game: power
tables:
  power.panel.move:
    - "{Hero} {move}."
    - "Holding nothing back, {hero} {move}."
  power.panel.gift:
    - "{Hero} turns {aspect} on {foe}."
  power.panel.token:
    - "{Aspect} has taught {hero} what to do next."
  power.panel.creed:
    - "{Aspect}. {Hero} will not be moved from it."
  power.panel.dear:
    - The thought of {aspect} keeps {hero} going.
  power.panel.plea:
    - "{Hero} tries to make {foe} understand about {aspect}."
  power.panel.ally:
    - "{Hero} makes the opening, for {person} to use."
  power.panel.shield:
    - "{Hero} gets one more person clear of {foe}."
