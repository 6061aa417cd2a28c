# Panels, by tactic. A panel shows what its actor tries, and leaves the result to the next one.
game: power
tables:
  power.panel.strike:
    - {when: at_person, text: "{Actor} comes in under {foe}'s guard, short and ugly, with the whole shoulder behind it."}
    - {when: at_person, text: "Close on a fist. Behind it, out of focus, {actor}."}
    - {when: at_person, text: "{Actor} spits, sets {actor.their} feet, and goes at {foe} with both hands."}
    - {when: at_person, text: "A long thin panel: {actor} crosses the whole of it to reach {foe}."}
    - {when: at_person, text: "{Actor} takes one to give one, and gives it to the ribs."}
    - {when: at_person, text: "KRAK. {Actor}'s elbow, and no art in it at all."}
    - {when: at_person, text: "{Actor} drops on {foe} from above, boots first."}
    - {when: at_person, text: "{Actor} shows {foe} the left hand. It is the right that is coming."}
    - {when: at_person, text: "Two silhouettes against the sky, and the one still swinging is {actor}."}
    - {when: at_person, text: "{Actor} crouches, and turns the standing up into an uppercut."}
    - {when: not at_person, text: "{Actor} turns away from {foe} and drives a fist into {mark}."}
    - {when: not at_person, text: "WHUMM. Cracks run out across {mark} from under {actor}'s heel."}
    - {when: not at_person, text: "{Actor} picks a spot on {mark} and hits it, and hits it, and hits it."}
    - {when: not at_person, text: "{Actor} takes a run at {mark}, shoulder first."}
    - {when: not at_person, text: "Dust jumps from {mark} in the shape of {actor}'s hand."}
  power.panel.grapple:
    - {when: at_person, text: "{Actor} gets a fistful of {foe}'s collar and heaves."}
    - {when: at_person, text: "They go down together, and {actor} is the one scrabbling for the top."}
    - {when: at_person, text: "{Actor} catches a wrist and starts, slowly, to turn it."}
    - {when: at_person, text: "Forehead to forehead. {Actor} gains an inch, and then another."}
    - {when: at_person, text: "{Actor} wraps both arms round {foe} and steps off the edge."}
    - {when: at_person, text: "A hand comes out of the dust and closes on {foe}'s ankle."}
    - {when: at_person, text: "{Actor} goes slack, lets {foe} lean, and rolls."}
    - {when: at_person, text: "{Actor} runs {foe} backwards, looking for a wall."}
    - {when: at_person, text: "Close on {actor}'s fingers, locking."}
    - {when: not at_person, text: "{Actor} gets both hands under {mark}, and something starts to groan."}
    - {when: not at_person, text: "{Actor} takes hold of {mark} and leans back until the bolts sing."}
    - {when: not at_person, text: "Teeth bared, {actor} wrenches at {mark}. A rivet goes by like a wasp."}
    - {when: not at_person, text: "{Actor} braces both feet and twists {mark} out of true."}
  power.panel.power:
    - {when: at_person, text: "{Actor} stops holding back {means}. The panel's border bends towards {foe}."}
    - {when: at_person, text: "No sound effect. Only {actor}, and {means}, and {foe} in the way."}
    - {when: at_person, text: "{Actor} tries something with {means} that has never worked in practice."}
    - {when: at_person, text: "The colours go wrong as {actor} brings {means} to bear on {foe}."}
    - {when: at_person, text: "{Actor} narrows {means} to a point, and aims it."}
    - {when: at_person, text: "Every window for a street shows the same thing: {actor}, giving {foe} all of it."}
    - {when: at_person, text: "{Actor} reaches down past tiredness for whatever is left, and throws it at {foe}."}
    - {when: at_person, text: "{Actor} goes very still. The air between {actor.them} and {foe} does not."}
    - {when: at_person, text: "Seen from a mile off, it is a small bright mark on the skyline. That is {actor}, trying."}
    - {when: not at_person, text: "{Actor} turns {means} on {mark}, and the birds go up for miles."}
    - {when: not at_person, text: "{Actor} lays one palm on {mark} and lets {means} do the rest."}
    - {when: not at_person, text: "A shudder goes through {mark}. {Actor} has not even moved."}
    - {when: not at_person, text: "{Actor} pours everything into {mark}, until the edges of it shine."}
    - {when: not at_person, text: "{Actor} looks past {foe} at {mark}, and concentrates."}
  power.panel.weapon:
    - {when: at_person, text: "{Actor} comes up holding a length of railing, and swings it at {foe}."}
    - {when: at_person, text: "A bench sails across the panel. {Actor} is already looking for another."}
    - {when: at_person, text: "{Actor} whirls a chain until it hums, and lets it out towards {foe}."}
    - {when: at_person, text: "SPANG. {Actor} has found a use for a manhole cover."}
    - {when: at_person, text: "{Actor} kicks the prop from a stack of something heavy, just above {foe}."}
    - {when: at_person, text: "{Actor} takes a door off its hinges and charges behind it."}
    - {when: at_person, text: "A live cable, spitting, in {actor}'s hand."}
    - {when: at_person, text: "{Actor} flings a bucket of sand at {foe}'s eyes, and then the bucket."}
    - {when: at_person, text: "{Actor} tears down a sign that says KEEP CLEAR and applies it to {foe}."}
    - {when: not at_person, text: "{Actor} jams a girder into {mark} and throws {actor.their} weight on the end."}
    - {when: not at_person, text: "{Actor} sends a gas bottle tumbling end over end towards {mark}."}
    - {when: not at_person, text: "{Actor} hooks a chain to {mark}, and the other end to something that is moving."}
    - {when: not at_person, text: "{Actor} weighs a lump of masonry, and bowls it at {mark}."}
  power.panel.stealth:
    - {when: at_person, text: "The place where {actor} was. Dust, settling."}
    - {when: at_person, text: "{Foe} in the foreground. In a puddle behind, upside down, {actor}."}
    - {when: at_person, text: "A footstep to the left. {Actor} is on the right."}
    - {when: at_person, text: "{Actor} puts out the lights, one by one, working towards {foe}."}
    - {when: at_person, text: "An all-black panel, with {actor}'s breathing in very small letters."}
    - {when: at_person, text: "{Actor} leaves a coat on a post for {foe} to find."}
    - {when: at_person, text: "{Actor} walks out with the fleeing crowd, and round, and back in behind {foe}."}
    - {when: at_person, text: "One of the shadows near {foe} has a pulse."}
    - {when: at_person, text: "{Actor} lies where {actor.they} fell, eyes shut, counting {foe}'s steps."}
    - {when: not at_person, text: "While {foe} is looking elsewhere, {actor} does something small to {mark}."}
    - {when: not at_person, text: "Close on a bolt from {mark}, going into {actor}'s pocket."}
    - {when: not at_person, text: "{Actor} is already on the far side of {mark}, working fast and quietly."}
    - {when: not at_person, text: "There is a ticking from {mark} that was not there before {actor} passed."}
  power.panel.words:
    - {when: [at_person, is_villain], text: "{Actor} lowers {actor.their} hands and asks who is looking after {strife} just now."}
    - {when: [at_person, is_villain], text: "{Actor} lists, with dates, the people whom {foe} did not reach in time."}
    - {when: [at_person, is_villain], text: "{Actor} offers a truce. The terms are almost fair."}
    - {when: [at_person, is_villain], text: "{Actor} says {dear}'s name, and pronounces it perfectly."}
    - {when: [at_person, is_villain], text: "{Actor} repeats {creed} in {foe}'s own voice, until it sounds silly."}
    - {when: [at_person, is_villain], text: "{Actor} turns to the onlookers and asks who will be paying for all this."}
    - {when: [at_person, is_villain], text: "{Actor} observes that the two of them are the only ones here who understand."}
    - {when: [at_person, not is_villain], text: "{Actor} opens both hands and asks {foe} what happened, the first time."}
    - {when: [at_person, not is_villain], text: "{Actor} tells {foe} exactly how this ends, quietly, as if reading it."}
    - {when: [at_person, not is_villain], text: "{Actor} laughs. It is the one thing {foe} had not prepared for."}
    - {when: [at_person, not is_villain], text: "{Actor} speaks past {foe} to {crew}, and asks what was promised."}
    - {when: [at_person, not is_villain], text: "{Actor} says it out loud, with a split lip: {creed}."}
    - {when: [at_person, not is_villain], text: "{Actor} offers {foe} a way out, and means it."}
    - {when: [at_person, not is_villain], text: "{Actor} finds the hole in {foe}'s great idea, and puts a finger in it."}
    - {when: not at_person, text: "{Actor} nods towards {mark}, and mentions how little it would take."}
    - {when: not at_person, text: "{Actor} claims to have seen to {mark} an hour ago. It might be true."}
    - {when: not at_person, text: "{Actor} rests a hand on {mark} and starts counting down from five."}
    - {when: not at_person, text: "{Actor} invites {foe} to listen to the noise that is coming from {mark}."}
  power.panel.cancel:
    - "{Actor} has seen that one before, and is not where it lands."
    - It would have worked, but a tremor runs through {ground}. {Actor} rides it out.
    - "{Actor} meets it with its exact twin. For a panel, nothing moves."
    - "{Foe} hesitates, for no reason that the reader can see. {Actor} saw."
    - It lands perfectly. {Actor} looks down at the place, and then up.
    - A bystander screams at the wrong instant, and {actor} is given a yard for nothing.
    - "{Actor} wanted {foe} to do exactly that."
    - "{Foe} has to pull short or wreck {device}. {Actor} had been counting on it."
    - The smoke clears, and {actor} is standing in it with folded arms.
    - "{Actor} lets it come, turns sideways, and helps it on its way."
    - The same picture as the last panel, except that {actor} is smiling.
    - "{Foe}'s foot comes down on broken glass, and the moment goes by."
    - "{Actor} puts {ward} between them, and {foe} thinks again."
    - A flock of pigeons bursts up between them. When it has gone, so has {foe}'s chance.

  power.yield.hero:
    - "{Hero} tells {hero.their} legs to get up. The message is not delivered."
    - There is a choice between going on and holding up {ward}. {Hero} holds up {ward}.
    - The last thing {hero} sees is {ground}, from very close.
    - "{Hero} has nothing left, and {villain} waits politely to be sure."
    - "{Hero} looks at what winning would cost, and lowers {hero.their} hands."
    - By the time {hero} has dug {hero.themself} out, it is quiet.
    - Somebody is crying for help the other way. {Hero} goes.
    - "{Hero} is still on {hero.their} feet. That is all that can be said."
    - A wide panel, mostly sky. The small shape falling through it is {hero}.
    - "{Hero} swings at where {villain} was a second ago, and keeps going, down to the ground."
  power.yield.gm:
    - "{Villain} reaches for the next move, and there is not one."
    - "{Villain} takes a step back, and looks down at the foot that did it."
    - There is blood on {villain}'s lip. {Villain.They} {villain.seems/seem} more puzzled than hurt.
    - With a noise like a dropped tray, {device} gives way, and {villain}'s nerve goes with it.
    - "{Villain} calls for help, and listens to nobody coming."
    - "{Villain} goes down, and for one panel looks like anybody."
    - "{Villain} abandons {device}, and a certain amount of dignity."
  power.yield.proud:
    - "{Villain} could go on, but it would mean being seen to try. {Villain.They} {villain.turns/turn} away."
    - "{Villain} glances at a watch, and lets {hero} have this one."
    - "{Villain} will not spend another thing on a nuisance, and withdraws."
    - "{Villain} looks at {hero}, still coming, and something like respect makes {villain.them} stop."
    - "{Villain} declares the point made, and leaves before anyone can disagree."
  power.mercy:
    - "{Villain} has {strife} within reach, and chooses, this once, something smaller."
    - "{Villain} is enjoying this too much to finish it yet."
    - Something in {hero}'s face makes {villain} leave {strife} for another day.
    - "{Villain} prefers to work from the edges in."

  # What any villain might say. Each also has taunts of their own.
  power.taunt.fight:
    - Is this what you left {dear} alone for?
    - You are thinking about {strife}. I can see it in your footwork.
    - I expected more of {gift}.
    - "{Creed}. Say it again. I want to see if you still can."
    - One more like that and you will have to spend {imperiled}.
    - I have {captive}. What exactly are you defending?
    - You could go home, you know. Nobody is making you do this.
    - What will you give up next? I am making a list.
    - They will not even thank you.
    - How long since you slept?
    - I only have to want one thing. You have to want so many.
    - Does {dear} know where you are tonight?
    - Take away {gift}, and who am I talking to?
    - Go on. Reach for {strife}. I'll wait.
    - You came. I told them you would.
    - You fight like somebody with a lot to lose.
    - I have planned for this, and for what you will try after it.
    - Mind {ward}. I know I shan't.
    - You look tired, and it is only issue {issue}.
    - We could have been on the same side, if you had ever thought it through.
  power.taunt.gloat:
    - Give my regards to {strife}. No, don't trouble. I'll do it myself.
    - That was the easy part, and you found it so hard.
    - Stay down. It suits the composition.
    - You will go over this tonight, looking for the mistake. There were four.
    - Thank you. I could not have got this far without you.
    - Tell {dear} that you did your best.
    - Next time, decide beforehand what you are willing to lose.
    - I take no pleasure in this. Well. Some.
    - "So much for {creed}."
    - Do get up eventually. I shall need you for the end.
    - You see? It was always going to be like this.
    - I'll leave you to explain it to them.
  power.taunt.scheme:
    - "{Hero} would call this cruel. {Hero} has never had to finish anything."
    - Patience. It is all for {strife}, in the end.
    - I do not need to be liked. I need it by Thursday.
    - They will understand afterwards. They will have no choice.
    - Somewhere {hero} is choosing between two good things. How tiring.
    - I have been reasonable for a very long time.
    - Nobody ever asks me why. They only ask me to stop.
    - It is a small thing. It is all made of small things.
    - Let {hero} have tonight.
    - I was not always like this. I used to hope.
    - You may speak freely. It will make no difference.
    - I gave up everything for this. It is only fair that others should.
    - There is a version of this where nobody is hurt. I looked into it.
    - Again. From the beginning.
    - Do you know what {hero} has that I have not? Neither do I, yet.
    - When it is done, I think I shall sleep.
