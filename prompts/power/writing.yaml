# The questions that ask for the player's words, and ideas for answering them.
game: power
words:
  power.play.prime:
    - This scene brings {aspect} to the front. What does the reader see, and why do you care so much?
    - Open at {place}. What is happening there that shows a new reader what you have in {aspect}?
    - Something small goes wrong at {place}. What is it, and how does it bring {aspect} into the story?
    - "Your sheet says of {aspect}: {described}. What happens at {place} that shows it?"
    - "A caption says of {aspect}: {described}. What does the reader see at {place}?"
    - "You summed up {aspect} like this: {described}. What happens at {place} that the summary leaves out?"
    - {when: not is_relationship, text: "You are at {place} with {person}. What are you doing, and how does it come round to {aspect}?"}
    - {when: is_relationship, text: "What brings you to {place}, and what does it show of how things stand with {aspect}?"}
    - {when: is_motivation, text: "Somebody at {place} wants something of you. What is it, and how do you answer by {aspect}?"}
    - {when: is_asset, text: "What needs doing at {place}, and how does it give the reader a good look at {aspect}?"}
    - "Earlier you wrote: “{aspect.quote}” Now the story turns to {aspect}. What happens at {place}?"
  power.play.raise:
    - This scene leaves {aspect} worse off. What are you doing when it starts to go wrong?
    - What have you come to {place} to do, and how will {aspect} pay for it?
    - What are you doing at {place} when trouble comes for {aspect}?
    - You are busy at {place}. With what, and what do you notice about {aspect} and let pass?
    - Bad news reaches you at {place}. What is it, and what does it mean for {aspect}?
    - You are wanted at {place}, and somewhere else too. For what, and how does the choice hurt {aspect}?
    - You are at {place} with {person}. What passes between you that makes things worse for {aspect}?
    - {when: not is_relationship, text: "At {place}, {person} needs something of you. What is it, and what will it cost {aspect}?"}
    - {when: is_relationship, text: "What does {aspect} need from you today, and what gets in the way at {place}?"}
    - {when: is_relationship, text: "What is hardest between you and {aspect}, and what happens at {place} to make it harder?"}
    - {when: is_motivation, text: "At {place} there is an easy way, if you forget {aspect}. What is it, and how close do you come?"}
    - {when: is_asset, text: "What is needed at {place}, and why is it too much to ask of {aspect}?"}
    - "Earlier you wrote: “{aspect.quote}” That was then. What goes wrong for {aspect} now, at {place}?"
    - {when: thread_worsens, text: "Still unfinished: “{thread}”. How does it catch up with you at {place}, and how is that bad for {aspect}?"}
  power.play.ease:
    - This scene mends something for {aspect}. What are you doing, and what do you give up to do it?
    - You have made time for {aspect}. How do you spend it at {place}, and what goes undone meanwhile?
    - A quiet hour at {place}. What are you doing, and what small thing do you get right about {aspect}?
    - You have come to {place} to put something right for {aspect}. What is it, and how do you begin?
    - What happens at {place} to remind you of the best of {aspect}?
    - You are at {place} with {person}. What do you admit, for the sake of {aspect}?
    - {when: not is_relationship, text: "At {place}, {person} can help with {aspect}. How, and what makes it hard to ask?"}
    - "{Aspect} suffers when {fear}. What do you do about that, at {place}?"
    - {when: is_relationship, text: "What do you do for {aspect} at {place}, and how is it taken?"}
    - "Some pages back you wrote: “{aspect.quote}” On this page, what goes right for {aspect} at {place}?"
    - "You once wrote: “{aspect.quote}” With that behind you, how do you do right by {aspect} at {place}?"
    - {when: thread_ripe, text: "For the sake of {aspect}, you could settle this at {place}: “{thread}”. What do you try?"}
  power.play.feature:
    - What are you in the middle of, and why is your thought balloon full of {aspect}?
    - What brings you to {place}, and what does it have to do with {aspect}?
    - The artist opens on one detail at {place}. What is it, and what does it tell us about {aspect}?
    - You are at {place} with {person}. What are you doing, and what nearly comes out about {aspect}?
    - {when: not is_relationship, text: "At {place}, {person} takes an interest in {aspect}. Why, and what do you do about it?"}
    - A lull, at {place}. How do you fill it, and what do you see differently about {aspect}?
    - There is a choice to be made at {place}. What is it, and how does it touch {aspect}?
    - "Earlier you wrote: “{aspect.quote}” What happens at {place} to show how things stand with {aspect} now?"
    - "A footnote sends the reader back to this: “{aspect.quote}” What is happening at {place}, to do with {aspect}?"
    - {when: thread_presses, text: "At {place}, your mind is on {aspect}. Then this interrupts: “{thread}”. How, and which gets your attention?"}
  power.stakes:
    - If you win this scene, what happens?
    - How do you want this to end?
    - Name your stakes. What happens if it goes your way?
    - What is the best that could come of this?
    - Say it as it would happen. How does this end well?
    - If the cards are kind, what does the last panel show?
    - What are you hoping for here?
    - What would count as winning this scene?
  # Follows the GM's stakes, to lean them on the other side of the Struggle.
  power.lean:
    - That is an inch gained for {other_side}.
    - It makes {other_side} look like the easier way.
    - It is hard, afterwards, to make the case for {side}.
    - "Put that one down to {other_side}."
    - So much for {side}.
    - There was always going to be a bill from {other_side}.
    - Somewhere a scale tips towards {other_side}.
    - "{Side} will have to wait."
    - A reader might begin to wonder about {side}.
    - It is one more thing given up to {other_side}.
    - The case for {other_side} makes itself.
    - It was not supposed to be this hard to choose {side}.
    - The price of {side} goes up.
    - There is something to be said for {other_side}, unfortunately.
    - No caption mentions {side}. None needs to.
    - That leaves a door open for {other_side}.
  power.close.won:
    - It went your way. What is the last panel?
    - You got what you wanted. What does it feel like?
    - Finish the scene. Whose is the last panel?
    - This one goes to {side}. What do you let yourself hope?
    - What do you carry away from this?
    - How does the scene close, and what does only the reader see?
    - What will you remember of this when things are worse?
    - It went your way. What is different at {place} when the scene ends?
    - {when: person, text: "It went your way. How do you and {person} leave things?"}
    - "It went your way. Of {aspect} you once wrote: “{aspect.quote}” What does the last panel show has changed?"
    - {when: thread_worsens, text: "You got what you wanted, and it has stirred up something else: “{thread}”. What has just become harder?"}
    - {when: thread_presses, text: "It went your way, which leaves room for this: “{thread}”. What step do you take?"}
    - {when: thread_ripe, text: "While your luck holds, there is this: “{thread}”. Does the last panel settle it, or do you let it run?"}
  power.close.lost:
    - It went against you. What is the last panel?
    - What do you do, and what do you wish you had done?
    - This one goes to {other_side}. What do you tell yourself?
    - Where do you go afterwards?
    - What do you do when nobody is looking?
    - Finish the scene. What is left unsettled?
    - It went against you. What is the last that we see of {place}?
    - {when: person, text: "It went against you. What passes between you and {person} before the scene ends?"}
    - "It went against you. Of {aspect} you once wrote: “{aspect.quote}” How does that look now, in the last panel?"
    - {when: thread_worsens, text: "It went against you, and the damage spreads as far as this: “{thread}”. How?"}
    - {when: thread_presses, text: "You lost here, and this will not wait either: “{thread}”. What do you do about it, too hastily?"}
    - {when: thread_ripe, text: "You lost, but you might still finish this: “{thread}”. Do you, and on what terms?"}
  power.opposition:
    - You speak for whoever stands in the way. If {villain} loses, what happens?
    - What would it look like if this went wrong for {villain}?
    - Name the opposition's stakes. How might {villain} be crossed?
    - If the deck keeps {villain} from {need}, what happens instead?
    - What could come between {villain} and {need}?
    - Somebody here might say no. What happens if they do?
    - How could this end badly for the villain?
  power.scheme.won:
    - "{Villain} gets {need}. Show us how it is done."
    - How does {villain} come by {need}, and who pays for it?
    - Show {villain} getting {need}. What is the first use made of that?
    - "Now {villain} has {need}. Could anyone have prevented it?"
    - In getting {need}, what does {villain} let the reader glimpse?
    - {when: not is_held, text: "{Villain} has {need}. What in the last panel makes the reader fear for {strife}?"}
    - {when: [is_held, not is_motto], text: "{Villain} has {need}, as well as {strife}. How does the one bear on the other?"}
    - What does it take to get {need}, and how does {villain} justify it?
    - "{Villain} gets {need}. What trace is left for {hero} to find?"
    - "Earlier you wrote: “{villain.quote}” What more do we learn of {villain}, in the getting of {need}?"
    - {when: thread_worsens, text: "{Hero} still has this to deal with: “{thread}”. How does {villain} make it worse, in getting {need}?"}
    - {when: thread_presses, text: "This is still open: “{thread}”. How does {villain} get {need}, and why does that make it urgent?"}
    - {when: thread_ripe, text: "{Villain} gets {need}, and also the means of ending this: “{thread}”. What is done with them?"}
  power.scheme.lost:
    - "{Villain} does not get {need}. Show the moment when it goes wrong."
    - Who keeps {villain} from {need}, and what does it cost them?
    - "{Villain} comes away without {need}. What happens once nobody is watching?"
    - In failing to get {need}, what does {villain} give away?
    - How does {villain} take the failure to get {need}, and who is blamed?
    - "{Villain} has been denied {need}. What had {villain.they} overlooked?"
    - How near does {villain} come to {need}, and what will be done differently next time?
    - "Earlier, you wrote: “{villain.quote}” Now the Plan is denied {need}. What does {villain} do?"
    - {when: thread_worsens, text: "Denied {need}, {villain} looks for another way to hurt {hero}, and there is this: “{thread}”. What happens to it?"}
    - {when: thread_presses, text: "{Villain} fails to get {need}, and that shakes loose something about this: “{thread}”. What is it?"}
    - {when: thread_ripe, text: "In failing to get {need}, {villain} lets slip something that could settle this: “{thread}”. What, and who hears?"}
  power.tie.hero:
    - Raise your stakes. What more do you get if you win?
    - It matters more than you thought. What else is riding on it?
    - Neither side gives way. What do you add?
  power.tie.opposition:
    - Raise the opposition's stakes. What more could {villain} lose?
    - It hangs in the balance. What else could go wrong for {villain}?
    - The opposition digs in. What more is at stake?

  power.stakes.fight:
    - And if you win the fight, what happens?
    - What are you fighting for? Say it as it would happen.
    - Those are the GM's stakes. What are yours?
    - If you get the better of {foe}, what have you won?
    - What would make this fight worth it?
    - How does this fight end if it is yours?
    - What do you mean to come away with?
  power.first:
    - Your first panel against {foe}. What does the reader see?
    - What is your first move against {foe}? Stop before it lands.
    - Your first panel. How do you face {foe}?
    - One panel, with you and {foe} in it. What are you doing?
    - What do you try first against {foe}? Draw it in a line.
    - Your first panel. How do you set about dealing with {foe}?
    - The artist needs your first panel against {foe}. What is in it?
    - How do you begin with {foe}? Give it one picture.
    - {when: is_duel, text: "{Villain} is here in person. What do you do first?"}
    - {when: is_duel, text: "What does {villain} expect of you, and what does your first panel show instead?"}
    - {when: is_duel, text: "How do you use {ground} against {villain}? One panel."}
    - {when: is_duel, text: "{Villain} has {captive}. How does that show in your first panel?"}
    - {when: is_duel, text: "You and {person} face {villain}. What is your part in the first panel?"}
  power.price:
    - You are putting {aspect} on the line to stay in this fight. What does that look like?
    - This is the price, and it falls on {aspect}. What do you see, and why do you go on?
    - {when: [not is_quarrel, not person], text: "Give one panel to {aspect}. What is happening because of you?"}
    - "{Aspect} suffers when {fear}. This is worse. What happens?"
    - Staying in this fight costs {aspect} dearly. At what moment could you still have stopped?
    - {when: is_relationship, text: "You keep going, and the harm reaches {aspect}. How?"}
    - {when: is_motivation, text: "To stay in the fight you go against {aspect}. What exactly do you do?"}
    - {when: is_asset, text: "You ask more of {aspect} than you ever should. What gives?"}
    - "You once wrote: “{aspect.quote}” Now, to stay in this fight, you let {aspect} suffer. How?"
    - "One panel of flashback, with your own words on it: “{aspect.quote}” Then the fight again. What are you doing to {aspect}?"
  power.after.lost:
    - The fight is lost. An hour later, where does the story find you?
    - What is the first thing that you do, once it is over?
    - Who is with you afterwards, if anyone, and what passes between you?
    - Later, which moment do you keep going back to?
    - Write the cliffhanger. What makes the reader buy the next issue?
    - What do you promise yourself, afterwards?
    - {when: not is_quarrel, text: "What does {city} make of this?"}
    - {when: not is_quarrel, text: "What is left at {ground} afterwards, and who sees to it?"}
    - {when: person, text: "Afterwards, how are things between you and {person}?"}
    - {when: is_duel, text: "What do you understand about {villain} now that you did not before?"}
    - {when: is_duel, text: "{Villain} could have done worse to you. Why do you think it stopped there?"}
    - {when: is_duel, text: "What did you nearly have in common with {villain}, for one panel?"}
    - {when: is_rescue, text: "You came for {aspect}, and it was not enough. What do you do now?"}
    - {when: is_crew, text: "What will {villain} learn about you from {foe}, and how much of it is true?"}
    - {when: is_crew, text: "It did not even take {villain} to beat you. What do you change, after that?"}
    - {when: is_disaster, text: "After {foe}, what is there still to be saved, and where do you start?"}
    - {when: is_disaster, text: "Who is blamed for {foe}, and what do you do about that?"}
    - {when: is_quarrel, text: "The quarrel is over. What do you think of, too late, that might have reached {foe}?"}
    - {when: is_quarrel, text: "What is it like, the next time that you and {foe} meet?"}
    - The fight is lost, and {villain} has {captive}. What do you try next?
    - The fight is lost. What will that mean for {dear}?
    - You lost, and {imperiled} cannot take much more. What tells you so?
    - {when: is_duel, text: "Earlier you wrote: “{villain.quote}” Now {villain} has beaten you. What have you learned?"}
    - {when: is_quarrel, text: "Earlier you wrote: “{foe.quote}” Where does this quarrel leave you and {foe}?"}
    - {when: thread_worsens, text: "While you were losing, this did not stand still: “{thread}”. What do you find when you get back to it?"}
    - {when: thread_presses, text: "The fight is lost, and this will wait no longer: “{thread}”. What do you do about it?"}
    - {when: thread_ripe, text: "You lost, but here is something that you could finish: “{thread}”. Do you, and how?"}
  power.after.won:
    - You won. What did it cost?
    - Whom do you most want to know of this?
    - It is over. What do you do with the next hour?
    - Write the last panel of the issue. What is still wrong?
    - What can you do tomorrow that you could not have done before this?
    - {when: not is_quarrel, text: "How will this be remembered at {ground}?"}
    - {when: person, text: "Afterwards, how do you and {person} mark the win?"}
    - {when: is_duel, text: "Thinking it over, what did {villain} give away at the end?"}
    - {when: is_duel, text: "{Villain} will not lose that way twice. How do you get ready?"}
    - {when: is_duel, text: "What could you have done to {villain}, and did not?"}
    - {when: is_duel, text: "What has {villain} learned about you, by losing?"}
    - {when: is_crew, text: "What becomes of {foe} now, and what say do you have in it?"}
    - {when: is_crew, text: "What do you learn about {villain} from having beaten {foe}?"}
    - {when: is_disaster, text: "After {foe}, there is the clearing up. What part do you take?"}
    - {when: is_disaster, text: "What do you find, afterwards, that ties {foe} to {villain}?"}
    - {when: is_quarrel, text: "The quarrel is over. What is the first ordinary thing that you and {foe} do?"}
    - {when: is_quarrel, text: "You had the better of it. What do you owe {foe} now?"}
    - You won, and {villain} still has {captive}. What is the win worth?
    - You won. What does that change for {dear}, and what does it not?
    - {when: is_duel, text: "Earlier you wrote: “{villain.quote}” Now you have beaten {villain}. What looks different?"}
    - {when: is_quarrel, text: "Earlier you wrote: “{foe.quote}” The quarrel is over. What is true of {foe} now?"}
    - {when: thread_worsens, text: "You won, and meanwhile this has got worse: “{thread}”. How do you find out?"}
    - {when: thread_presses, text: "Winning buys you a little time, and this has been waiting for it: “{thread}”. How do you spend it?"}
    - {when: thread_ripe, text: "With the fight won, you could settle this too: “{thread}”. Do you, and how?"}
  power.after.victory: The Plan is Devastated. What follows, as the rest of it comes down?
  power.after.escape:
    - {text: "{Villain} is getting away, but without {strife}. What do you do next?", when: not is_motto}
    - {text: "{Villain} is getting away, and you still live by {strife}. What do you do next?", when: is_motto}
  power.after.defeat: It is over, and the Plan has worked. What happens in the silence afterwards?

  power.redeem: Nothing comes back unchanged. What is different about {aspect}?
  power.redeem.nature: What it is like, and what it means to you
  power.redeem.name: Its name
  power.redeem.type: Its type, as when a friend becomes a partner
  power.redeem.scale: Its scale
  power.redeem.called: What is {aspect} called now?
  power.redeem.became: Put the change in one sentence, for the sheet. What is true of {aspect} now?

  power.end.victory: The Plan comes apart, whatever becomes of {villain}. {City} will not have to live in it.
  power.end.escape:
    - {text: "Without {strife} the Plan can never work, but it has not been broken either. What there is of it stays with {villain}.", when: not is_motto}
    - {text: "While {hero} lives by {strife} the Plan can never work, but it has not been broken either. What there is of it stays with {villain}.", when: is_motto}
  power.end.saved:
    - "{Hero} has {aspect} back, for good. {words}"
    - {text: "{Hero} has {aspect} back, for good.", when: not words}
  power.end.defeat: The Plan works. {City} is now as {villain} wanted it.
  # The open threads are asked about here, and not again in the letters.
  power.last.victory:
    - One more scene. What has become of {strife}, and of {villain}? What did it cost you?
    - "One more scene. The Plan is broken, and this is still open: {threads}. What do you do about it, and what has become of {strife}, and of {villain}?"
    - One more scene. You beat {villain}. That leaves {threads}. What gets settled, and what has become of {strife}, and of {villain.them}?
    - "One more scene. On the first page you wrote: “{hero.quote}” How far have you come, and what has become of {strife}, and of {villain}?"
  power.last.escape:
    - One more scene. What has become of {strife}, and how do you live with {villain} still out there?
    - "One more scene. {Villain} is still out there, and so is this: {threads}. What do you finish, and what has become of {strife}?"
    - "One more scene. You once wrote: “{strife.quote}” {Villain} got away, and could not take that from you. What has become of {strife}?"
  power.last.defeat:
    - One more scene. What has become of {strife}, and of {villain}? Why do you go on?
    - "One more scene. {Villain} has won, and this is still open: {threads}. Does it still matter, and what has become of {strife}?"
    - "One more scene. Before the end, you wrote: “{strife.quote}” What has become of {strife}, and of {villain}? Why do you go on?"
  power.fan: Write in as a fan. Which moment did you love most, and why?
  power.loose_end:
    - Every fan has a question. Which loose end must the next story pick up?
    - A fan lists what was never explained. Name the loose end that the next story opens on.
    - "A fan of {villain} has copied this out: “{villain.quote}” Name the loose end that the next story must pick up."
    - "A fan has copied out a line of yours: “{strife.quote}” Name the loose end that the next story opens on."
  power.pundit.tie: Both sides of the Struggle suffered alike. Which did you choose, in the end?
  power.pundit.count:
    - {text: "{Hero} spared {side}, and {other_side} paid. Suffering borne: {other_side} {most}, {side} {count}.", when: not is_tied}
    - {text: "Both sides suffered alike: {side} {count}, {other_side} {most}.", when: is_tied}
  power.pundit.leads: "Finish the pundit's sentence. Choosing {side} over {other_side} leads to..."
  power.pundit.name: A pundit writes
  power.pundit: Dear Editor, strip away the spectacle and the matter is plain. {Hero} chose {side} over {other_side}, and your story tells us that this leads to {words}.

tables:
  power.back_issues.idea: ["{power.back_issue}"]
  power.back_issues.more.idea: ["{power.back_issue}"]
  power.back_issue:
    - {assumes: [whimsy], text: "In issue 12, {hero} stayed nine hours under a fallen ceiling with a stranger, and asked only whether anyone had fed the cat."}
    - There was the year when {hero} gave it all up. It lasted three issues, and it was {strife} that ended it.
    - Readers still argue about the night {hero} let a thief go. {Hero} has never explained.
    - {assumes: [modern, whimsy], text: "The first costume was overalls and a swimming cap. {Self.first} still has the cap."}
    - Last issue ended with {self.first} asleep on the stairs, halfway up, smiling. It could not last.
    - In issue 7, somebody else was thanked for all that {hero} had done. {Hero} sends them the difficult requests to this day.
    - "{Hero} came too late once, in issue 3. {Self.first} visits the family every year, as a friend of a friend."
    - {assumes: [old], text: "{Hero} has been outlawed twice and pardoned once. The clerks cannot agree on the order."}
    - {assumes: [steam], text: "A learned society once proved {hero} impossible. {Self.first} attended the lecture, and thought it very fair."}
    - {assumes: [future], text: "{Hero} is missing from eleven days of the city's memory, and has asked for them not to be restored."}
    - {assumes: [enclosed], text: "In issue 9, {hero} was on the wrong side of a sealed door, by choice. People still touch it as they pass."}
  power.play.prime.idea:
    - "{power.thought}"
  power.play.raise.idea:
    - "{power.strain} {power.thought}"
    - {when: thread, text: "{power.recalled.thread}", weight: 20}
    - {text: "{power.hindsight}", weight: 0.5}
  power.play.ease.idea:
    - "{power.mending} {power.thought}"
    - {when: thread, text: "{power.recalled.thread}", weight: 20}
    - {text: "{power.hindsight}", weight: 0.5}
  power.play.feature.idea:
    - "{power.thought}"
    - {when: thread, text: "{power.recalled.thread}", weight: 20}
    - {text: "{power.hindsight}", weight: 0.5}
  power.thought:
    - A thought balloon, small, near the floor. It says, “Not tonight. Please.”
    - "{Self.first} rehearses the true answer, and gives the other one."
    - "{Self.first} has faced worse than this, and would prefer to be facing it."
    - It strikes {self.first} that {villain} never has this problem.
    - "{Self.first} thinks: after this is over. It is what {hero.they} thought last time."
    - There is a commotion a long way off. {Self.first} lets it be somebody else's.
    - "{Self.first} counts the ways out, and is ashamed to have done it here."
    - Being {hero} is supposed to be the hard part.
    - "{Self.first} has a speech ready. It was written for somebody less reasonable."
    - There is a moment when it could all be said. {Self.first} watches it go by.
    - "{Self.first} wonders how other people manage, and whether they do."
    - It would be a good place to stop, if this were that kind of story.
    - "{Self.first} thinks of {aspect}, and of how little it would take."
    - Nobody at {place} is in any danger. {Self.first} checks again.
    - "{Self.first} tries to remember the last day that was not about {side} or {other_side}."
    - The thought balloon has been drawn, and rubbed out, and drawn again smaller.
    - {assumes: [old], text: "A bell is ringing in the next parish. {Self.first} counts the strokes, in case it is the alarm."}
    - {assumes: [steam], text: "A works whistle blows. {Self.first} envies everyone who has just been told that they may stop."}
    - {assumes: [future, computers], text: "The room notices {self.first}'s mood, and softens the light. That does it no good at all."}
    - {assumes: [enclosed], text: "Nothing here is more than an hour from anything else. {Self.first} has never had so little excuse."}
    - {assumes: [islands, water], text: "The last boat goes in ten minutes. {Self.first} could miss it, and have that decided."}
  power.stakes.idea:
    - "{Self.first} is believed, for once, without having to prove it."
    - Somebody who doubted {self.first} comes to apologise.
    - Somebody offers help, and {self.first} takes it.
    - "{Self.first} makes a promise about {aspect}, and keeps it."
    - "{Self.first} learns something that {villain} would rather keep hidden."
    - Nobody calls for {hero}, and the whole evening is free.
    - Somebody else comes to care about {aspect}.
    - "{Self.first} tells the truth about {aspect}, and it is well taken."
    - An old favour is repaid, just when it is needed.
    - "A spy of {villain}'s is spotted, and sent home with the wrong story."
    - {when: not is_captive, text: "A warning about {aspect} comes in time."}
    - {when: is_captive, text: "{Self.first} finds a reason not to give up on {aspect}."}
  power.stakes.gm.idea:
    - {when: not is_captive, weight: 2, text: "It goes badly for {aspect}: {fear}."}
    - {when: not is_captive, weight: 2, text: "{Self.first} cannot prevent it, and {aspect} suffers: {fear}."}
    - {when: not is_captive, weight: 2, text: "It ends as {self.first} feared for {aspect}: {fear}."}
    - {when: not is_captive, text: "A spy sees it all, and tells {villain} what {aspect} means to {self.first}."}
    - {when: not is_captive, text: "A warning from {villain} is left at {place}. It names {aspect}."}
    - "{Self.first} is called away from {place} at the worst moment, with nothing settled."
    - "{Self.first} tells a lie to get out of it, and is found out."
    - "{Self.first} stays too long, and somebody else waits all evening for nothing."
    - Something is broken at {place}, and {self.first} is blamed.
    - By morning all {city} has the story, with {hero} in the wrong.
    - Somebody follows {self.first} home from {place}.
    - Somebody who would have helped is frightened off by {villain}.
    - "{Person} walks out, and {self.first} does not follow."
    - "{Self.first} loses {hero.their} temper, and {person} bears the brunt."
    - {when: is_captive, text: "{Villain} lets all {city} know that {aspect} is {condition}."}
    - {when: is_captive, text: "An offer of help with {aspect} turns out to be bait, and {hero} takes it."}
  power.stakes.villain.idea:
    - "{Villain} gets {need}, and the Plan moves on."
    - "{Villain} finds a way to {need}, and takes it."
    - "Sooner than the Plan required, {villain} has {need}."
    - "{Villain} gets {need}, and it cannot easily be undone."
    - It costs more than was planned, but {villain} gets {need}.
    - "{Villain} secures {need}, at somebody else's expense."
    - The last obstacle gives way, and {villain} has {need}.
    - "{Villain} comes away with {need}, more certain than ever."
  power.opposition.idea:
    - Somebody says no, and {villain} goes without {need}.
    - "{Villain} fails to get {need}, leaving a clue for {hero}."
    - "{Villain} is denied {need}, in front of witnesses."
    - A warning comes just in time to keep {villain} from {need}.
    - "{Villain} overreaches, and loses the chance of {need}."
    - One moment of doubt costs {villain} {need}.
    - Something too small to plan for comes between {villain} and {need}.
    - "{Villain} will not pay the price of {need}."
  power.tie.hero.idea:
    - If this goes well, it will stay mended.
    - Somebody is watching who could become an ally.
    - There may not be another chance before {villain} moves.
    - It has become a question of whether {self.first} can have a life at all.
    - "{Self.first} stakes a secret on it."
    - Win this, and an older wound closes too.
  power.tie.hero.answer:
    - And if it goes badly, {villain} will know how to use it.
    - And if it goes badly, it will take twice as long to mend.
    - And if it goes badly, {other_side} will look like the only way left.
    - And if it goes badly, more people will feel it.
    - And if it goes badly, the harm will not stop at {aspect}.
    - And if it goes badly, the reader will be reminded of it later.
  power.tie.opposition.idea:
    - If {villain} fails here, others will hear that it can be done.
    - If {villain} fails here, somebody useful will start to have doubts.
    - A failure now would leave a trail to the door.
    - A failure now would show what {villain} really is.
    - There is no time in the Plan for a failure here.
  power.tie.opposition.answer:
    - And if {villain} wins, whoever stood in the way will be made an example of.
    - And if {villain} wins, the next step will come easier.
    - And if {villain} wins, it will be {hero} who pays.
    - And if {villain} wins, fewer will dare to say no.
    - And if {villain} wins, there will be more to show for it than {need}.

  # A closing picture, with a thought to go under it.
  power.close.won.idea:
    - "{power.glad} {power.picture}"
    - {when: thread, text: "{power.recalled.thread} {power.picture}", weight: 20}
  power.close.lost.idea:
    - "{power.sorry} {power.picture}"
    - {when: thread, text: "{power.recalled.thread} {power.picture}", weight: 20}
  power.glad:
    - "{Self.first} takes the long way home, like anybody."
    - It is a small thing to have won, and {self.first} keeps taking it out to look at.
    - "{Self.first} sleeps six hours together."
    - For a while {self.first} forgets to listen for trouble.
    - "{Self.first} thinks that it might be possible to have both. It is that sort of evening."
    - Nothing is solved. {Self.first} is whistling anyway.
    - "{Self.first} writes the date on a scrap of something, and keeps it."
    - "{Self.first} says thank you, to nobody in particular."
    - Later {self.first} will think of this as the last easy day.
    - "{Self.first} finds that {hero.they} {hero.is/are} hungry, for the first time in a week."
    - Something in {self.first} that has been knotted for weeks lets out an inch.
    - "{Self.first} stays a minute longer than there is time for."
    - So that is what it is for, {self.first} thinks.
    - "{Self.first} laughs, and has to sit down on a wall."
    - {assumes: [old], text: "{Self.first} pays for a wax candle instead of tallow, and burns it all in one evening."}
    - {assumes: [steam, trains], text: "{Self.first} buys a platform ticket, and watches other people hurry."}
    - {assumes: [future, computers], text: "{Self.first} asks for the last ten minutes to be saved, and never plays them back."}
    - {assumes: [enclosed], text: "{Self.first} goes home by the outer passage, the whole way round."}
    - {assumes: [islands, water], text: "{Self.first} lets one ferry go, for the pleasure of there being another."}
  power.sorry:
    - "{Self.first} thinks of the right thing to say about an hour later."
    - "{Self.first} goes looking for an emergency. It is a relief, and that is the worst of it."
    - "{Self.first} keeps going until nothing looks familiar."
    - It will look better in the morning, {self.first} thinks, and stays up to check.
    - "{Self.first} cleans something that was already clean."
    - "{Self.first} adds it to the list of things to put right afterwards."
    - "{Self.first} says “fine” to an empty room, for practice."
    - There is no villain in this one. {Self.first} had not known how much {hero.they} relied on that.
    - "{Self.first} begins a message, and gets as far as the name."
    - "{Self.first} stands there until it would be odd to go on standing there."
    - "{Self.first} is very kind to the next person, who has no idea why."
    - "{Self.first} takes the blame, since nobody else is using it."
    - {assumes: [phones], text: "{Self.first} dials a number, and does not press the last button."}
    - {assumes: [old], text: "{Self.first} pays a scribe for a letter, and then pays again to have it scraped clean."}
    - {assumes: [enclosed], text: "{Self.first} would like to go outside, and there is no such place."}
  power.picture:
    - The last panel is a lit window, from outside.
    - text: Rain starts, in no hurry.
      assumes: [weather]
    - Somewhere a shutter rattles up, and {city} begins another day.
    - Someone in a doorway opposite makes a note.
    - {assumes: [trains, roads], text: "A tram goes by with nobody on it."}
    - The lamps are lit, all but one.
    - {assumes: [whimsy], text: "A cat watches from a wall, reserving judgement."}
    - {assumes: [engines, sky], text: "Far off, a crane swings round like a slow clock."}
    - The last panel is two cups, rinsed and upside down.
    - {assumes: [modern, broadcasts, sea], text: "A radio somewhere is playing the shipping forecast."}
    - {assumes: [weather, newspapers], text: "The wind turns a poster over, and it is {hero}'s face."}
    - {assumes: [steam, modern, engines, sky], text: "The moon is out over the gasworks."}
    - {assumes: [trains, sky], text: "Starlings pour into the station roof."}
    - A door closes, several floors down.
    - {assumes: [engines, whimsy, land], text: "The town hall clock strikes the wrong hour, as it always has."}
    - {assumes: [steam, modern, land], text: "On the step, the milk has come."}
    - text: An aeroplane draws a line under the whole thing.
      assumes: [aircraft]
    - Somebody is practising a tune, and getting better.
    - A child is called in, twice, and then by the full name.
    - The last panel is a chair, pushed back from a table.
    - Somebody has chalked a game on the floor, and left it at seven.
    - Next door, an argument ends in laughing.
    - A glove has been put on a post, for whoever comes back.
    - In the market they are selling the last of everything cheaply.
    - The last panel is a stair, worn lower in the middle.
    - A mended thing hangs on its hook, with the mend showing.
    - Two old people go by, at the pace of the slower.
    - Somewhere, bread is being started for the morning.
    - {assumes: [old], text: "The watch calls the hour, and adds that all is well."}
    - {assumes: [old], text: "A neighbour goes by with one live coal on a shovel."}
    - {assumes: [old, land], text: "The geese are driven in at the gate, just before it shuts."}
    - {assumes: [steam, roads], text: "A lamplighter works away down the street, leaving it behind him in beads."}
    - {assumes: [steam], text: "Soot settles on the sill, over the place where somebody leaned."}
    - {assumes: [steam], text: "The mill stops, and everyone is briefly shouting."}
    - {assumes: [future], text: "An advertisement follows someone hopefully to the corner, and gives up."}
    - {assumes: [future], text: "A cleaning machine goes round a sleeper, and round again."}
    - {assumes: [future, sky], text: "A light climbs from the port, and goes on climbing."}
    - {assumes: [enclosed], text: "The lights are dimmed for what everyone has agreed is evening."}
    - {assumes: [enclosed], text: "A ribbon tied to an air shaft lifts, and goes on lifting."}
    - {assumes: [enclosed], text: "Someone taps goodnight on the wall. Further off, it is passed along."}
    - {assumes: [islands], text: "On the next island, somebody shows a lamp twice."}
    - {assumes: [islands], text: "The causeway goes under, a stone at a time."}
    - {assumes: [inland, roads], text: "Dust hangs over the road, long after whoever raised it."}
    - {assumes: [inland, land], text: "The rope at the well has one more knot in it than last year."}
    - {assumes: [river], text: "A barge slides by, with the washing out."}
    - {assumes: [coast], text: "The tide comes in over the day's footprints."}
  power.scheme.won.idea:
    - "{Villain} ticks it off a list. There are not many lines left."
    - "{Villain} is gracious about it, and sees everyone to the door. The smile stays on a little after they have gone."
    - It was easy. {Villain} had hoped, a bit, that it would not be.
    - "{Villain} asks for {need}, politely, and nobody can think of the rule against it."
    - It takes three small favours, none of them a crime. At the end of them {villain} has {need}.
    - Everyone is guarding the wrong thing. {Villain} arranged that last week, so as to get {need}.
    - One person stands between {villain} and {need}. That person has a debt, and then suddenly has not.
    - {when: not is_motto, text: "{Villain} pins up one more picture of {strife}, and straightens it."}
    - Afterwards {villain} tidies up, for longer than it needs.
    - "{Villain} looks out towards {city}, with real tenderness, as at a house one has just bought."
    - Nobody raised a voice. That is what the witnesses will remember.
    - "{Villain} turns to tell somebody, and recalls that there is nobody."
    - {assumes: [whimsy], text: "{Villain} allows {villain.themself} one biscuit."}
    - {assumes: [old], text: "{Villain} has it written out fair, and sealed, and pays for a prayer for the other party."}
    - {assumes: [steam], text: "{Villain} enters it in the ledger under sundries, and blots the line."}
    - {assumes: [future, computers], text: "By morning every record agrees that {villain} always had {need}."}
    - {assumes: [enclosed], text: "Everyone here lives within earshot. {Villain} gets {need}, and they all contrive not to have heard."}
    - The last panel is {villain}'s shadow, and it reaches the edge of the page.
    - "{Villain} moves the date forward by a week."
    - "“You see,” says {villain}, to someone who has been gone for years."
    - "{Villain} has it on a card, in a neat hand: “{thread}”. It is no part of the Plan. It is more of a hobby."
    - "{Villain} has never heard of “{thread}”, and treads on it on the way to something else."
    - There is one person who could help {hero} with “{thread}”. {Villain} finds that person something better to do, a long way off.
  power.scheme.lost.idea:
    - "{Villain} says that it does not matter. Later, something expensive is found in pieces."
    - "{Villain} writes down a name, and underlines it, for afterwards."
    - An underling who would not be hurried was all that stood between {villain} and {need}.
    - "{Villain} had allowed for greed and for fear. It was plain stubbornness that saved {need}."
    - For one panel {villain} looks tired enough to stop. Then the page turns.
    - "{Villain} decides that this, too, is {hero}'s fault."
    - "{Villain} goes over it all night, and by morning it was part of the Plan."
    - It is the first no that {villain} has heard in years, and it rings like a dropped spoon.
    - "{Villain} laughs, and everyone nearby finds something to do elsewhere."
    - Very well. There is a crueller way, and {villain} had been hoping not to need it.
    - "{Villain} sits on in the dark, and the reader is nearly sorry."
    - Somewhere an ordinary person gets home, locks the door, and starts to shake.
    - In the hurry of leaving, a page is left behind. It would mean nothing to anyone who was not already thinking, “{thread}”.
    - "{Villain} needs to spoil something, and “{thread}” is nearest. It takes one short message."
    - Someone whom {villain} has just dismissed knows a thing about “{thread}”, and is walking slowly, deciding whom to tell.
    - {assumes: [old], text: "{Villain} had bought the lord and the priest. Nobody had thought to buy the woman who keeps the keys."}
    - {assumes: [steam, engines], text: "The telegram that would have settled it is delivered, promptly, to a person of the same name."}
    - {assumes: [future, computers], text: "Every system says yes. One old caretaker has a lock that is not on any of them."}
    - {assumes: [islands, water], text: "It all depended on one boat, and the boatman did not care for {villain}'s tone."}
  # One of these fits: the move or aspect that a stock panel would have used.
  power.first.idea:
    - "{power.panel.move}"
    - {when: is_quarrel, text: "{power.panel.plea}"}
    - {when: [is_asset, not is_quarrel], text: "{power.panel.token}"}
    - {when: [is_motivation, not is_quarrel], text: "{power.panel.creed}"}
    - {when: [is_relationship, not is_quarrel], text: "{power.panel.dear}"}
    - {when: [not aspect, not move, not is_disaster], text: "{power.panel.words}"}
    - {when: [not aspect, not move, is_disaster], text: "{power.panel.shield}"}
  power.price.idea:
    - "{power.strain} {power.resolve}"
  power.resolve:
    - "{Hero} knows, and does not turn round."
    - "“I'm sorry,” says {hero}, and goes back in."
    - There will be time to hate this later.
    - "{Hero} does the sum, and is sickened at how quickly it comes out."
    - One more panel, {hero} thinks. Just one.
    - It is not even a decision. That is what {hero} will say afterwards.
    - {when: is_duel, text: "{Villain} sees it, and nods, as to a colleague."}
    - "{Hero} spends it, like the last coin of a fallen kingdom."
  power.after.lost.idea:
    - Somebody asks if {hero} is all right. {Hero} says yes, out of habit.
    - "{Hero} goes home the back way, so as not to be forgiven by anyone."
    - "{Hero} adds up the damage, and then what {villain} will be able to do with it."
    - "{Hero} finds a small job that needs doing, because it is something that can be finished."
    - "{Hero} goes through it again. There was a moment. There will be another."
    - "{Hero} thinks of {strife}, and of how to put it, and cannot find a way."
    - "{Hero} has been beaten before, but never so thoroughly understood."
    - Something has been left for {hero}, with no name on it. The note says, “Try again.”
    - The next page is nine panels of {hero} not doing anything. In the ninth, an idea.
    - "{Hero} thinks of giving it all up, and gets as far as who would take over."
    - All over {city} people are having an ordinary evening. {Hero} cannot decide whether to resent it.
    - "{Hero} goes back over it, hoping to find that {gift} failed. It did everything that it was asked."
    - {when: not is_quarrel, text: "By evening there is a song about it. It is a very good one."}
    - {when: not is_quarrel, assumes: [whimsy], text: "A woman with a broom asks {hero} whether {hero.they} {hero.has/have} finished."}
    - {when: is_duel, text: "{Villain} made it look easy. But {villain.they} did look back, once, and {hero} saw."}
    - {when: is_duel, text: "Help arrives, and {hero} has to say which way {villain} went, and that there is no point."}
    - {when: is_crew, text: "Somewhere {foe} is making a report. {Hero} would give a good deal to know how short it is."}
    - {when: is_crew, text: "{Hero} had been saving something for {villain}. It seems that it will be needed sooner."}
    - {when: is_disaster, text: "A list goes up of what was lost to {foe}. {Hero} learns it by heart."}
    - {when: is_disaster, text: "People are calling it bad luck. {Hero} knows whose."}
    - {when: is_quarrel, text: "{Self.first} starts three messages to {foe}. Each has a “but” in it."}
    - {when: is_quarrel, text: "Next time, {foe} is perfectly polite. {Self.first} would have preferred the quarrel."}
    - There was somewhere {hero} had to be, about “{thread}”. Whoever was waiting there waited a good while.
    - "{Hero} cannot win today, it seems. But “{thread}” is a smaller thing, and {hero.they} {hero.starts/start} on that."
    - {assumes: [old], text: "By market day a puppet of {hero} is losing twice an hour, for a penny."}
    - {assumes: [steam, newspapers], text: "The evening edition has an engraving of it. {Hero} has been given a nobler way of losing."}
    - {assumes: [future, computers], text: "It can already be watched from any angle. {Hero} tries them all."}
    - {assumes: [enclosed], text: "There is no way home that does not pass everybody. {Hero} takes it."}
  power.after.won.idea:
    - "{Hero} keeps up appearances until the last person has gone, and for a minute afterwards, in case."
    - So it can be done. {Hero} had been saying so for weeks without believing it.
    - "{Hero} looks round for someone to tell, and thinks of {strife}."
    - It is a win. {Hero} adds up what was spent on it, and stops halfway.
    - "{Hero} takes the rest of the day off, and has no idea where to put it."
    - One detail will not lie flat. By midnight {hero} has seen what it says about the Plan.
    - The last panel is all quiet, except for one corner, where somebody is taking notes.
    - "{Hero} goes round afterwards, apologising to everyone who was kept waiting."
    - There was more in {gift} than {hero} knew. That is good news, probably.
    - {when: not is_quarrel, text: "Somebody cheers, a single cracked voice, and then it spreads."}
    - {when: not is_quarrel, text: "A stranger presses something hot to drink on {hero}, and will not take the cup back."}
    - {when: is_duel, text: "{Hero} comes away with a scrap of the Plan, and goes over it twice."}
    - {when: is_duel, text: "{Villain} was frightened, just for a moment. {Hero} did not enjoy it as much as expected."}
    - {when: is_crew, text: "{Hero} finds out what {foe} had been promised. It was not even very much."}
    - {when: is_crew, text: "Somebody has to tell {villain}. {Hero} is almost sorry for {foe}."}
    - {when: is_disaster, text: "They count everybody twice, and get the same number. {Hero} asks for a third count, just to hear it."}
    - {when: is_disaster, text: "{Hero} traces {foe} back to the starting point. It is much too tidy there."}
    - {when: is_quarrel, text: "{Foe} asks whether {self.first} is staying. It is not an apology, and it does instead."}
    - {when: is_quarrel, text: "{Self.first} and {foe} compare what each was told. The same phrase turns up in both."}
    - People will tell a winner things. Before the dust is down, somebody sidles up with a word about “{thread}”.
    - "{Hero} has said all along that “{thread}” could wait until after the fight. It is after the fight."
    - {assumes: [old], text: "Somebody rings the bells without leave, and the fine is paid by a collection."}
    - {assumes: [steam], text: "A manufacturer writes the same day, asking to put {hero} on a tin."}
    - {assumes: [future, computers], text: "The forecasts had given {hero} four chances in a hundred. They are quietly revised to five."}
    - {assumes: [islands], text: "The news goes from island to island by lamp, and comes back round much improved."}
  power.after.victory.idea:
    - It does not explode. It runs down, part by part, and {hero} stands in the middle listening to each thing stop.
    - "{Hero} finds the one piece that holds the rest, and it is very small, and {hero.they} {hero.takes/take} it out."
  power.after.escape.idea:
    - "{Hero} could follow, just. {Hero.They} {hero.turns/turn} round instead, for the sake of {strife}."
    - "{Hero} watches until there is nothing to see, and then a little longer."
  power.after.defeat.idea:
    - "{Hero} answers to {self.first} now, because there is no one left to hide from."
    - "{Hero} says the name once. Nothing in the world turns round."
  power.last.victory.idea:
    - They are mending things all over {city}. {Self.first} is late for something ordinary, and hurries at an ordinary speed.
    - There is talk of a statue. {Self.first} spends the day of the meeting on {strife} instead, and does not hear how the vote went.
    - "{Self.first} makes a list of all that was put off until afterwards, and does the smallest thing on it. It takes all day, and nobody attacks."
  power.last.escape.idea:
    - "{Self.first} still asks every newcomer for news, listening for a certain style. Then {hero.they} {hero.goes/go} in to breakfast."
    - A letter comes, with nothing written in it. {Self.first} puts it under the leg of the wobbly table.
    - One thing cannot be finished, so {self.first} finishes another, and apologises for how long it took. It turns out to have been wanted all the same.
  power.last.defeat.idea:
    - "{City} has got used to it. But a neighbour's door has stuck, with the neighbour behind it, and after a while {self.first} goes to help."
    - Someone has scratched {hero}'s sign on a wall, low down. {Self.first} looks at it for a long time, and corrects one line.
    - Most of what {self.first} left undone has stopped mattering. One promise has not, and the new world has no rule against keeping it yet.
  power.fan.idea:
    - Dear Editor, I read the part about {strife} on the stairs and let my supper burn. I have never wanted so much for somebody to just go home.
    - Dear Editor, I know we are not meant to like {villain}, but I have thought about that last speech all week. My sister says you went too far. She has read it three times.
  power.loose_end.idea:
    - Whatever became of the people who worked for {villain}?
    - Who told {villain} about {strife} in the first place?
    - Who has the one piece of the Plan that was never found?
    - Who is the stranger who watches {hero} in three different issues?
  power.pundit.leads.victory:
    - a world saved, by someone who will never be quite at home in it
    - victory, and a debt to everything that was set aside
    - scars worth having
  power.pundit.leads.escape:
    - keeping what you love, and never again sleeping soundly
    - a private peace and a public danger
  power.pundit.leads.defeat:
    - the loss of both
    - being right, alone, in the ruins
