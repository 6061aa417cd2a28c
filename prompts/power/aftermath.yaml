# How a fight ends when the player does not write it, and what any villain might say.
game: power
tables:
  # The hero has lost. Only in a duel is the villain there.
  power.yield.hero:
    - {when: is_duel, text: "{Hero} has nothing left, and {villain} waits to be sure."}
    - {when: is_duel, text: "{Hero} has one more idea. {Villain} had it first."}
    - {when: is_duel, text: "A wide panel, mostly {villain}. The small mark in the corner is {hero}."}
    - {when: is_duel, text: "{Hero} is still trying when {villain} moves on to other business."}
    - {when: is_duel, text: "There is an answer to {villain}. It will come to {hero} tomorrow."}
    - {when: is_duel, text: "{Hero} counts what winning would cost, and {villain} has counted it too."}
    - {when: is_duel, text: "{Ground} is {villain}'s, for as long as it is wanted."}
    - {when: is_duel, text: "{Hero} does all that {gift} can do. {Villain} needed less."}
    - {when: is_duel, text: "There is a way to win, but not while keeping to {creed}. {Hero} lets it go."}
    - {when: is_duel, text: "One more try would cost {imperiled}. {Villain} watches {hero} not make it."}
    - {when: is_duel, text: "{Hero} and {person} together are not quite enough for {villain}."}
    - {when: is_rescue, text: "One panel's width from {aspect}, {hero} is stopped."}
    - {when: is_rescue, text: "{Hero} has come all this way, and {aspect} is no nearer."}
    - {when: is_rescue, text: "To go on would be to risk {aspect}. {Hero} stops."}
    - {when: is_rescue, text: "The page runs out, with {villain} still between {hero} and {aspect}."}
    - {when: is_crew, text: "{Foe} only had to last longer than {hero}."}
    - {when: is_crew, text: "{Hero} is beaten, and it did not even take {villain}."}
    - {when: is_crew, text: "By the time {hero} gets clear of {foe}, it no longer matters."}
    - {when: is_crew, text: "{Foe} will have good news for {villain}."}
    - {when: is_crew, text: "It is not brilliance that stops {hero}, only {foe}, keeping at it."}
    - {when: is_disaster, text: "There is more of {foe} than there is of {hero}."}
    - {when: is_disaster, text: "{Hero} saves what can be saved. It makes a small panel."}
    - {when: is_disaster, text: "In the end {hero} has to leave {ground} to {foe}."}
    - {when: is_disaster, text: "{Foe} goes on, as if {hero} had never come."}
    - {when: is_disaster, text: "{Hero} is needed in three places, and that is two too many."}
    - {when: is_quarrel, text: "{Hero} has no answer. The panel is ruled, and left empty."}
    - {when: is_quarrel, text: "{Foe} has the better of it. Nobody enjoys that."}
    - {when: is_quarrel, text: "Anything more would make it worse, so {hero} stops."}
    - {when: is_quarrel, text: "The right thing to do arrives one page too late."}
    - {when: is_quarrel, text: "{Hero} and {foe}, in separate panels, with a wide gutter between."}

  # The hero has won, and the stakes have just been told.
  power.yield.gm:
    - {when: is_duel, text: "{Villain} reaches for the next move, and there is not one."}
    - {when: is_duel, text: "{Villain} gives ground, awkwardly, for want of practice."}
    - {when: is_duel, text: "For one panel {villain} is drawn no larger than anybody else."}
    - {when: is_duel, text: "{Villain} has a last flourish ready. The page ends first."}
    - {when: is_duel, text: "Nowhere in {villain}'s calculations was there a line for this."}
    - {when: is_duel, text: "{Villain} has lost {ground}, and is slow to believe it."}
    - {when: is_duel, text: "{Villain} had an answer to {gift}. It was the wrong one."}
    - {when: is_duel, text: "{Creed} turns out to have been meant. {Villain} has nothing for that."}
    - {when: is_duel, text: "{Villain} could have managed {hero}, or {person}."}
    - {when: is_rescue, text: "{Villain} has not made {hero} give up on {aspect}."}
    - {when: is_rescue, text: "Even with {aspect} for a shield, {villain} is not safe."}
    - {when: is_rescue, text: "{Villain} cannot both guard {aspect} and stop {hero}."}
    - {when: is_rescue, text: "For the moment, {villain} is no longer in the way."}
    - {when: is_crew, text: "{Foe} has run out of orders."}
    - {when: is_crew, text: "{Villain} will have to be faced. {Foe} is in no hurry."}
    - {when: is_crew, text: "{Foe} looks for help from {villain}, and none is coming."}
    - {when: is_crew, text: "There is a limit to what {foe} can do for {villain}. Here it is."}
    - {when: is_crew, text: "{Foe} goes back to being background."}
    - {when: is_disaster, text: "{Foe} gets this far, and no further."}
    - {when: is_disaster, text: "Panel by panel, there is less of {foe}."}
    - {when: is_disaster, text: "The worst is over at {ground}. It takes a while to be believed."}
    - {when: is_disaster, text: "A quiet picture, the first without {foe} in it."}
    - {when: is_disaster, text: "{Villain} had expected more of {foe}."}
    - {when: is_quarrel, text: "{Foe} could go on, but the heat has gone out of it."}
    - {when: is_quarrel, text: "Not everything is settled. Enough is."}
    - {when: is_quarrel, text: "{Hero} and {foe} are in the same panel again."}
    - {when: is_quarrel, text: "The panels go back to their ordinary size."}
    - {when: is_quarrel, text: "Something has reached {foe}, which is no help to {villain}."}

  # The villain, in person, could have gone on and did not.
  power.yield.proud:
    - "{Villain} could go on, but it would mean being seen to try."
    - "{Villain} has other things to think of, and {hero} may have this one."
    - "{Villain} will not spend another thing on a nuisance."
    - "{Hero} is still coming, and something like respect makes {villain} stop."
    - "{Villain} considers the point made, and stops there."
    - There was an answer to that. {Villain} is saving it.
    - "{Villain} does the sum, and today is not worth the price."
    - It could still be won, but not elegantly. {Villain} declines.
    - "{Villain} gives way in good order, as if it were a rehearsal."
    - Having seen what {hero} can do, {villain} has enough to think about.
    - "{Villain} concedes, in the manner of someone giving alms."
    - A victory may make {hero} careless. {Villain} invests in one.
    - "{Villain} loses interest. If it is an act, it is a good one."
    - The next panel was to be {villain}'s. It is left blank.
    - "{Villain} would sooner lose than be hurried."
    - This is not the ending that {villain} has in mind. That can wait.

  # She has won, and passes over the strife aspect. She may not be there.
  power.mercy:
    - With {strife} in reach, {villain} chooses, this once, something smaller.
    - "{Villain} is enjoying this too much to finish it yet."
    - "{Villain} prefers to work from the edges in."
    - "{Villain} does not press on {strife}, this time."
    - It could be {strife}. {Villain} wants {hero} to know that.
    - The reader braces for the worst. {Villain} has a different page in mind.
    - "{Villain} is saving the worst for last."
    - The worst does not come. Waiting for it is part of {villain}'s design.
    - Call it mercy. {Villain} would call it timing.
    - "{Villain} wants {hero} to have something left to lose."
    - The obvious cruelty is beneath {villain}. There are others.
    - Something stays {villain}, and no caption says what.
    - There is an order to these things, and {villain} keeps to it.
    - "{Villain} would like {hero} to feel a little in debt."
    - Too easy, {villain} thinks, suspecting a trap.
    - First {villain} wants to see what else will hurt.

  # Each gallery villain also has taunts of their own.
  power.taunt.fight:
    - Did {dear} ever ask you to do this?
    - You are thinking about {strife}. So am I.
    - I expected more of {gift}.
    - "{Creed}. Say it again. I want to see if you still can."
    - One more like that and you will have to spend {imperiled}.
    - I have {captive}. What exactly are you defending?
    - You could stop, you know. I would tell nobody.
    - What will you give up next? I am making a list.
    - They will not even thank you.
    - How long can you keep this up? I ask so as to plan.
    - I only have to want one thing. You have to want so many.
    - What will be left of you for {dear}, after this?
    - Take away {gift}, and who am I talking to?
    - Go on. Reach for {strife}. I'll wait.
    - There you are. I had allowed for you.
    - You go at this like somebody with a lot to lose.
    - I have planned for this, and for what you will try after it.
    - {when: not is_finale, text: "So much effort, and it is only issue {issue}."}
    - We could have been on the same side, if you had ever thought it through.
    - You brought {person}. How thoughtful.
    - Do say if I am going too fast.
    - Has it crossed your mind that I might be right?
    - I should be sorry if you made this easy.
    - All I want today is {need}. Is that worth all this?
    - I had not meant to harm {ground}. You might think of that.
    - You may go, {person}. This will not be nice to watch.
    - Every time you do that, I learn how it is done.
    - You could have asked me what I wanted. It is late now.
    - I was like you, for about a year.
    - Do you miss {captive}? I should like to know what I have got.
  power.taunt.gloat:
    - I shall be giving some thought to {dear}.
    - That was the easy part, and you found it so hard.
    - Stay just like that. It suits the composition.
    - You will go over this tonight, looking for the mistake. There were four.
    - Thank you. I could not have got this far without you.
    - I am sure that {dear} will think you did your best.
    - Next time, decide beforehand what you are willing to lose.
    - I take no pleasure in this. Well. Some.
    - So much for {creed}.
    - Do recover. I shall need you for the end.
    - You see? It was always going to be like this.
    - I'll leave you to do the explaining.
    - No need to see me off.
    - Was that everything? I should hate to have missed any.
    - I shall think of you on the day.
    - There. Now you know what it weighs.
    - You nearly had me, if that is any use to you.
    - Don't blame {gift}. It would not be fair.
    - I shall be keeping {captive}, then.
    - Keep {ground}. I have finished with it.
    - Look after {imperiled}. I want it to be me.
    - Next time, {person}, choose your company better.
  power.taunt.scheme:
    - "{Hero} would call this cruel. I call it finishing things."
    - Patience. It is all for {strife}, in the end.
    - I do not need to be liked. I need it on time.
    - They will understand afterwards. They will have no choice.
    - Somewhere {hero} is choosing between two good things. How tiring.
    - I have been reasonable for a very long time.
    - Everyone wants me to stop. So few want to know why.
    - It is a small thing. It is all made of small things.
    - Let {hero} have tonight.
    - Hope is all very well. I prefer arrangements.
    - You may speak freely. It will make no difference.
    - I would give up everything for this. It is only fair that others should.
    - There is a version of this where nobody is hurt. I looked into it.
    - Again. From the beginning.
    - Do you know what {hero} has that I have not? Neither do I, yet.
    - When it is done, I think I shall rest.
    - "{City} will wonder how it ever managed before."
    - Anyone might have taken {captive}. The art is in what comes next.
