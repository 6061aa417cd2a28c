# What a change in Suffering looks like on the page.
game: power
tables:
  power.prime.hero:
    - {when: is_relationship, text: "An inset panel: {aspect}, somewhere across {city}, looking up at a noise."}
    - {when: is_relationship, text: "There is a message from {aspect} that {self.first} has not had time to answer."}
    - {when: is_relationship, text: "{Aspect} would have something to say about this. {Hero} can hear it already."}
    - {when: is_motivation, text: "A caption, in the plain lettering kept for things {hero} means: {aspect}."}
    - {when: is_motivation, text: "{Aspect}. {Hero} has never needed to write it down."}
    - {when: is_asset, text: "In the corner of the picture, for readers who notice such things: {aspect}."}
    - {when: is_asset, text: "None of this would be happening without {aspect}, and {hero} knows it."}
    - {when: is_asset, text: "For one panel, {hero} thinks of {aspect}."}
  power.raise.hero:
    - "It goes badly for {aspect}, in the way {hero} always feared: {fear}."
    - "A small panel, off to one side, for {aspect}: {fear}."
    - {when: is_relationship, text: "Across town a phone rings out for the third time. {Aspect} puts it down."}
    - {when: is_relationship, text: "{Aspect} has come looking for {self.first}, and is much too near."}
    - {when: is_relationship, text: "{Aspect} is watching this on a shop-window television, and has gone very still."}
    - {when: is_relationship, text: "A stranger has been asking {aspect} for directions, twice now, on different days."}
    - {when: is_relationship, text: "This was the hour that {self.first} had promised to {aspect}."}
    - {when: is_relationship, text: "{Aspect} tells a lie for {self.first}, and hates how easily it comes."}
    - {when: is_relationship, text: "A window breaks at {aspect}'s place. Nothing is taken."}
    - {when: is_motivation, text: "{Aspect}, thinks {hero}, and for the first time it has a question mark."}
    - {when: is_motivation, text: "{Hero} cuts a corner that {aspect} does not allow. It works, which is worse."}
    - {when: is_motivation, text: "Somebody who trusted in {aspect} is watching, and sees what it is worth today."}
    - {when: is_motivation, text: "There is no way to do this and keep to {aspect}. {Hero} does it."}
    - {when: is_motivation, text: "{Aspect}. It used to be a reason. Just now it is only a noise."}
    - {when: is_motivation, text: "Tomorrow's paper will print {aspect} over a picture of the damage."}
    - {when: is_asset, text: "{Hero} leans on {aspect} harder than ever before, and feels something give."}
    - {when: is_asset, text: "There is a crack in {aspect} now. It is fine as a hair, and it goes all the way through."}
    - {when: is_asset, text: "{Villain} has noticed {aspect}, and is looking at it as a buyer might."}
    - {when: is_asset, text: "Whatever happens next, {aspect} will be paying for it."}
    - {when: is_asset, text: "For a whole second {aspect} feels like somebody else's."}
    - {when: is_asset, text: "A camera catches more of {aspect} than anyone was meant to see."}
    - {when: is_asset, text: "{Hero} asks {aspect} for a little more, and gets it, late."}
    - {when: is_asset, text: "There was a margin of safety in {aspect}. That was it, going by."}
    - {when: is_asset, text: "{Hero} will have to explain about {aspect}, and there is no explanation."}
    - {when: is_asset, text: "One day {hero} will reach for {aspect} and find nothing. That day has just come nearer."}
  power.ease.hero:
    - {when: is_relationship, text: "{Hero} spends a precious moment on getting word to {aspect}. It is the right word."}
    - {when: is_relationship, text: "Somewhere, {aspect} decides to give {self.first} the benefit of the doubt."}
    - {when: is_motivation, text: "{Hero} does it the slow way, the way that {aspect} demands, and stands straighter."}
    - {when: is_motivation, text: "A stranger says it back to {hero}, unprompted: {aspect}."}
    - {when: is_asset, text: "{Hero} gives {aspect} a moment's care, and it answers like an old dog."}
    - {when: is_asset, text: "It costs an advantage, but {aspect} is out of harm's way for now."}
  power.prime.gm:
    - {when: is_plan, text: "Under a dust sheet, something large is nearly ready."}
    - {when: is_asset, text: "The reader gets a first good look at {aspect}."}
    - {when: is_asset, text: "{Villain} has never needed to boast about {aspect}. One look is enough."}
    - {when: is_asset, text: "It always comes back to {aspect}, with {villain}."}
    - {when: is_relationship, text: "At the edge of the panel, waiting to be needed: {aspect}."}
    - {when: is_relationship, text: "{Villain} does not work alone. There {aspect.is/are} {aspect} to reckon with."}
    - {when: is_relationship, text: "Enter {aspect}, a step behind {villain}."}
  power.raise.gm:
    - {when: is_plan, text: "A part of the Plan that cannot be replaced has just been used as a doorstop."}
    - {when: is_plan, text: "The timetable slips, and {villain} feels it like a tooth."}
    - {when: is_asset, text: "{Villain} draws on {aspect} more deeply than is wise."}
    - {when: is_asset, text: "Something goes out of {aspect} that will not come back cheaply."}
    - {when: is_asset, text: "{Villain} stakes {aspect} on the next few seconds."}
    - {when: is_asset, text: "For an instant {hero} sees how much {villain} needs {aspect}."}
    - {when: is_asset, text: "There will be questions about {aspect} after this."}
    - {when: is_asset, text: "{Villain} had been saving {aspect} for the end. So much for that."}
    - {when: is_asset, text: "The strain on {aspect} is starting to show in {villain}'s face."}
    - {when: is_asset, text: "{Villain} runs {aspect} past the red line, and does not look at the dial."}
    - {when: is_asset, text: "There is a noise from {aspect} that {villain} has not heard before."}
    - {when: is_asset, text: "{Villain} borrows against {aspect}, at a shocking rate."}
    - {when: is_asset, text: "Anyone with a camera now knows about {aspect}."}
    - {when: is_asset, text: "It took {villain} eleven years to come by {aspect}, and it is going in minutes."}
    - {when: is_asset, text: "{Villain} reaches for {aspect}, and has to reach twice."}
    - {when: is_asset, text: "{Hero} sees where {aspect} {aspect.is/are} mended, and {villain} sees {hero.them} see it."}
    - {when: is_asset, text: "After tonight {villain} will never quite trust {aspect} again."}
    - {when: is_asset, text: "{Villain} swore once not to use {aspect} like this."}
    - {when: is_relationship, text: "{Villain} buys a moment, and pays for it with {aspect}."}
    - {when: is_relationship, text: "{Aspect} {aspect.hears/hear} what {villain} really thinks of {aspect.them}."}
    - {when: is_relationship, text: "{Aspect} {aspect.obeys/obey}, but there is a pause first."}
    - {when: is_relationship, text: "{Villain} breaks a promise to {aspect} without noticing."}
    - {when: is_relationship, text: "{Aspect} {aspect.is/are} in the way, and {villain} does not wait."}
    - {when: is_relationship, text: "It dawns on {aspect} that the Plan has no part for {aspect.them} afterwards."}
    - {when: is_relationship, text: "{Villain} calls on {aspect} once too often."}
  power.ease.gm:
    - {when: is_plan, text: "{Villain} had a second way of doing that all along."}
    - {when: is_asset, text: "{Villain} takes the time to put {aspect} in order."}
    - {when: is_asset, text: "Money is spent, and {aspect} {aspect.is/are} nearly as good as new."}
    - {when: is_asset, text: "{Villain} puts {aspect} by for later."}
    - {when: is_relationship, text: "{Villain} remembers to thank {aspect}, and it works."}
    - {when: is_relationship, text: "An apology reaches {aspect}, with a gift."}
    - {when: is_relationship, text: "{Aspect} {aspect.is/are} promised a place in the world to come."}
  power.raise.captive:
    - {when: is_asset, text: "{Villain} finds a use for {aspect} that {hero} never dared think of."}
    - {when: is_asset, text: "People are starting to speak of {aspect} as if it had always been {villain}'s."}
    - {when: is_asset, text: "Somebody paints out the last sign that {aspect} was ever {hero}'s."}
    - {when: is_motivation, text: "A child asks what {aspect} used to mean, and is told to hush."}
    - {when: is_motivation, text: "{Villain} has {aspect} printed on the stationery."}
    - {when: is_relationship, text: "{Aspect} is given a better room, and says thank you."}
    - {when: is_relationship, text: "Meanwhile, {aspect} has stopped listening for footsteps."}
    - {when: is_relationship, text: "{Aspect} laughs at something {villain} said, and is ashamed, and then less so."}
    - {when: is_relationship, text: "{Aspect} tries to picture {self.first}'s face, and gets the mask."}
    - {when: is_relationship, text: "{Aspect} says “we”, and does not mean {self.first}."}
    - {when: is_relationship, text: "The door has been left unlocked for days. {Aspect} has not tried it."}
    - {when: is_motivation, text: "{Villain} changes one word of {aspect}, and nobody notices."}
    - {when: is_motivation, text: "{Aspect} is a joke in the pubs now, with actions."}
    - {when: is_motivation, text: "{Hero} goes a whole day without thinking {aspect}, and it is easier."}
    - {when: is_motivation, text: "The last person who believed {aspect} takes the poster down."}
    - {when: is_asset, text: "{Villain} takes {aspect} apart a little further, and labels the pieces."}
    - {when: is_asset, text: "{Aspect} answers to {villain} now, most of the time."}
    - {when: is_asset, text: "{Hero} feels it from across the city: something being done to {aspect}."}
    - {when: is_asset, text: "There is less of {hero} in {aspect} every day."}
  power.ease.captive:
    - Word of the fight reaches as far as {aspect}, and some of the harm comes undone.
    - "{Hero} cannot get {aspect} back yet, but {villain}'s grip has slipped."
  power.taken:
    - {when: is_relationship, text: "When the dust settles, {aspect} is gone, and {villain} has left a forwarding address."}
    - {when: is_relationship, text: "{Aspect} has had enough, and {villain} is there with the car door open."}
    - {when: is_relationship, text: "{Aspect} goes with {villain}, to stop anyone else being hurt."}
    - {when: is_motivation, text: "{Aspect} breaks, quite quietly. {Villain} picks up the pieces and keeps them."}
    - {when: is_motivation, text: "After today nobody will hear {aspect} without thinking of {villain}."}
    - {when: is_asset, text: "{Aspect} is {villain}'s now. {Hero} keeps reaching for the place where it was."}
    - {when: is_asset, text: "It takes {villain} only a moment to cut {hero} off from {aspect}."}
  power.becomes:
    - {when: is_relationship, text: "{Aspect} comes home at last, and is polite to {self.first}, and nothing more."}
    - {when: is_relationship, text: "{Aspect} believes that {villain} had a point, and always will."}
    - {when: is_relationship, text: "{Aspect} leaves {city}, and asks not to be looked for."}
    - {when: is_motivation, text: "{Aspect} has grown an ending: “unless it is difficult.”"}
    - {when: is_motivation, text: "{Aspect} is something that {hero} now says only to frighten people."}
    - {when: is_motivation, text: "{Hero} still goes through the motions of {aspect}, as one winds a dead relative's clock."}
    - {when: is_asset, text: "{Aspect} comes back with {villain}'s mark all through it, like the name in a stick of rock."}
    - {when: is_asset, text: "{Aspect} is public property now, and {hero} has to apply for it."}
    - {when: is_asset, text: "What is left of {aspect} is a thing {hero} cannot bear to touch."}
  power.wrecked:
    - {when: is_asset, text: "That is the end of {aspect}. {Villain} stares at the gap."}
    - {when: is_relationship, text: "{Aspect} {aspect.is/are} finished with {villain}, and {aspect.says/say} so."}
  power.redeemed:
    - {when: is_relationship, text: "{Hero} holds out a hand. It is a long panel. Then {aspect} takes it."}
    - {when: is_relationship, text: "{Aspect} walks out into the daylight, and looks round for {self.first}."}
    - {when: is_motivation, text: "{Hero} says it, hoarsely, to see if it will bear weight: {aspect}. It does."}
    - {when: is_motivation, text: "Somebody has chalked {aspect} on the wall again, and this time it is true."}
    - {when: is_asset, text: "{Aspect} comes back to {hero} like feeling into a numb hand."}
    - {when: is_asset, text: "{Hero} takes back {aspect}, and knows at once that it is not the same."}
  power.redeem.became.idea:
    - {when: is_relationship, text: "{Aspect} knows everything now, and will not be left behind again."}
    - {when: is_relationship, text: "{Aspect} has stopped waiting up, and is easier to love for it."}
    - {when: is_relationship, text: "{Aspect} learned things from {villain}, and means to use them well."}
    - {when: is_relationship, text: "{Aspect} looks after {self.first} now, as often as the other way round."}
    - {when: is_motivation, text: "{Aspect} is a choice now, made each morning, and no longer a wall to hide behind."}
    - {when: is_motivation, text: "{Aspect} applies to {self.first} too, which it never did before."}
    - {when: is_motivation, text: "{Aspect} belongs to the whole street now, and {hero} only takes a turn."}
    - {when: is_motivation, text: "{Hero} says {aspect} more quietly these days, knowing what it costs."}
    - {when: is_asset, text: "{Aspect} is smaller than it was, and wholly {hero}'s own."}
    - {when: is_asset, text: "{Aspect} has a scar through it, and is strongest along the scar."}
    - {when: is_asset, text: "{Aspect} is no secret any more, and is lighter to carry."}
    - {when: is_asset, text: "{Aspect} has to be asked now, and sometimes says no."}
