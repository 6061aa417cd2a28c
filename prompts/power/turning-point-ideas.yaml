# Ideas for the questions in turning-points.yaml. A row with no `when` suits every kind of fight.
game: power
tables:
  power.think.idea:
    - If I say it out loud, it will be true.
    - Just this one thing. Let me have just this one thing.
    - I am so much better at emergencies.
    - They think I know what I am doing. I must have a talent for that.
    - I could stop. Nobody has ever actually said that I can't.
    - What if {villain} is right, and only rude about it?
    - I want to be asked how I am, and I want it not to matter what I answer.
    - Why is it always {side} or {other_side}? Who drew that line?
    - I have rehearsed losing {aspect}. It has not helped.
    - Don't hope yet. Wait. Not yet.
    - I was happy a minute ago, and I missed it.
    - Somebody else would have managed this better. I wish they would turn up.
    - If this goes well, I shall have to think of something else to be afraid of.
    - I know what I ought to want. That is as far as I have got.
    - {assumes: [old], text: "I have confessed it twice, and both times left out the part that matters."}
    - {assumes: [steam], text: "Everything else in this age has a valve."}
    - {assumes: [future], text: "They could take this feeling out in an afternoon. I keep not making the appointment."}
    - {assumes: [enclosed], text: "All this air has been sighed already."}
    - {assumes: [islands], text: "From the next island, this would look like one small light."}

  power.defeat.idea:
    - "{Hero} has one thing left to try, and sees who would pay for it. It stays untried."
    - It is a very small mistake. The artist has to put a ring round it.
    - "{Hero} says, “Wait,” in lettering almost too small to print. Nothing waits."
    - The panels get narrower and narrower, until there is no room in them for {hero}.
    - "{Hero} is right about what comes next, and late."
    - For one instant {hero} thinks of {strife}. One is enough.
    - "{Hero} goes on for some time after it is over. Nobody likes to say."
    - "{Hero} reaches for the reserve that has always been there, and finds that it went two pages ago."
    - {when: is_duel, text: "{Villain} names, quite gently, the thing that {hero} will not risk. That is the end of it."}
    - {when: is_duel, text: "Every move that {hero} made was in the Plan. {Villain} offers to show {hero.them} where."}
    - {when: is_duel, text: "{Villain} does not even finish it, having somewhere else to be."}
    - {when: is_duel, text: "{Villain} leaves one way open, and {hero} is so glad to see it."}
    - {when: is_crew, text: "{Foe} never had to win, only to take up time. {Hero} sees that when the time is gone."}
    - {when: is_crew, text: "{Hero} has been watching for {villain} all along, and so is beaten by {foe}."}
    - {when: is_crew, text: "{Hero} offers {foe} a way out. The offer takes just long enough."}
    - {when: is_crew, text: "{Foe} has been told exactly where {hero} is weak. It is no credit to anyone."}
    - {when: is_disaster, text: "{Hero} can hold back {foe} in one place. It is happening in three."}
    - {when: is_disaster, text: "There is nobody in {foe} to outwit or appeal to. {Hero} tries both."}
    - {when: is_disaster, text: "It is the people or the place. {Hero} gets the people out, and leaves the rest to {foe}."}
    - {when: is_disaster, text: "For one panel it seems to be over. Then comes the rest of {foe}."}
    - {when: is_quarrel, text: "{Foe} asks one plain question. {Self.first} has no answer that can be said aloud."}
    - {when: is_quarrel, text: "{Foe} stops arguing. {Self.first} had been ready for anything but that."}
    - {when: is_quarrel, text: "{Self.first} finds the perfect retort, and uses it, and would give anything to have it back."}
    - {when: is_quarrel, text: "{Foe} repeats an old promise of {self.first}'s, word for word, without any unkindness."}
  power.spoils.idea:
    - "{Hero} tries the first thing again, the one that failed. This time everything else has been moved."
    - It turns on something that {hero} noticed in the first panel, and kept quiet about.
    - There is no flourish. {Hero} is simply still there when it stops.
    - "{Hero} gives up the point that looked important, and takes the one that was."
    - The artist clears a whole page for it. {Hero} is quite small, in the middle, getting it right.
    - {assumes: [whimsy], text: "{Hero} had a speech for this. What comes out is, “Oh, good.”"}
    - {when: is_duel, text: "{Villain} works out what going on would cost, twice, and calls it a change of plan."}
    - {when: is_duel, text: "{Hero} lets {villain} explain. By the end of the explanation it is done."}
    - {when: is_duel, text: "{Villain} has guarded against everything that {villain.they} would have tried. {Hero} tries something else."}
    - {when: is_crew, text: "{Foe} waits for word from {villain}. None comes, and {hero} lets that sink in."}
    - {when: is_crew, text: "The orders did not cover this. {Hero} suggests, helpfully, what they might have meant."}
    - {when: is_crew, text: "{Hero} leaves {foe} one way out, and it leads away from all that matters."}
    - {when: is_disaster, text: "{Hero} stops trying to halt {foe}, and finds somewhere harmless for it all to go."}
    - {when: is_disaster, text: "One bystander starts to help, and then twenty. {Hero} only has to say where."}
    - {when: is_disaster, text: "{Hero} gets to the root of {foe}, and undoes what {villain} did there."}
    - {when: is_quarrel, text: "{Self.first} stops defending, and says the true thing. {Foe} had only been waiting for that."}
    - {when: is_quarrel, text: "“Who told you so?” asks {self.first}. {Foe} starts to answer, and the balloon trails off."}
    - {when: is_quarrel, text: "Both say the same unforgivable thing at once. It is {foe} who laughs first."}
  # The aspect is the villain's, and she may not be there.
  power.hurt.idea:
    - "{Hero} has learned something about {aspect} today, and tells exactly the right person."
    - It will not show until {villain} next depends on {aspect}. {Hero} has taken some care over that.
    - "{Hero} asks one question about {aspect} that nobody had thought to ask, and leaves it to spread."
    - "{Villain} will have to watch over {aspect} from now on, and cannot spare the time."
    - {when: is_plan, text: "{Hero} changes one detail of the Plan. Everything after it is now beautifully wrong."}
    - {when: is_plan, text: "The Plan needs everyone to be looking the other way. {Hero} points."}
    - {when: is_plan, text: "Two parts of the Plan had to happen together. {Hero} makes one of them early."}
    - {when: is_plan, text: "{Hero} finds the person on whom the next stage depends, and warns them."}
    - {when: is_plan, text: "There was a spare for everything in the Plan. {Hero} goes after the spares."}
    - {when: is_plan, assumes: [old], text: "{Hero} finds an older charter, and has it read out in the market."}
    - {when: is_plan, assumes: [steam], text: "The Plan runs to a timetable. {Hero} has one clock put forward."}
    - {when: is_plan, assumes: [future, computers], text: "{Hero} gives the Plan's forecasts one true fact that they were built to ignore."}
    - {when: is_plan, assumes: [enclosed], text: "The Plan needs a certain door to stay shut. {Hero} has it taken off."}
    - {when: is_plan, assumes: [islands, water], text: "{Hero} has a word with the ferry families. Nothing of {villain}'s will cross on time again."}
    - {when: is_asset, text: "{Hero} finds out what it takes to keep {aspect} going, and cuts off the supply."}
    - {when: is_asset, text: "{Hero} shows {city} the trick of {aspect}. It will never frighten anyone in quite the same way."}
    - {when: is_asset, text: "There was a flaw in {aspect} already. {Hero} only encourages it."}
    - {when: is_relationship, text: "{Hero} lets {aspect} see what the Plan says about afterwards."}
    - {when: is_relationship, text: "{Hero} thanks {aspect}, warmly, where {villain} is sure to hear of it."}
    - {when: is_relationship, text: "{Hero} does {aspect} a kindness that {villain} never thought of."}
  power.wreck.idea:
    - "{Hero} makes {villain} choose between {aspect} and the Plan. It takes no time at all."
    - "{Villain} asks too much of {aspect} once more. {Hero} has only to keep out of the way."
    - {when: is_asset, text: "{Hero} turns {aspect} back on the source. The sound effect runs across both pages."}
    - {when: is_asset, text: "It all hung on one secret. {Hero} tells everybody, and that is the end of {aspect}."}
    - {when: is_asset, text: "{Hero} takes {aspect} apart, patiently, and sends each piece in a different direction."}
    - {when: is_relationship, text: "{Hero} offers {aspect} somewhere else to go. Nobody ever had."}
    - {when: is_relationship, text: "{Hero} lays the proof before {aspect}, and says nothing. Next time {villain} calls, nobody comes."}
    - {when: is_relationship, text: "{Hero} hands {aspect} over to justice. {Villain} denies all acquaintance."}
  power.reach.idea:
    - For one panel there is no gutter between {hero} and {aspect}. Then it is ruled in again, not quite so straight.
    - "{Hero} finds the part of {aspect} that {villain} has not thought worth taking, and keeps that safe."
    - "{Hero} cannot undo it, but can spoil a week of {villain}'s work on {aspect}."
    - Even with {aspect} {condition}, there is a gap. {Hero} gets one good memory through it.
    - {when: is_relationship, text: "{Self.first} gets half of an old joke through to {aspect}. After a long time, the other half comes back."}
    - {when: is_motivation, text: "{Hero} acts on {aspect} without believing it, just once. It still works."}
    - {when: is_asset, text: "{Hero} calls on {aspect}, expecting nothing. A long way off, something stirs."}
  power.rescue.idea:
    - "{Villain}'s hold on {aspect} depended on {hero} giving up at some point. It was the only flaw."
    - "{Hero} undoes it in the order in which it was done, and does not hurry the last step."
    - The colour comes back into {aspect} from the edges. The letterer keeps out of it.
    - {when: is_relationship, text: "{Self.first} says, “I am late.” {Aspect} says, “You are,” and that is the last of {villain}'s hold."}
    - {when: is_relationship, text: "{Aspect} has been working at it from the other side all along. They meet in the middle."}
    - {when: is_motivation, text: "Somebody needs it to be true. {Hero} says {aspect}, for their sake, and finds that it is."}
    - {when: is_motivation, text: "{Villain} proved that {aspect} could fail. {Hero} agrees, and takes it up again anyway."}
    - {when: is_asset, text: "{Hero} stops trying to seize {aspect}, and asks. {Villain} had never thought of asking."}
    - {when: is_asset, text: "There is one thing about {aspect} that only {hero} knows. It turns out to be the catch."}

  # These may come in a fight or out of one.
  power.capture.idea:
    - "{Hero} has guarded {aspect} on every side but one. {Villain} has been waiting on that side since the first issue."
    - It happens between two panels. The reader turns back to look for it, and so does {hero}.
    - "{Villain} arranges two emergencies. {Hero} chooses correctly, and it costs {aspect}."
    - {when: is_relationship, text: "{Villain} tells {aspect} nothing but the truth, carefully chosen. {Self.first} is a minute too late to add the rest."}
    - {when: is_relationship, text: "The message seems to be from {self.first}, and asks for help. Of course {aspect} goes."}
    - {when: is_relationship, text: "{Villain} offers to spare {self.first}, at a price. {Aspect} does not haggle."}
    - {when: is_motivation, text: "{Villain} sets out everyone who has been hurt by {aspect}. {Hero} looks for a mistake in the list, and there is none."}
    - {when: is_motivation, text: "{Villain} does something dreadful in the name of {aspect}, and it fits."}
    - {when: is_motivation, text: "{Hero} goes to say {aspect}, as always. The balloon comes out empty."}
    - {when: is_asset, text: "{Hero} turns to {aspect}, and finds that {villain} has got there first."}
    - {when: is_asset, text: "{Villain} has been taking {aspect} a little at a time. Today there is only the last bit to collect."}
    - {when: is_asset, text: "It is {aspect} or a stranger's life. {Villain} does not even wait for the answer."}
  power.doom.idea:
    - "{Hero} works it through three ways, and is not in the last line of any of them."
    - There is a way to stop the Plan, and it has to be done from inside. Nobody has drawn a way out.
    - Somebody mentions next year. {Hero} finds that {hero.they} {hero.has/have} already stopped expecting it.
    - "{Villain} has left one gap, being sure that nobody would pay so much to use it. {Hero} looks at it for a long time."
  power.death.taken.idea:
    - "{Hero} holds on until the last stranger is clear. The stranger looks back, and will be asked about it for life."
    - It is halfway down a left-hand page, in the middle of a sentence. Nobody is ready.
    - Only {villain} sees it. There had been a remark prepared, and it goes unsaid.
    - All {city} is watching, and waits for the trick. It waits until dark.
  power.death.redeemed.idea:
    - "{Hero} spends it on one more minute for everybody else. It turns out to be enough."
    - "{Villain} had planned to take it. {Hero} gives it away first, to somebody who never learns the price."
    - "{Hero} sees everyone out, makes sure of the door, and goes back to finish. The last balloon says, “There.”"
    - "{Hero} picks the place, and it has a view of {city}. All of it is still there."
  power.death.transformed.idea:
    - It happens on the day set down in the Plan, and saves nobody. {Villain} has the announcement ready.
    - "{Hero} has last words, and good ones. {Villain} gives out different ones."
    - "{Hero} gives everything to stop it, and that was the part that the Plan had been lacking."
    - The panels go on at the same size, in the same order. {Hero} is just not in them.
  power.rebirth.redeemed.idea:
    - Somebody went on keeping a place for {hero}, against all advice. One day it is taken. {Hero} is slower now, and notices more.
    - "{Hero} comes back by the long way, one remembered name at a time. A few had to be left behind."
    - A blank page, then a pencil line, then ink. {Hero} is drawn more simply now, and is not afraid of the same things.
    - "{Hero} was offered rest, and asked who would see to things. It is hard, since then, to care about being thanked."
  power.rebirth.transformed.idea:
    - "{Villain} puts {hero} back together from notes. It is very close. The notes did not mention mercy."
    - "{Hero} remembers everything, as one remembers a book. {Villain} asks how it feels, and {hero.they} {hero.waits/wait} to be told."
    - It is a loan. {Hero} can feel {villain} at the other end of it, deciding each day not to call it in.
    - "{Hero} comes back to cheering, and is the only one to notice whose colours the inker has used."
  power.last.dead.idea:
    - Something small goes wrong in {city}, and everybody waits. Then one of them says, “Well,” and goes to see to it.
    - Two people who never liked each other meet to sort out what {hero} left. They are still talking when the light goes.
    - Some children are playing at being {hero}. They have the story wrong, and the important part right.
    - Somebody finds {self.first}'s list of things to do afterwards, and starts at the top.

  power.play.sequel.idea:
    - The first page is {place}, at peace, with one thing left over from last time. {Self.first} sees it, and thinks at once of {aspect}.
    - Everyone had agreed to consider it closed. A stranger comes to {place} who was not told, asking about {aspect}.
    - "{Self.first} has been putting it off for the sake of {aspect}. Today it is waiting at {place}."
    - The same picture as last time, from the other side. From here it is plain how near it came to {aspect}.
  power.play.again.idea:
    - "{Self.first} has grown careful about {aspect}, and it is beginning to look like distance."
    - There is a way of not mentioning last time. When it comes to {aspect}, {self.first} has it down to an art.
    - The artist draws {aspect} just as before, but for one line. Old readers will know where it came from.
    - Somebody at {place} has heard the story of {aspect}, and tells it to {self.first}, with improvements.
    - "{Self.first} made a promise about {aspect} when it was all over. About half of it has been kept."
    - For a whole page, all is as it used to be with {aspect}. {Self.first} does not trust it.
  power.play.feared.idea:
    - "{Self.first} has always known how it would go: {fear}. Knowing turns out to be no help."
    - "It takes three small delays, each of them reasonable. Then {fear}."
    - "All is going so well at {place} that {self.first} stops watching for it. That is when {fear}."
    - "Nobody means any harm, and still {fear}. {Self.first} would have liked someone to blame."
    - "{Self.first} takes every precaution, and it is because of the precautions that {fear}."
    - "The reader sees it coming a full page before {self.first} does: {fear}."
  power.price.feared.idea:
    - "It would take one moment to prevent, and {hero} needs that moment. So {fear}."
    - "An inset panel, with no sound in it: {fear}. The fight goes on round the edges."
    - "{Hero} had sworn that it would never be {hero.their} own doing. Now {fear}, and it is."
    - "The way to stay in is plain, and so is what follows: {fear}. {power.resolve}"
    - "{Hero} thinks that there may be time for both. There is not, and {fear}."
    - "The caption puts it without comment: {fear}. {power.resolve}"

  # The heavy rows take over once the others have been shown.
  power.play.captive.idea:
    - "{Self.first} gets through a whole hour at {place} without thinking of {aspect}, and is ashamed."
    - Somebody asks after {aspect}, meaning nothing by it. {Self.first} says, “Much the same.”
    - "{Self.first} has a scheme for winning back {aspect}. It is the fourth, and it is the first one again."
    - The artist leaves room for {aspect} in every panel at {place}, out of habit.
    - With {aspect} {condition}, {self.first} takes a risk that would once have been unthinkable. Nobody objects.
    - "{Self.first} is being very efficient. People at {place} have started to lower their voices."
    - {text: "{power.thought}", weight: 20}
  power.play.since.idea:
    - Word has got about. Somebody is waiting at {place} who would like the same done for them.
    - It has held, so far. {Self.first} keeps testing it, which is not good for it.
    - Now that there is something to lose, {self.first} is careful with {aspect} in a new and tiring way.
    - Somebody was worse off for it, and has come to {place} to say so.
    - {text: "{power.thought}", weight: 20}
  power.scheme.won.since.idea:
    - "{Villain} has studied that setback until it became a method. It is how {villain.they} {villain.gets/get} {need}."
    - Everyone is still guarding against last time. {Villain} goes round the other way, to {need}.
    - "{Villain} could have had {need} quietly. After last time, it has to be seen."
    - {text: "{power.scheme.won.idea}", weight: 20}
  power.scheme.lost.since.idea:
    - Once was an accident. {Villain} starts a list of who knew about both.
    - Somebody has heard that {villain} was refused before, and tries it. That is how {need} stayed out of reach.
    - "{Villain} takes such care not to repeat the old mistake that there is room for a new one."
    - {text: "{power.scheme.lost.idea}", weight: 20}
  power.after.won.since.idea:
    - Without that, today would have gone the other way. {Hero} goes back to say so.
    - One was luck. Two begins to look like a way of doing things.
    - "{Hero} sets the two side by side, and sees the shape of a third."
    - {text: "{power.after.won.idea}", weight: 20}
  power.after.lost.since.idea:
    - "{Hero} goes to make sure that it is still true. It is, and that will do for today."
    - It seemed a small thing at the time. It is now most of what {hero} has.
    - "{Villain} has overlooked it so far. {Hero} takes care not to look in that direction."
    - {text: "{power.after.lost.idea}", weight: 20}
