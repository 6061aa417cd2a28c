# The questions that ask for the player's words, and ideas for answering them.
game: power
words:
  power.play.prime:
    - This is the reader's first sight of {aspect}. What do they see, and why does it matter so much?
    - Play the scene up to its turning point. What does it show about {aspect}?
    - What would a new reader learn here about you and {aspect}?
  power.play.raise:
    - This scene leaves {aspect} worse off. How does it start to go wrong?
    - What do you do here that {aspect} will pay for?
    - Show the strain on {aspect}. What is said, and what is only thought?
    - What do you notice about {aspect}, and decide not to deal with?
    - Where does the crack in {aspect} first show?
  power.play.ease:
    - This scene mends something for {aspect}. What do you give up to do it?
    - How do you make time for {aspect}, and what goes undone meanwhile?
    - What small thing do you get right about {aspect}?
    - What do you admit, for the sake of {aspect}?
    - Show the pressure coming off {aspect}. What does it take?
    - What had you forgotten about {aspect} until now?
  power.play.feature:
    - Play the scene. What is in your thought balloon about {aspect}?
    - What do you do here, and what does it say about {aspect}?
    - Which detail would the artist linger on, to show {aspect}?
    - What do you nearly say about {aspect}?
    - How has {aspect} looked different since the last fight?
    - Take the scene as far as the moment of choice. Where does {aspect} come into it?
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
    - "{Self.first} puts it down to {other_side}, and half believes that."
    - So much for {side}.
    - "{Other_side} was always going to ask for its share."
    - Somewhere a scale tips towards {other_side}.
    - "{Side} will have to wait again."
    - "{Self.first} starts to wonder whether {side} was ever the point."
    - It is one more thing given up to {other_side}.
    - "{Other_side} does not even have to raise its voice."
    - A year ago {self.first} would have chosen {side} without thinking.
    - "{Side} has never seemed so expensive."
    - "{Self.first} can hear exactly what {other_side} would say, and it is fair."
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
  power.close.lost:
    - It went against you. What is the last panel?
    - What do you say, and what do you wish you had said?
    - "{Other_side} has had its way. What do you tell yourself?"
    - Where do you go afterwards?
    - What does your face do when nobody is looking?
    - Finish the scene. What is left on the table?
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
  power.scheme.lost:
    - "{Villain} has been crossed. How {villain.does/do} {villain.they} take it?"
    - Who stood in the way, and what did it cost them?
    - What does {villain} do once the room is empty?
    - What does this setback show that {villain} would rather hide?
    - How does {villain} explain this to {villain.themself}?
    - What will {villain} do differently next time?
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
  power.after.lost:
    - The fight is lost. Where does the last panel find you?
    - What do you see when you can lift your head?
    - Who finds you, and what do you tell them?
    - What hurts most, on the way home?
    - What do you understand about {villain} now that you did not before?
    - Write the cliffhanger. What makes the reader buy the next issue?
    - What do you promise yourself, lying there?
    - How does {city} hear about this?
  power.after.won:
    - You won. What does it look like, and what did it cost?
    - What do you say to {villain}'s back?
    - Who is the first person you want to tell?
    - What do you do when your hands stop shaking?
    - What did you see in {villain}'s face at the end?
    - Write the last panel of the issue. What is still wrong?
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

  power.end.victory: The Plan comes apart, and {villain} with it. {City} sleeps through most of it.
  power.end.escape: Without {strife} the Plan can never work, but it has not been broken either. {Villain} packs it away, and is gone by morning.
  power.end.defeat: The Plan works. {City} wakes up in the world that {villain} wanted.
  power.last.victory: One more scene. What did you save, and what did it cost?
  power.last.escape: One more scene. How do you live, knowing that {villain} is still out there?
  power.last.defeat: One more scene. What is left, and why do you go on?
  power.fan: Write in as a fan. Which moment did you love most, and why?
  power.loose_end: Every fan has a question. Which loose end must the next story pick up?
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
  power.play.prime.idea: ["{power.thought}"]
  power.play.raise.idea: ["{power.raise.hero} {power.thought}"]
  power.play.ease.idea: ["{power.ease.hero} {power.thought}"]
  power.play.feature.idea: ["{power.thought}"]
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
  power.close.won.idea: ["{power.glad} {power.picture}"]
  power.close.lost.idea: ["{power.sorry} {power.picture}"]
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
  power.first.idea: ["{power.panel.strike}", "{power.panel.power}", "{power.panel.weapon}"]
  power.price.idea: ["{power.raise.hero} {power.resolve}"]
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
  power.after.won.idea:
    - "{Hero} stays upright until the last camera has gone, and then sits down on the kerb."
    - Somebody cheers, a single cracked voice, and then it spreads.
    - "{Hero} picks a scrap of the Plan out of the wreckage, and reads it twice."
    - So it can be done. {Hero} had been saying so for weeks without believing it.
    - "{Hero} looks round for someone to tell, and thinks of {strife}."
    - A stranger hands {hero} a flask of tea, and will not take it back.
    - It is a win. {Hero} adds up what was spent on it, and stops halfway.
    - "{Villain} was frightened, just for a moment. {Hero} did not enjoy it as much as expected."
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
  power.last.escape.idea:
    - "{Self.first} still reads the foreign pages first, looking for a certain style. Then {hero.they} {hero.folds/fold} the paper and {hero.goes/go} in to breakfast."
    - A postcard comes, with no message. {Self.first} puts it under the leg of the wobbly table.
  power.last.defeat.idea:
    - "{City} has got used to it. But a cat is stuck on a roof in the next street, and after a while {self.first} goes and gets the ladder."
    - Someone has scratched {hero}'s sign on a wall, low down. {Self.first} looks at it for a long time, and corrects one line.
  power.fan.idea:
    - Dear Editor, I read the part about {strife} on the bus and missed my stop. I have never wanted so much for somebody to just go home.
    - Dear Editor, I know we are not meant to like {villain}, but I have thought about that last speech all week. My sister says you went too far. She has read it three times.
  power.loose_end.idea:
    - P.S. Whatever became of the people who worked for {villain}? One of them knew far too much.
    - P.S. You cannot leave {strife} like that. I have enclosed a diagram of what should happen next.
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
