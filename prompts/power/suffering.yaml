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
    - {when: is_asset, text: "That brings {aspect} into the story, where things can get broken."}
  power.raise.hero:
    - "The old worry for {aspect} is back, in larger lettering: {fear}."
    - {when: is_asset, text: "Whatever happens next, {aspect} will be paying for it."}
    - {when: is_asset, text: "There was a margin of safety in {aspect}. That was it, going by."}
    - The bill for this goes to {aspect}.
    - For {aspect}, the last page now counts as the good old days.
    - The colourist has started using a colder ink for {aspect}.
    - The story leans its weight on {aspect}.
    - That is one step nearer the edge for {aspect}.
    - The harm has to land somewhere. It lands on {aspect}.
    - {when: is_relationship, text: "It is {hero}'s story, but this page is charged to {aspect}."}
    - {when: is_relationship, text: "Some of this reaches {aspect}. It was always going to."}
    - {when: is_relationship, text: "For {aspect}, the price of knowing {hero} has just gone up."}
    - {when: is_relationship, text: "What lies between {self.first} and {aspect} has more to carry now."}
    - {when: is_relationship, text: "A narrow panel for {aspect}, with the borders closing in."}
    - {when: is_relationship, text: "The reader is afraid for {aspect} now, and is right."}
    - {when: is_motivation, text: "{Aspect}. It has just become harder to live by."}
    - {when: is_motivation, text: "The letterer sets {aspect} a size smaller than last time."}
    - {when: is_motivation, text: "The case against {aspect} gains a page."}
    - {when: is_motivation, text: "{Aspect} was easy to say. This is what it costs."}
    - {when: is_motivation, text: "{Aspect}, says the caption. The picture is not so sure."}
    - {when: is_asset, text: "The strain falls on {aspect}, and leaves a mark."}
    - {when: is_asset, text: "There is only so much that {aspect} can stand."}
    - {when: is_asset, text: "{Hero}'s hold on {aspect} is not what it was a page ago."}
    - {when: is_asset, text: "The artist draws {aspect} with a line that has begun to shake."}
    - {when: is_asset, text: "{Aspect} could be lost. That used to be a remote sort of fact."}
  power.ease.hero:
    - Some of the weight comes off {aspect}.
    - For once, a page leaves {aspect} better off.
    - {when: is_relationship, text: "Things are a little easier for {aspect}. It is not everything, but it shows."}
    - {when: is_relationship, text: "What lies between {self.first} and {aspect} has less to carry now."}
    - {when: is_motivation, text: "{Aspect}. It will bear a little more weight than it did."}
    - {when: is_motivation, text: "The letterer goes over {aspect} again, in fresh ink."}
    - {when: is_asset, text: "That puts {aspect} a step further from harm, for now."}
    - {when: is_asset, text: "Some of the damage to {aspect} turns out not to be for ever."}
  power.prime.gm:
    - {when: is_plan, text: "Just outside the panel, something is nearly ready."}
    - {when: is_asset, text: "The reader gets a first good look at {aspect}."}
    - {when: is_asset, text: "{Villain} has something to fall back on: {aspect}."}
    - {when: is_asset, text: "Here is something that {villain} is counting on: {aspect}."}
    - {when: is_relationship, text: "At the edge of the panel, waiting to be needed: {aspect}."}
    - {when: is_relationship, text: "{Villain} has brought {aspect} into it."}
    - {when: is_relationship, text: "Enter {aspect}, on {villain}'s side of the page."}
  power.raise.gm:
    - {when: is_plan, text: "A part of the Plan that cannot be replaced is used up."}
    - {when: is_plan, text: "The Plan falls behind, and there was no slack in it."}
    - {when: is_asset, text: "{Villain} draws on {aspect} more deeply than is wise."}
    - {when: is_asset, text: "Something goes out of {aspect} that will not come back cheaply."}
    - {when: is_asset, text: "{Villain} stakes {aspect} on the next few seconds."}
    - {when: [is_asset, is_duel], text: "For an instant {hero} sees how much {villain} needs {aspect}."}
    - {when: is_asset, text: "There will be questions about {aspect} after this."}
    - {when: is_asset, text: "{Villain} will have that much less of {aspect} for the end."}
    - {when: is_asset, text: "The strain on {aspect} is starting to show in the inking."}
    - {when: is_asset, text: "There is a safe limit to {aspect}. {Villain} goes past it."}
    - {when: is_asset, text: "A flaw shows in {aspect} that is news to {villain}."}
    - {when: is_asset, text: "{Villain} borrows against {aspect}, at a shocking rate."}
    - {when: is_asset, text: "There is no keeping {aspect} in reserve after this."}
    - {when: is_asset, text: "The Plan did not allow for this much wear on {aspect}."}
    - {when: is_asset, text: "{Villain} calls on {aspect}, and it takes two tries."}
    - {when: is_asset, text: "The artist lets the reader see the weak place in {aspect}."}
    - {when: is_asset, text: "After this {villain} will never quite trust {aspect} again."}
    - {when: is_asset, text: "It is a costly use of {aspect}, and {villain} knows it."}
    - {when: is_relationship, text: "{Villain} buys a moment, and the cost falls on {aspect}."}
    - {when: is_relationship, text: "The reader learns just how far {villain} would go in spending {aspect}."}
    - {when: is_relationship, text: "The gutter between {villain} and {aspect} is wider than it was."}
    - {when: is_relationship, text: "Somebody has to take the risk. {Villain} lets it be {aspect}."}
    - {when: is_relationship, text: "It is the Plan or {aspect}, and {villain} chooses the Plan."}
    - {when: is_relationship, text: "Read closely, the Plan says very little about {aspect} afterwards."}
    - {when: is_relationship, text: "{Villain} calls on {aspect} once too often."}
  power.ease.gm:
    - {when: is_plan, text: "{Villain} had a second way of doing that all along."}
    - {when: is_asset, text: "{Villain} takes the time to put {aspect} in order."}
    - {when: is_asset, text: "Between two panels, some of the harm to {aspect} is made good."}
    - {when: is_asset, text: "{Villain} puts {aspect} by for later."}
    - {when: is_relationship, text: "{Villain} asks less of {aspect}, for a while."}
    - {when: is_relationship, text: "{Villain} makes some amends to {aspect}."}
    - {when: is_relationship, text: "A better place is found for {aspect} in the Plan."}
  power.raise.captive:
    - Another page goes by with {aspect} {condition}. It leaves a mark.
    - With {aspect} {condition}, the Plan can take its next step.
    - The reader is getting used to finding {aspect} {condition}. That is the danger.
    - "So far: {aspect}, {condition}. There is worse to come."
    - "The caption has not changed: {aspect}, {condition}. The ink is darker."
    - Time is on the wrong side, with {aspect} {condition}.
    - "It begins to look permanent: {aspect}, {condition}."
    - The longer the story leaves {aspect} {condition}, the less can be undone.
    - {when: is_asset, text: "{Villain} finds a new use for {aspect}."}
    - {when: not is_motivation, text: "{Villain}'s hold on {aspect} tightens."}
    - The way back for {aspect} is longer than it was.
    - {when: not is_motivation, text: "There is less time than there was to get {aspect} back."}
    - The colourist has begun to use {villain}'s colours for {aspect}.
    - {when: is_relationship, text: "The gutter between {aspect} and {hero} is wider on every page."}
    - {when: is_motivation, text: "{Villain} bends {aspect} a little further from what it meant."}
    - {when: is_motivation, text: "{Aspect}. The words are the same, and they are starting to sound like {villain}."}
  power.ease.captive:
    - Some of the harm done to {aspect} comes undone.
    - {when: not is_motivation, text: "{Hero} cannot get {aspect} back yet, but {villain}'s grip has slipped."}
    - Even with {aspect} {condition}, something gets through.
  power.taken:
    - {when: is_asset, text: "It takes {villain} only a moment to cut {hero} off from {aspect}."}
    - {when: is_relationship, text: "It has been too much. {Villain} has {aspect} now."}
    - {when: is_relationship, text: "{Hero} has lost {aspect} to {villain}. It need not be for ever."}
    - {when: is_relationship, text: "What happens to {aspect} next is up to {villain}."}
    - {when: is_motivation, text: "{Villain} has made it impossible for {hero} to live by {aspect}."}
    - {when: is_motivation, text: "{Hero} goes against {aspect}, just as {villain} intended."}
    - {when: is_asset, text: "{Villain} has {aspect} now, and the Plan has a use in mind."}
  power.becomes:
    - {when: is_relationship, text: "{Aspect} has been changed for good, and {villain} had the shaping of it."}
    - {when: is_relationship, text: "Whatever {aspect} and {self.first} are to each other now, it is not what they were."}
    - {when: is_relationship, text: "What {villain} did to {aspect} will not come undone."}
    - {when: is_motivation, text: "{Aspect} means what {villain} made it mean."}
    - {when: is_motivation, text: "{Aspect} will never again be what {hero} meant by it."}
    - {when: is_asset, text: "{Villain}'s mark runs all through {aspect}, for good."}
    - {when: is_asset, text: "{Villain} has made {aspect} into something that {hero} did not choose."}
  power.wrecked:
    - {when: is_asset, text: "That is the end of {aspect}. {Villain} will have to manage without."}
    - {when: is_relationship, text: "{Villain} will get no more help from {aspect}."}
  power.redeemed:
    - {when: is_relationship, text: "{Villain} has no hold on {aspect} any more. The artist gives it a whole page."}
    - {when: is_relationship, text: "{Aspect} is free of {villain}. It was a long way back."}
    - {when: is_motivation, text: "{Aspect}. The words are {hero}'s again."}
    - {when: is_motivation, text: "{Hero} can say {aspect} again, and mean it."}
    - {when: is_asset, text: "The colourist gives {aspect} back to {hero}, one colour at a time."}
    - {when: is_asset, text: "{Hero} has {aspect} back, though not unchanged."}
  power.redeem.became.idea:
    - {when: is_relationship, text: "Nothing between {self.first} and {aspect} is taken for granted now."}
    - {when: is_relationship, text: "{Aspect} has come through the worst that {villain} could do."}
    - {when: is_relationship, text: "{Aspect} knows things about {villain} that nobody else does."}
    - {when: is_relationship, text: "{Aspect} and {self.first} are starting again, on new terms."}
    - {when: is_motivation, text: "{Aspect} is a choice now, and has to be made afresh each time."}
    - {when: is_motivation, text: "{Aspect} has been lost once, and is held the harder for it."}
    - {when: is_motivation, text: "{Aspect} is no longer {hero}'s to carry alone."}
    - {when: is_motivation, text: "{Hero} says {aspect} more quietly these days, knowing what it costs."}
    - {when: is_asset, text: "There is less of {aspect} now, and what is left is {hero}'s own."}
    - {when: is_asset, text: "A seam runs through {aspect}, and that is the strongest part."}
    - {when: is_asset, text: "{Hero} knows now what it is to be without {aspect}."}
    - {when: is_asset, text: "Nobody will ever take {aspect} in the same way again."}
  # Ideas for how an aspect of the hero's comes to suffer more, or less.
  power.strain:
    - {when: [is_relationship, not person, not is_quarrel], text: "Across town a phone rings out for the third time. {Aspect} puts it down.", assumes: [phones]}
    - {when: [is_relationship, not person, not is_quarrel], text: "{Aspect} has come looking for {self.first}, and is much too near."}
    - {when: [is_relationship, not person, not is_quarrel], text: "{Aspect} is watching this on a shop-window television, and has gone very still.", assumes: [modern, broadcasts]}
    - {when: is_relationship, text: "A stranger has been asking {aspect} for directions, twice now, on different days."}
    - {when: [is_relationship, not person, not is_quarrel], text: "This was the hour that {self.first} had promised to {aspect}."}
    - {when: is_relationship, text: "{Aspect} tells a lie for {self.first}, and hates how easily it comes."}
    - {when: is_relationship, text: "A window breaks at {aspect}'s place. Nothing is taken."}
    - {when: is_relationship, text: "{Aspect} starts to ask something. The rest of the balloon is left empty."}
    - {when: is_relationship, text: "{Self.first} says “later” to {aspect} again. It has stopped being a time."}
    - {when: is_relationship, text: "{Aspect} has been keeping count of the excuses. One has now been used twice."}
    - {when: is_relationship, text: "There is good news that {aspect} has not bothered to tell {self.first}."}
    - {when: is_motivation, text: "{Aspect}, thinks {hero}, and for the first time it has a question mark."}
    - {when: is_motivation, text: "{Hero} cuts a corner that {aspect} does not allow. It works, which is worse."}
    - {when: is_motivation, text: "Somebody who trusted in {aspect} is watching, and sees what it is worth today."}
    - {when: is_motivation, text: "There is no way to do this and keep to {aspect}. {Hero} does it."}
    - {when: is_motivation, text: "{Aspect}. It used to be a reason. Just now it is only a noise."}
    - {when: is_motivation, text: "Tomorrow's paper will print {aspect} over a picture of the damage.", assumes: [newspapers]}
    - {when: is_asset, text: "{Hero} leans on {aspect} harder than ever before, and feels something give."}
    - {when: is_asset, text: "There is a crack in {aspect} now. It is fine as a hair, and it goes all the way through."}
    - {when: is_asset, text: "{Villain} has noticed {aspect}, and is looking at {aspect.them} as a buyer might."}
    - {when: is_asset, text: "For a whole second {aspect} feels like somebody else's."}
    - {when: is_asset, text: "A camera catches more of {aspect} than anyone was meant to see.", assumes: [newspapers]}
    - {when: is_asset, text: "{Hero} asks {aspect} for a little more, and gets it, late."}
    - {when: is_asset, text: "{Hero} will have to explain about {aspect}, and there is no explanation."}
    - {when: is_asset, text: "One day {hero} will reach for {aspect} and find nothing. That day has just come nearer."}
    - {when: [is_relationship, not person, not is_quarrel], text: "Somebody runs to tell {aspect}, and gets it slightly worse than it is."}
    - {when: [is_relationship, not person, not is_quarrel], text: "{Aspect} hears the alarm bell, and counts the strokes that say which quarter.", assumes: [old, steam]}
    - {when: [is_relationship, not person, not is_quarrel], text: "A telegram is on its way to {aspect}. It has been cut to six words, and the wrong six.", assumes: [steam, engines]}
    - {when: [is_relationship, not person, not is_quarrel], text: "{Aspect} is shown {self.first}'s pulse, live, and cannot find how to turn it off.", assumes: [future, computers]}
    - {when: [is_relationship, not person, not is_quarrel], text: "The sound goes through every wall in {city}. {Aspect} knows whose it is.", assumes: [enclosed]}
    - {when: [is_relationship, not person, not is_quarrel], text: "The last boat comes in, and {aspect} watches everybody get off it.", assumes: [islands, water]}
    - {when: is_motivation, text: "A child is playing at being {hero}, and has left {aspect} out."}
    - {when: is_motivation, text: "The preacher takes {aspect} for a text, and {hero} for the warning.", assumes: [old, steam]}
    - {when: is_motivation, text: "Somebody has counted how often {hero} really keeps to {aspect}. The figure floats overhead.", assumes: [future, computers]}
    - {when: is_asset, text: "An old woman sees what {aspect} has come to, and makes a sign against it.", assumes: [old]}
    - {when: is_asset, text: "A professor writes to the papers, proving that {aspect} cannot last.", assumes: [steam, newspapers]}
    - {when: is_asset, text: "Something scans {aspect}, thanks {hero}, and sends the result elsewhere.", assumes: [future, computers]}
  power.mending:
    - {when: is_relationship, text: "{Hero} spends a precious moment on getting word to {aspect}. It is the right word."}
    - {when: is_relationship, text: "Somewhere, {aspect} decides to give {self.first} the benefit of the doubt."}
    - {when: is_motivation, text: "{Hero} does it the slow way, the way that {aspect} demands, and stands straighter."}
    - {when: is_motivation, text: "A stranger says it back to {hero}, unprompted: {aspect}."}
    - {when: is_asset, text: "{Hero} gives {aspect} a moment's care, long overdue."}
    - {when: is_asset, text: "It costs an advantage, but {aspect} is out of harm's way for now."}
