# What a change in Suffering looks like on the page. A caption about one of the hero's aspects says only
# that it changed, and leaves how to the player. Ideas may invent.
game: power
tables:
  power.prime.hero:
    - {when: is_motivation, text: "A caption, in the plain lettering kept for things {hero} means: {aspect}."}
    - {when: is_asset, text: "In the corner of the picture, for readers who notice such things: {aspect}."}
    - {when: is_asset, text: "For one panel, {hero} thinks of {aspect}."}
    - {when: is_relationship, text: "An inset panel, for somebody who has a stake in this: {aspect}."}
    - {when: is_relationship, text: "From here on, what happens to {hero} can happen to {aspect}."}
    - {when: is_relationship, text: "Remember the name, reader: {aspect}."}
    - {when: is_motivation, text: "{Aspect}. The story is about to find out how much that weighs."}
    - {when: is_asset, text: "{Aspect} is in the story now, where things can get broken."}
  power.raise.hero:
    - "It goes badly for {aspect}, in the way {hero} always feared: {fear}."
    - "A small panel, off to one side, for {aspect}: {fear}."
    - {when: is_asset, text: "Whatever happens next, {aspect} will be paying for it."}
    - {when: is_asset, text: "There was a margin of safety in {aspect}. That was it, going by."}
    - The bill for this goes to {aspect}.
    - However things stood for {aspect} a page ago, the reader will look back on it fondly.
    - The colourist has started using a colder ink for {aspect}.
    - The story leans its weight on {aspect}.
    - That is one step nearer the edge for {aspect}.
    - It is {aspect}'s turn to be hurt.
    - {when: is_relationship, text: "It is {hero}'s story, but it is {aspect} who pays for this page."}
    - {when: is_relationship, text: "Some of this reaches {aspect}. It was always going to."}
    - {when: is_relationship, text: "Being close to {hero} has a price, and for {aspect} it has just gone up."}
    - {when: is_relationship, text: "What lies between {self.first} and {aspect} has more to carry now."}
    - {when: is_relationship, text: "A narrow panel for {aspect}, with the borders closing in."}
    - {when: is_relationship, text: "The reader is more afraid for {aspect} than a page ago, and is right."}
    - {when: is_motivation, text: "{Aspect}. It has just become harder to live by."}
    - {when: is_motivation, text: "The letterer sets {aspect} a size smaller than last time."}
    - {when: is_motivation, text: "The case against {aspect} gains a page."}
    - {when: is_motivation, text: "{Aspect} was easy to say. This is what it costs."}
    - {when: is_motivation, text: "{Aspect}, says the caption. The picture is not so sure."}
    - {when: is_asset, text: "{Aspect} takes the strain, and not for nothing."}
    - {when: is_asset, text: "There is only so much that {aspect} can stand, and less of it now."}
    - {when: is_asset, text: "{Hero}'s hold on {aspect} is not what it was a page ago."}
    - {when: is_asset, text: "The artist draws {aspect} with a line that has begun to shake."}
    - {when: is_asset, text: "{Aspect} could be lost. That used to be a remote sort of fact."}
  power.ease.hero:
    - Some of the weight comes off {aspect}.
    - For once, a page leaves {aspect} better off than it found {aspect.them}.
    - {when: is_relationship, text: "Things are a little easier for {aspect}. It is not everything, but it shows."}
    - {when: is_relationship, text: "There is room to breathe again between {self.first} and {aspect}."}
    - {when: is_motivation, text: "{Aspect}. It will bear a little more weight than it did."}
    - {when: is_motivation, text: "The letterer goes over {aspect} again, in fresh ink."}
    - {when: is_asset, text: "{Aspect} is a step further from harm, for now."}
    - {when: is_asset, text: "Some of the damage to {aspect} turns out not to be for ever."}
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
    - {when: is_asset, text: "There is no keeping {aspect} in reserve after this."}
    - {when: is_asset, text: "However {villain} came by {aspect}, it is going faster than it came."}
    - {when: is_asset, text: "{Villain} reaches for {aspect}, and has to reach twice."}
    - {when: is_asset, text: "{Hero} sees where {aspect} {aspect.is/are} mended, and {villain} sees {hero.them} see it."}
    - {when: is_asset, text: "After this {villain} will never quite trust {aspect} again."}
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
    - {when: is_asset, text: "{Villain} finds a new use for {aspect}."}
    - {when: is_asset, text: "There is less of {hero} in {aspect} every day."}
    - "{Villain}'s hold on {aspect} tightens."
    - Every page that {aspect} spends with {villain} leaves a mark. Here is another.
    - The way back for {aspect} is longer than it was.
    - Meanwhile {villain} still has {aspect}, and has not been idle.
    - There is still time to get {aspect} back. There is less.
    - The colourist has begun to use {villain}'s colours for {aspect}.
    - {when: is_relationship, text: "{Villain} goes on working at {aspect}, and some of it tells."}
    - {when: is_relationship, text: "It is getting harder for {aspect} to stay who {aspect.they} {aspect.was/were}."}
    - {when: is_relationship, text: "A panel of {aspect}, and a wide white gutter between that and any panel of {hero}."}
    - {when: is_motivation, text: "{Villain} bends {aspect} a little further from what it meant."}
    - {when: is_motivation, text: "{Aspect}. The words are the same, and they are starting to sound like {villain}."}
    - {when: is_asset, text: "{Aspect} is a little more {villain}'s than it was."}
  power.ease.captive:
    - Some of the harm done to {aspect} comes undone.
    - "{Hero} cannot get {aspect} back yet, but {villain}'s grip has slipped."
  power.taken:
    - {when: is_asset, text: "It takes {villain} only a moment to cut {hero} off from {aspect}."}
    - {when: is_relationship, text: "It has been too much. {Villain} has {aspect} now."}
    - {when: is_relationship, text: "{Hero} has lost {aspect} to {villain}. It need not be for ever."}
    - {when: is_relationship, text: "What happens to {aspect} next is up to {villain}."}
    - {when: is_motivation, text: "{Aspect} gives way, and {villain} keeps the pieces."}
    - {when: is_motivation, text: "{Aspect} was {hero}'s to live by. Now it is {villain}'s to play with."}
    - {when: is_asset, text: "{Aspect} is {villain}'s now."}
  power.becomes:
    - {when: is_relationship, text: "{Aspect} has been changed for good, and {villain} had the shaping of it."}
    - {when: is_relationship, text: "Whatever {aspect} and {self.first} are to each other now, it is not what they were."}
    - {when: is_relationship, text: "What {villain} did to {aspect} will not come undone."}
    - {when: is_motivation, text: "{Aspect} means what {villain} made it mean."}
    - {when: is_motivation, text: "{Aspect} will never again be what {hero} meant by it."}
    - {when: is_asset, text: "{Aspect} has {villain}'s mark all through it, for good."}
    - {when: is_asset, text: "{Aspect} has been made into something that {hero} did not choose."}
  power.wrecked:
    - {when: is_asset, text: "That is the end of {aspect}. {Villain} stares at the gap."}
    - {when: is_relationship, text: "{Aspect} {aspect.is/are} finished with {villain}, and {aspect.says/say} so."}
  power.redeemed:
    - {when: is_relationship, text: "{Villain} has no hold on {aspect} any more. The artist gives it a whole page."}
    - {when: is_relationship, text: "{Aspect} is free of {villain}, and has been through something."}
    - {when: is_motivation, text: "{Aspect}. The words are {hero}'s again."}
    - {when: is_motivation, text: "{Villain} has had the last use of {aspect}."}
    - {when: is_asset, text: "{Aspect} comes back to {hero}, like feeling after numbness."}
    - {when: is_asset, text: "{Hero} has {aspect} back, and it is not quite the same."}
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
  # Ideas for how an aspect of the hero's comes to suffer more, or less.
  power.strain:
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
    - {when: is_asset, text: "For a whole second {aspect} feels like somebody else's."}
    - {when: is_asset, text: "A camera catches more of {aspect} than anyone was meant to see."}
    - {when: is_asset, text: "{Hero} asks {aspect} for a little more, and gets it, late."}
    - {when: is_asset, text: "{Hero} will have to explain about {aspect}, and there is no explanation."}
    - {when: is_asset, text: "One day {hero} will reach for {aspect} and find nothing. That day has just come nearer."}
  power.mending:
    - {when: is_relationship, text: "{Hero} spends a precious moment on getting word to {aspect}. It is the right word."}
    - {when: is_relationship, text: "Somewhere, {aspect} decides to give {self.first} the benefit of the doubt."}
    - {when: is_motivation, text: "{Hero} does it the slow way, the way that {aspect} demands, and stands straighter."}
    - {when: is_motivation, text: "A stranger says it back to {hero}, unprompted: {aspect}."}
    - {when: is_asset, text: "{Hero} gives {aspect} a moment's care, and it answers like an old dog."}
    - {when: is_asset, text: "It costs an advantage, but {aspect} is out of harm's way for now."}
