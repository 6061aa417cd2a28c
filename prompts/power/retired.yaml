# Nothing says these any more. They stay so that a pack which rewords them is still sound.
game: power
words:
  power.pause.scheme: That is how she tells it.
  power.pause.scheme.on: Go on
  power.pause.gm: She has picked a fight.
  power.pause.gm.on: Face it
  power.pause.hero: This time you pick the fight.
  power.pause.hero.on: Go in
  power.pause.page: The page is over.
  power.pause.page.on: Go on
  power.pause.page.why: Why did she play that way?
  power.pause.transformed: This change is for good.
  power.pause.transformed.on: Let it stand
