# The questions that ask for the player's words, and ideas for answering them.
game: power
words:
  power.play.prime:
    - This is the reader's first sight of {aspect}. What do they see, and why does it matter so much?
    - Play the scene up to its turning point. What does it show about {aspect}?
    - What would a new reader learn here about you and {aspect}?
    - "Before {aspect} had a scene, you wrote: “{aspect.quote}” Now the reader sees it at first hand. What had that left out?"
    - "The back issues say: “{hero.quote}” Now the reader meets {aspect}. Show us how the one bears on the other."
    - This is the reader's first sight of {aspect}. What in the scene would {cherished} recognise?
    - Bring {aspect} into the story, and put {keepsake} somewhere in the picture. What connects them?
    - The reader is meeting {aspect} for the first time. What happened at {haunt} that would help them understand?
    - {when: not is_asset, text: "Show the reader {aspect} for the first time. What do you get here that you could never get from {gift}?"}
  power.play.raise:
    - This scene leaves {aspect} worse off. How does it start to go wrong?
    - What do you do here that {aspect} will pay for?
    - Show the strain on {aspect}. What is said, and what is only thought?
    - What do you notice about {aspect}, and decide not to deal with?
    - Where does the crack in {aspect} first show?
    - "{Aspect} suffers when {fear}. How near does this scene come to that?"
    - {when: is_relationship, text: "What does {aspect} need from you here, and get instead?"}
    - {when: is_relationship, text: "How much does {aspect} know about what is going wrong, and how can you tell?"}
    - {when: is_motivation, text: "What corner could you cut here, if it were not for {aspect}? Show how close you come."}
    - {when: is_asset, text: "What do you ask of {aspect} here that is too much?"}
    - "Earlier, with {aspect} in mind, you wrote: “{aspect.quote}” This scene does harm. What happens that makes those words hard to read?"
    - "A line from before things got this bad for {aspect}: “{aspect.quote}” Play the scene. What could you not write now?"
    - "The letterer reprints an old caption over this scene: “{aspect.quote}” What is going wrong for {aspect} in the picture underneath?"
    - {when: thread_worsens, text: "Still unfinished: “{thread}”. How does it get into this scene, and what does {aspect} suffer for it?"}
    - This scene hurts {aspect}. What did you learn from {cherished} that would have prevented it, and why is it no use now?
    - Things go wrong for {aspect} here. What is the first sign, and why does it make you think of {missed}?
    - {when: not is_asset, text: "You could use {gift} here. How does using it, or holding back, make things worse for {aspect}?"}
  power.play.ease:
    - This scene mends something for {aspect}. What do you give up to do it?
    - How do you make time for {aspect}, and what goes undone meanwhile?
    - What small thing do you get right about {aspect}?
    - What do you admit, for the sake of {aspect}?
    - Show the pressure coming off {aspect}. What does it take?
    - What had you forgotten about {aspect} until now?
    - "{Aspect} suffers when {fear}. What do you do here to keep that off?"
    - {when: is_relationship, text: "What does {aspect} make of your effort, and how does it show?"}
    - "Some pages back, with {aspect} at stake, you wrote: “{aspect.quote}” This scene mends something. What can you add to that now?"
    - "You once wrote: “{aspect.quote}” Go back to that moment, in talk or in thought. How does it help you do right by {aspect}?"
    - {when: thread_ripe, text: "To do right by {aspect}, you could have done with this: “{thread}”. Do you settle it, drop it, or find that you cannot?"}
    - You mend something for {aspect}, in a way that you got from {cherished}. What is the way?
    - This scene does {aspect} some good. What part do you find for {keepsake}?
    - {when: not is_asset, text: "What small, unheroic use do you find for {gift}, for the sake of {aspect}?"}
  power.play.feature:
    - Play the scene. What is in your thought balloon about {aspect}?
    - What do you do here, and what does it say about {aspect}?
    - Which detail would the artist linger on, to show {aspect}?
    - What do you nearly say about {aspect}?
    - How has {aspect} looked different since the last fight?
    - Take the scene as far as the moment of choice. Where does {aspect} come into it?
    - {when: is_captive, text: "{Villain} has {aspect}. Play the scene around the gap. Where do you feel it most?"}
    - "When {aspect} came up before, you wrote: “{aspect.quote}” Play the scene. What has changed since?"
    - "A footnote sends the reader back to this: “{aspect.quote}” What happens now, to do with {aspect}, that made the editor think of it?"
    - "From the back issues: “{hero.quote}” Play the scene. What would the person you were then make of you and {aspect} now?"
    - {when: thread_presses, text: "You mean to give this scene to {aspect}, but there is still this: “{thread}”. How does it interrupt, and which gets your attention?"}
    - Play the scene, with one panel of flashback to {haunt}. What does it tell us about {aspect}?
    - Play the scene. What do you wish you could ask {missed} about {aspect}?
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
    - "{Other_side} gains an inch."
    - For the first time in a while, {other_side} looks like the easier road.
    - It is hard, afterwards, to make the case for {side}.
    - "Put that one down to {other_side}."
    - So much for {side}.
    - "{Other_side} was always going to ask for its share."
    - Somewhere a scale tips towards {other_side}.
    - "{Side} will have to wait again."
    - "A reader might wonder whether {side} was ever the point."
    - It is one more thing given up to {other_side}.
    - "{Other_side} does not even have to raise its voice."
    - It was not supposed to be this hard to choose {side}.
    - "{Side} has never seemed so expensive."
    - "{Other_side} has an answer to all this, and it is a fair one."
    - Nobody mentions {side}. Nobody needs to.
    - That is how {other_side} gets in.
  power.close.won:
    - It went your way. What is the last panel?
    - You got what you wanted. What does it feel like?
    - Finish the scene. Who has the last word?
    - For now, {side} has the better of it. What do you let yourself hope?
    - What do you carry away from this?
    - How does the scene close, and what does only the reader see?
    - What will you remember of this when things are worse?
    - "It went your way. Earlier you wrote: “{aspect.quote}” What line would you put beside it now, to close the scene?"
    - "This is from the back issues: “{hero.quote}” Now something has gone right. What in the last panel shows how far you have come?"
    - {when: not is_relationship, text: "When {dear} came up before, you wrote: “{dear.quote}” Finish the scene. What does this win let you hope for {dear.them}?"}
    - {when: thread_worsens, text: "You got what you wanted, and it has stirred up something else: “{thread}”. What has just become harder?"}
    - {when: thread_presses, text: "It went your way, which leaves you one excuse the fewer about this: “{thread}”. What step do you take before the scene ends?"}
    - {when: thread_ripe, text: "While your luck holds, there is this: “{thread}”. Does the last panel settle it, or do you let it run?"}
    - It went your way. How would you tell it to {cherished}, and which part would you improve?
    - You won this one. What about it would have pleased {missed}?
    - It went your way, and the last panel is a close-up of {keepsake}. Why that?
  power.close.lost:
    - It went against you. What is the last panel?
    - What do you say, and what do you wish you had said?
    - "{Other_side} has had its way. What do you tell yourself?"
    - Where do you go afterwards?
    - What does your face do when nobody is looking?
    - Finish the scene. What is left on the table?
    - "It went against you. Before this, you wrote: “{aspect.quote}” Finish the scene. How does that sound now?"
    - "You lost this one, and the story is still about {strife}. You once wrote: “{strife.quote}” What of that can you hold on to?"
    - "The back issues have this: “{hero.quote}” Finish the scene. What old mistake have you just made again?"
    - {when: thread_worsens, text: "It went against you, and the damage spreads as far as this: “{thread}”. How?"}
    - {when: thread_presses, text: "You lost here, and this will not wait either: “{thread}”. What do you do about it, in no state to do it well?"}
    - {when: thread_ripe, text: "There is one thing that you might still finish: “{thread}”. After a loss like this, do you, and on what terms?"}
    - It went against you. What would {cherished} say, and why would it not help?
    - You lost. What is at {haunt} that you want just now?
    - {when: not is_asset, text: "It went against you, and you had {gift} all along. Why was that no help?"}
  power.opposition:
    - You speak for whoever stands in the way. If {villain} loses, what happens?
    - What would it look like if this went wrong for {villain}?
    - Name the opposition's stakes. How might {villain} be crossed?
    - If the deck beats her, what happens instead?
    - What could {other_side} win here, against {villain}?
    - Somebody here might say no. What happens if they do?
    - How could this end badly for the villain?
  power.scheme.won:
    - "{Villain} gets {villain.their} way. Show us how it is done."
    - What does {villain} do in the moment after winning?
    - Who pays for this, and what do we see of them?
    - What does the reader glimpse of the person {villain} used to be?
    - Write the last panel, the one that makes the reader fear for {strife}.
    - What does {villain} think {villain.they} {villain.is/are} saving?
    - "{Villain} has won. Earlier, with {villain.them} in view, you wrote: “{villain.quote}” What do we see now that goes further?"
    - "The page cuts from {villain}'s success to an earlier line: “{strife.quote}” What has {villain} just done to put {strife} in its shadow?"
    - "Over {villain}'s moment of triumph runs a caption from {hero}'s back issues: “{hero.quote}” What would {villain} say to that?"
    - {when: thread_worsens, text: "{Villain} gets {villain.their} way. Elsewhere, {hero} still has this to deal with: “{thread}”. How has {villain} just made it worse, knowingly or not?"}
    - {when: thread_presses, text: "{Hero} has left this lying: “{thread}”. What does {villain}, fresh from winning, do that means it cannot lie much longer?"}
    - {when: thread_ripe, text: "{Hero}'s unfinished business: “{thread}”. This win puts the means of ending it in {villain}'s reach. What {villain.does/do} {villain.they} do with them?"}
    - "{Villain} wins, and the last panel is of {haunt}. What will be different there because of this?"
    - "{Villain} has won, and has leisure to think about {gift}. What has {villain} understood about it?"
    - "{Villain} has won. What would {villain.they} make of {cherished}, and of what {cherished.they} {cherished.means/mean} to {hero}?"
  power.scheme.lost:
    - "{Villain} has been crossed. How {villain.does/do} {villain.they} take it?"
    - Who stood in the way, and what did it cost them?
    - What does {villain} do once the room is empty?
    - What does this setback show that {villain} would rather hide?
    - How does {villain} explain this to {villain.themself}?
    - What will {villain} do differently next time?
    - "{Villain} has been crossed. You wrote earlier: “{villain.quote}” What does this setback show that those words did not?"
    - "Thwarted, {villain} thinks about {strife}. The reader remembers this: “{strife.quote}” What does {villain} get wrong about it?"
    - "{Villain} has lost, and looks for a softer place to press. Of {dear}'s part in the story, you wrote: “{dear.quote}” What use could {villain} make of that?"
    - {when: thread_worsens, text: "Crossed here, {villain} casts about for another way to hurt {hero}, and there is this: “{thread}”. What {villain.does/do} {villain.they} do to it?"}
    - {when: thread_presses, text: "{Villain}'s setback shakes something loose, and it bears on {hero}'s own business: “{thread}”. What is it, and how long will it be there to find?"}
    - {when: thread_ripe, text: "In losing, {villain} lets something slip that could settle this for {hero}: “{thread}”. What is it, and does it ever reach {hero.them}?"}
    - "{Villain} has been crossed. {Hero} has had to do without {missed}. Whom does {villain} do without, at times like this?"
    - "{Villain} has lost this one. What {villain.does/do} {villain.they} imagine doing, if {villain.they} had {gift}?"
  power.tie.hero:
    - Raise your stakes. What more do you get if you win?
    - It matters more than you thought. What else is riding on it?
    - Neither side gives way. What do you add?
  power.tie.opposition:
    - Raise the opposition's stakes. What more could {villain} lose?
    - It hangs in the balance. What else could go wrong for {villain}?
    - The opposition digs in. What more is at stake?

  power.stakes.fight:
    - And if you win the page, what happens?
    - What are you fighting for? Say it as it would happen.
    - Those are her stakes. What are yours?
    - If {villain} yields, what have you won?
    - What would make this fight worth it?
    - How does this page end if it is yours?
    - What do you mean to walk away with?
  power.first:
    - "Your first panel: you {words}. What does the reader see?"
    - You {words}. Draw it in a line or two, and stop before it lands.
    - You {words}. What do you say as you do it?
    - You {words}. Where does the artist stand?
    - You {words}. What is in your thought balloon?
    - You {words}. How do you make your entrance?
  power.price:
    - You are putting {aspect} on the line to stay in this fight. What does that look like?
    - This is the price, and {aspect} is paying it. What do you see, and why do you go on?
    - Cut away to {aspect} for one panel. What is happening there because of you?
    - "{Aspect} suffers when {fear}. This is worse. What happens?"
    - Staying in this fight costs {aspect} dearly. At what moment could you still have stopped?
    - {when: is_relationship, text: "Where is {aspect} while you do this, and how does the harm reach {aspect.them}?"}
    - {when: is_motivation, text: "To stay in the fight you go against {aspect}. What exactly do you do?"}
    - {when: is_asset, text: "You ask more of {aspect} than you ever should. What gives?"}
    - "You are spending {aspect} to stay in this fight. You once wrote: “{aspect.quote}” What becomes of that now?"
    - "One panel of flashback, with your own words on it: “{aspect.quote}” Then the fight again. What are you doing to {aspect}?"
    - You put {aspect} on the line. What does that look like, and how would you defend it to {cherished}?
    - {when: not is_asset, text: "{Gift} is not enough, so {aspect} pays the rest. What does the reader see?"}
  power.after.lost:
    - The fight is lost. Where does the last panel find you?
    - What do you see when you can lift your head?
    - Who finds you, and what do you tell them?
    - What hurts most, on the way home?
    - What do you understand about {villain} now that you did not before?
    - Write the cliffhanger. What makes the reader buy the next issue?
    - What do you promise yourself, lying there?
    - How does {city} hear about this?
    - The fight is lost, and {villain} has {captive}. What do you keep going back to?
    - The fight is lost. When does {dear} find out, and from whom?
    - You lost, and {imperiled} cannot take much more. What tells you so?
    - "{Villain} has beaten you. Before this fight you wrote: “{villain.quote}” What do you know now that you would add?"
    - "The fight is lost. The last caption is an old one: “{strife.quote}” What is in the picture?"
    - "You lost. When {dear} came up before, you wrote: “{dear.quote}” Why is that what comes back to you now?"
    - "Beaten, you think of the back issues: “{hero.quote}” What is there in that to go on with?"
    - {when: thread_worsens, text: "While you were losing to {villain}, this did not stand still: “{thread}”. What do you find when you get back to it?"}
    - {when: thread, text: "The fight is lost. Say where it leaves you. {threads.return}"}
    - You lost. What did {cherished} teach you about losing, on purpose or by example?
    - The fight is lost. What do you do afterwards with {keepsake}?
    - "{Villain} has won, in spite of {gift}. Where did it fall short, or where did you?"
  power.after.won:
    - You won. What does it look like, and what did it cost?
    - What do you say to {villain}'s back?
    - Who is the first person you want to tell?
    - What do you do when your hands stop shaking?
    - What did you see in {villain}'s face at the end?
    - Write the last panel of the issue. What is still wrong?
    - You won, and {villain} still has {captive}. What is the win worth?
    - You won. What will {dear} hear about it from you, and what not?
    - "You have beaten {villain}, for now. Earlier you wrote: “{villain.quote}” What looks different from the winning side?"
    - "You won this page. Some way back, with {strife} in mind, you wrote: “{strife.quote}” What has the fight done to that?"
    - "The page is yours. Of {dear}'s part in all this, you wrote: “{dear.quote}” What do you want to say to {dear.them} now?"
    - {when: thread_presses, text: "Beating {villain} buys you a little time, and this has been waiting for it: “{thread}”. How do you spend it?"}
    - {when: thread, text: "You won. Give it one panel. {threads.return}"}
    - You won. Which moment of it would you have wanted {missed} to see?
    - The fight is won. How does the news reach {haunt}, and what has it turned into on the way?
    - You won. What did you find out about {gift} in doing it?
  power.after.victory: The Plan is Devastated, and this page is yours. How does it all come down?
  power.after.escape: "{Villain} is getting away, and {strife} is safe behind you. What do you do?"
  power.after.defeat: It is over, and you were there to see it. What do you do in the silence?

  power.redeem: Nothing comes back unchanged. What is different about {aspect}?
  power.redeem.nature: What it is like, and what it means to you
  power.redeem.name: Its name
  power.redeem.type: Its type, as when a friend becomes a partner
  power.redeem.scale: Its scale
  power.redeem.called: What is {aspect} called now?
  power.redeem.became: Put the change in one sentence, for the sheet. What is true of {aspect} now?

  power.end.victory: The Plan comes apart, and {villain} with it. {City} will never have to live in it.
  power.end.escape: Without {strife} the Plan can never work, but it has not been broken either. {Villain} packs it away, and is gone.
  power.end.defeat: The Plan works. {City} belongs to the world that {villain} wanted.
  # The open threads are asked about here, and not again in the letters.
  power.last.victory:
    - One more scene. What did you save, and what did it cost?
    - "One more scene. The Plan is broken, and this is still open: {threads}. What do you do about it, now that there is time?"
    - One more scene. You beat {villain}. That leaves {threads}. What gets settled, and what do you learn to live with?
    - "One more scene. On the first page you wrote: “{hero.quote}” What have you saved of that, and what did it cost?"
  power.last.escape:
    - One more scene. How do you live, knowing that {villain} is still out there?
    - "One more scene. {Villain} is still out there, and nearer home there is this: {threads}. What do you finish, since you could not finish that?"
    - "One more scene. {Villain} got away. You once wrote: “{strife.quote}” What does keeping {strife} look like, day to day?"
  power.last.defeat:
    - One more scene. What is left, and why do you go on?
    - "One more scene. {Villain} has won, and this is still open: {threads}. What of it still matters, and what do you do?"
    - "One more scene. Before the end, you wrote: “{strife.quote}” What is left of that, and why do you go on?"
  power.fan: Write in as a fan. Which moment did you love most, and why?
  power.loose_end:
    - Every fan has a question. Which loose end must the next story pick up?
    - "A fan has copied out a line: “{villain.quote}” What do they want the next story to explain about {villain}?"
    - "One reader cannot get past this, from the very first page: “{hero.quote}” What do they think was never followed up?"
    - "A fan quotes you back at yourself: “{strife.quote}” What do they still need to know about {strife}?"
    - A fan wants a whole issue about {cherished}. What question must it answer?
    - A fan has a theory about {keepsake}, and wants the next story to prove it. What is the theory?
  power.pundit.tie: Both sides of the Struggle suffered alike. Which did you choose, in the end?
  power.pundit.count: "The pundit's count of Suffering: {side} {count}, {other_side} {most}."
  power.pundit.leads: "Finish the pundit's sentence. Choosing {side} over {other_side} leads to..."
  power.pundit.name: A pundit writes
  power.pundit: Dear Editor, strip away the fisticuffs and the matter is plain. {Hero} chose {side} over {other_side}, and your story tells us that this leads to {words}.

tables:
  power.back_issues.idea: ["{power.back_issue}"]
  power.back_issues.more.idea: ["{power.back_issue}"]
  power.back_issue:
    - In issue 12, {hero} held up the Corn Exchange roof for nine hours, and asked only whether anyone had fed the cat.
    - There was the winter when {hero} gave up the mask. It lasted three issues, and it was {strife} that ended it.
    - Readers still argue about the night {hero} let a thief go. {Hero} has never explained.
    - The first costume was a boiler suit and a swimming cap. {Self.first} still has the cap.
    - Last issue ended with {self.first} asleep on the stairs, one boot off, smiling. It could not last.
  power.play.prime.idea:
    - "{power.thought}"
    - {when: cherished, text: "{power.recalled.cherished}", weight: 20}
    - {when: keepsake, text: "{power.recalled.keepsake}", weight: 20}
    - {when: haunt, text: "{power.recalled.haunt}", weight: 20}
  power.play.raise.idea:
    - "{power.strain} {power.thought}"
    - {when: thread, text: "{power.recalled.thread}", weight: 20}
    - {when: cherished, text: "{power.recalled.cherished}", weight: 20}
    - {when: missed, text: "{power.recalled.missed}", weight: 20}
    - {text: "{power.hindsight}", weight: 0.5}
  power.play.ease.idea:
    - "{power.mending} {power.thought}"
    - {when: thread, text: "{power.recalled.thread}", weight: 20}
    - {when: cherished, text: "{power.recalled.cherished}", weight: 20}
    - {when: keepsake, text: "{power.recalled.keepsake}", weight: 20}
    - {text: "{power.hindsight}", weight: 0.5}
  power.play.feature.idea:
    - "{power.thought}"
    - {when: thread, text: "{power.recalled.thread}", weight: 20}
    - {when: haunt, text: "{power.recalled.haunt}", weight: 20}
    - {when: missed, text: "{power.recalled.missed}", weight: 20}
    - {text: "{power.hindsight}", weight: 0.5}
  power.thought:
    - A thought balloon, small, near the floor. It says, “Not tonight. Please.”
    - "{Self.first} rehearses the true answer, and gives the other one."
    - "{Self.first} has faced worse than this, and would prefer to be facing it."
    - It strikes {self.first} that {villain} never has this problem.
    - "{Self.first} thinks: after this is over. It is what {hero.they} thought last time."
    - There is a siren a long way off. {Self.first} lets it be somebody else's.
    - "{Self.first} notices {hero.their} own hands, and puts them in {hero.their} pockets."
    - The mask is in a coat pocket, and it seems to weigh about a stone.
  power.stakes.idea:
    - "{Self.first} is believed, for once, without having to prove it."
    - "{Aspect} comes out of this safer than before."
    - Somebody offers help, and {self.first} takes it.
    - "{Self.first} gets through it without a single lie."
    - "{Self.first} learns something that {villain} would rather keep hidden."
    - There turns out to be time for both things.
    - An old mistake is forgiven.
    - "{Self.first} remembers why {aspect} mattered in the first place."
  power.stakes.gm.idea:
    - "{Other_side} calls, and {self.first} goes, and it is noticed."
    - Someone who works for {villain} sees how much {aspect} matters.
    - "{Self.first} gets it, but only by giving way to {other_side}, and cannot enjoy it."
    - A promise is made that cannot be kept alongside {aspect}.
    - "{Self.first} begins to think that {other_side} would be simpler."
    - While {self.first} is busy here, {villain} gets a step nearer to {strife}.
    - Somebody makes the case for {other_side}, and {self.first} has no answer.
    - The wrong person is trusted.
  power.stakes.villain.idea:
    - The Plan comes a step closer to {strife}.
    - Someone who should know better agrees to help.
    - "{Villain} learns one more thing about {hero}."
    - An obstacle is removed, and nobody reports it.
    - "{Villain} leaves more certain than ever."
  power.opposition.idea:
    - Somebody refuses, for the sake of {other_side}, and lives.
    - A clue is left where {hero} could find it.
    - "{Villain} is made to look small in front of {villain.their} own people."
    - "{Villain} gets it, and it is not enough."
    - A witness slips away.
    - For a moment {villain} doubts the whole thing.
  power.tie.hero.idea:
    - If this goes well, it will stay mended.
    - Somebody is watching who could become an ally.
    - There may not be another chance before {villain} moves.
    - It has become a question of whether {self.first} can have a life at all.
    - "{Self.first} stakes a secret on it."
    - Win this, and an older wound closes too.
  power.tie.hero.answer:
    - And if it goes badly, {villain} will hear of it by morning.
    - And if it goes badly, there will be no second try.
    - And if it goes badly, {other_side} will look like the only way left.
    - And if it goes badly, it will be in front of people.
  power.tie.opposition.idea:
    - If {villain} fails here, others will hear that it can be done.
    - One of {villain}'s own people is starting to look doubtful.
    - A failure now would leave a trail to the door.
    - "{Villain}'s temper is going, and with it the disguise."
    - There is no time in the Plan to try this twice.
  power.tie.opposition.answer:
    - "{Villain} decides to make an example of it as well."
    - "{Villain} will now settle for nothing less than gratitude."
    - "{Villain} adds {strife} to the bill."

  # A closing picture, with a thought to go under it.
  power.close.won.idea:
    - "{power.glad} {power.picture}"
    - {when: thread, text: "{power.recalled.thread} {power.picture}", weight: 20}
    - {when: cherished, text: "{power.recalled.cherished} {power.picture}", weight: 20}
    - {when: missed, text: "{power.recalled.missed} {power.picture}", weight: 20}
    - {when: keepsake, text: "{power.recalled.keepsake} {power.picture}", weight: 20}
  power.close.lost.idea:
    - "{power.sorry} {power.picture}"
    - {when: thread, text: "{power.recalled.thread} {power.picture}", weight: 20}
    - {when: cherished, text: "{power.recalled.cherished} {power.picture}", weight: 20}
    - {when: haunt, text: "{power.recalled.haunt} {power.picture}", weight: 20}
  power.glad:
    - "{Self.first} takes the long way home, on the pavement, like anybody."
    - It is a small thing to have won, and {self.first} keeps taking it out to look at.
    - "{Self.first} sleeps six hours together."
    - For a while {self.first} forgets to listen for sirens.
    - "{Self.first} thinks that it might be possible to have both. It is that sort of evening."
    - Nothing is solved. {Self.first} is whistling anyway.
    - "{Self.first} writes the date on the back of a receipt, and keeps it."
    - "{Self.first} says thank you, to nobody in particular."
    - Later {self.first} will think of this as the last easy day.
    - "{Self.first} finds that {hero.they} {hero.is/are} hungry, for the first time in a week."
    - The knot under {self.first}'s ribs lets out an inch.
    - "{Self.first} stays a minute longer than there is time for."
    - So that is what it is for, {self.first} thinks.
    - "{Self.first} laughs, and has to sit down on a wall."
  power.sorry:
    - "{Self.first} thinks of the right thing to say about an hour later."
    - "{Self.first} puts the mask on. It is a relief, and that is the worst of it."
    - "{Self.first} walks until the streets stop having names."
    - It will look better in the morning, {self.first} thinks, and stays up to check.
    - "{Self.first} cleans something that was already clean."
    - "{Self.first} adds it to the list of things to put right afterwards."
    - "{Self.first} says “fine” to an empty room, for practice."
    - There is nobody to hit. {Self.first} had not known how much {hero.they} relied on that.
    - "{Self.first} dials a number, and does not press the last button."
    - "{Self.first} stands there until it would be odd to go on standing there."
  power.picture:
    - The last panel is a lit window, from outside.
    - Rain starts, in no hurry.
    - Down the street a shutter rattles up, and {city} begins another day.
    - Someone across the road folds a newspaper and makes a note.
    - A tram goes by with nobody on it.
    - The street lamps come on, all but one.
    - A cat watches from a wall, reserving judgement.
    - Far off, a crane swings round like a slow clock.
    - The last panel is two cups on a draining board.
    - A radio somewhere is playing the shipping forecast.
    - The wind turns a poster over, and it is {hero}'s face.
    - The moon is out over the gasworks.
    - Starlings pour into the station roof.
    - A door closes, several floors down.
    - The town hall clock strikes the wrong hour, as it always has.
    - On the step, the milk has come.
    - An aeroplane draws a line under the whole thing.
    - Somebody is practising the trumpet, and getting better.
  power.scheme.won.idea:
    - "{Villain} ticks it off a list. There are not many lines left."
    - "{Villain} is gracious about it, and sees everyone to the door. The smile stays on a little after they have gone."
    - It was easy. {Villain} had hoped, a bit, that it would not be.
    - "{Villain} pins up one more picture of {strife}, and straightens it."
    - Afterwards {villain} washes {villain.their} hands, for longer than they need.
    - "{Villain} looks out towards {city}, with real tenderness, as at a house one has just bought."
    - Nobody raised a voice. That is what the witnesses will remember.
    - "{Villain} turns to tell somebody, and recalls that there is nobody."
    - "{Villain} allows {villain.themself} one biscuit."
    - The last panel is {villain}'s shadow, and it reaches the edge of the page.
    - "{Villain} moves the date forward by a week."
    - "“You see,” says {villain}, to someone who has been gone for years."
    - "{Villain} has it on a card, in a neat hand: “{thread}”. It is no part of the Plan. It is more of a hobby."
    - "{Villain} has never heard of “{thread}”, and treads on it on the way to something else."
    - There is one person who could help {hero} with “{thread}”. {Villain} offers that person a very good position, a long way off.
    - At {haunt}, a stranger paces out the distance from one side to the other, and writes it down.
    - "{Villain} comes to the name of {cherished} in the file, and turns down the corner of the page."
    - It is not {gift} that needs beating, {villain} sees. It is whoever has to decide when to use it.
  power.scheme.lost.idea:
    - "{Villain} says that it does not matter. Later, something expensive is found in pieces."
    - "{Villain} writes down a name, and underlines it, for afterwards."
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
    - "{Hero} at least had {missed} to lose. {Villain} tries to think of a name to set against that, and is some time about it."
    - With {gift}, nobody would have dared. {Villain} thinks it a shocking waste that it went to {hero}.
  power.first.idea: ["{power.panel.strike}", "{power.panel.power}", "{power.panel.weapon}"]
  power.price.idea:
    - "{power.strain} {power.resolve}"
    - {when: cherished, text: "{power.recalled.cherished} {power.resolve}", weight: 20}
  power.resolve:
    - "{Hero} knows, and does not turn round."
    - "“I'm sorry,” says {hero}, and goes back in."
    - There will be time to hate this later.
    - "{Hero} does the sum, and is sickened at how quickly it comes out."
    - One more panel, {hero} thinks. Just one.
    - It is not even a decision. That is what {hero} will say afterwards.
    - "{Villain} sees it, and nods, as to a colleague."
    - "{Hero} spends it, like the last coin in a foreign country."
  power.after.lost.idea:
    - A child asks if {hero} is all right. {Hero} says yes, from the ground.
    - "{Hero} gets home by the back streets, stopping at every other lamp post."
    - The sirens arrive, and {hero} has to tell them which way {villain} went, and that there is no point.
    - "{Hero} counts ribs, and then counts what else {villain} now knows."
    - Somebody has put a coat over {hero}. It is gone before {hero.they} can see whose.
    - By evening there is a photograph. It is a very good one.
    - "{Hero} stays to sweep up, because it is something that can be finished."
    - "{Hero} lies there and goes through it again. There was a moment. There will be another."
    - The mask has split along the seam. {Self.first} sews it up with the wrong colour.
    - "{Hero} says {strife}, aloud, to check that it still sounds like something."
    - It starts to snow on the wreckage, and on {hero}, without distinction.
    - "{Villain} was not even out of breath. But {villain.they} did look back, once, and {hero} saw."
    - A woman with a broom asks {hero} to move {hero.their} feet.
    - "{Hero} has been beaten before, but never so thoroughly understood."
    - There was somewhere {hero} had to be, about “{thread}”. Whoever was waiting there waited a good while.
    - "{Hero} cannot beat {villain}, it seems. But “{thread}” is a smaller thing, and {hero.they} {hero.starts/start} towards it, limping."
    - "{Cherished} never said anything wise about losing. {Cherished.They} just turned up the next day. {Hero} had hoped for something easier."
    - "{Hero} checks on {keepsake} before checking for broken bones."
    - "{Hero} goes back over it, hoping to find that {gift} failed. It did everything that it was asked."
  power.after.won.idea:
    - "{Hero} stays upright until the last camera has gone, and then sits down on the kerb."
    - Somebody cheers, a single cracked voice, and then it spreads.
    - "{Hero} picks a scrap of the Plan out of the wreckage, and reads it twice."
    - So it can be done. {Hero} had been saying so for weeks without believing it.
    - "{Hero} looks round for someone to tell, and thinks of {strife}."
    - A stranger hands {hero} a flask of tea, and will not take it back.
    - It is a win. {Hero} adds up what was spent on it, and stops halfway.
    - "{Villain} was frightened, just for a moment. {Hero} did not enjoy it as much as expected."
    - People will tell a winner things. Before the dust is down, somebody sidles up with a word about “{thread}”.
    - "{Hero} has said all along that “{thread}” could wait until after the fight. It is after the fight."
    - There was one move that {missed} would have laughed at. {Hero} has half turned to see before remembering.
    - By the time it gets to {haunt} there were three of {villain}, and {hero} said something clever.
    - There was more in {gift} than {hero} knew. That is good news, probably.
  power.after.victory.idea:
    - It does not explode. It runs down, part by part, and {hero} stands in the middle listening to each thing stop.
    - "{Hero} finds the one piece that holds the rest, and it is very small, and {hero.they} {hero.takes/take} it out."
  power.after.escape.idea:
    - "{Hero} could follow, just. {Hero.They} {hero.turns/turn} round instead, and {hero.goes/go} back for {strife}."
    - "{Hero} watches until there is nothing to see, and then a little longer."
  power.after.defeat.idea:
    - "{Hero} takes off the mask, because there is no one left to hide from, and holds it."
    - "{Hero} says the name once. Nothing in the world turns round."
  power.last.victory.idea:
    - The scaffolding is up all over {city}. {Self.first} is late for something ordinary, and runs for it at an ordinary speed.
    - There is talk of a statue. {Self.first} spends the day of the meeting on {strife} instead, and does not hear how the vote went.
    - "{Self.first} makes a list of all that was put off until afterwards, and does the smallest thing on it. It takes all day, and nobody attacks."
  power.last.escape.idea:
    - "{Self.first} still reads the foreign pages first, looking for a certain style. Then {hero.they} {hero.folds/fold} the paper and {hero.goes/go} in to breakfast."
    - A postcard comes, with no message. {Self.first} puts it under the leg of the wobbly table.
    - One thing cannot be finished, so {self.first} finishes another, and apologises for how long it took. It turns out to have been wanted all the same.
  power.last.defeat.idea:
    - "{City} has got used to it. But a cat is stuck on a roof in the next street, and after a while {self.first} goes and gets the ladder."
    - Someone has scratched {hero}'s sign on a wall, low down. {Self.first} looks at it for a long time, and corrects one line.
    - Most of what {self.first} left undone has stopped mattering. One promise has not, and the new world has no rule against keeping it yet.
  power.fan.idea:
    - Dear Editor, I read the part about {strife} on the bus and missed my stop. I have never wanted so much for somebody to just go home.
    - Dear Editor, I know we are not meant to like {villain}, but I have thought about that last speech all week. My sister says you went too far. She has read it three times.
  power.loose_end.idea:
    - P.S. Whatever became of the people who worked for {villain}? One of them knew far too much.
    - P.S. You cannot leave {strife} like that. I have enclosed a diagram of what should happen next.
    - P.S. I have counted, and {cherished} deserves at least nine more pages. What has {hero} not told us?
    - P.S. Look at where the artist puts {keepsake}, every single time. I am not a crank.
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
