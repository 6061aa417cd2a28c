# Somewhere in imminent danger, after the roll.
game: mask

words:
  mask.danger.save.told:
    - "{Hero} is in time."
    - It goes right.
    - Then {hero} is there.
    - "{Person.First} is going to be all right."
    - It is close, and close is enough.
    - This is what the mask is for.
    - "{Hero} is equal to it."
    - There is one chance, and {hero} takes it.
    - "{District} does not lose {person.first} to this."
    - The danger does not get {person.first}.
    - Help comes.
    - Not today.
    - text: Beaten or not, {hero} comes.
      when: wounded
      weight: 20
    - text: "{Villain} does not get this one."
      weight: 20
    - text: It is one more that the Downfall does not get.
      when: wounded
      weight: 20
    - text: The Downfall was not the last word.
      when: wounded
      weight: 20
    - text: There is somebody left to come, after all.
      when: wounded
      weight: 20
    - text: "{Hero} has been knocked down, and knows the way back up."
      when: wounded
      weight: 20
  mask.danger.save:
    - How do you get {person.first} out?
    - Tell the rescue as {person.first} will tell it, years from now.
    - What do you notice at {place} that everyone else has missed, and how does it save {person.first}?
    - text: How do you get {person.first} to let go and trust you?
      when: not person.known
    - What new use do you find for your gift here?
    - One moment of saving {person.first} will be remembered when the rest is forgotten. What is it?
    - Tell the three seconds that save {person.first}, slowly.
    - You save {person.first} with something that was lying about at {place}. What, and how?
    - How do you save {person.first}, and what are you offered afterwards that you ought to refuse?
    - What part of saving {person.first} are you secretly proud of?
    - Who at {place} helps you save {person.first}, and how?
    - text: What is funny, in the middle of saving {person.first}?
      assumes: [whimsy]
    - What do you know as {self} that saves the day at {place}?
    - What did {last_lost} teach you that saves {person.first}?
    - text: What trick do you borrow from {any_ally} to reach {person.first}?
      when: not person.known
    - text: You are hurt, and it has to look easy. How do you save {person.first} without letting it show?
      when: injuries
    - text: "You have been beaten. How do you save {person.first}, and show that you got up?"
      when: wounded
      weight: 20
    - text: How do you get {person.first} clear under the very eyes of {villain}?
      weight: 20
    - text: It is one life, after so much has been lost. How do you save {person.first}, and why does it matter so much?
      when: wounded
      weight: 20
    - What goes wrong with your first plan for {person.first}, and what is the second?
    - What does {person.first} do that makes the rescue possible?
    - How do you reach {person.first}, and what is the first thing that passes between you?
    - It is over and {person.first} is safe. What did you do, and what do you do with the next five minutes?
    - text: You are not what you were before the Downfall. How do you save {person.first} anyway?
      when: wounded
      weight: 20
    - text: Where do you take {person.first}, now that nowhere is safe?
      when: wounded
      weight: 20
    - text: Who risks the anger of {villain} to help you reach {person.first}?
      weight: 20
    - text: "Is it true that you are finished? Answer by the way you get {person.first} clear."
      when: wounded
      weight: 20
    - text: What did losing teach you that saves {person.first}?
      when: wounded
      weight: 20
    - text: What has {enemy} put in your way, and how do you get past it to {person.first}?
      weight: 6
    # Rows that recall.
    - "It takes very little of this to save {person.first}: {gift}. What is the least that will do?"
    - text: "{Person.First} is about to learn what it is like to be saved by this: {gift}. How does it feel, from that side?"
      when: not person.known
    - The trouble at {place} calls for anything but {gift}. How do you make it do?
    - "You reach {person.first} by your gift: {gift}. What does it take out of you this time?"
    - Time is running out for {person.first}, and all you have is {gift}. What must you wait for before you can use it?
    - "What must {person.first} do, and trust you about, before your gift can help: {gift}?"
    - You have had time to get used to {gift}. What can you do for {person.first} that you could not when you began?
    - text: "{Villain} has beaten this once: {gift}. How is it still enough for {person.first}?"
      weight: 20
    - What do you know because of {cherished} that gets {person.first} out?
    - "{Person.First} is safe. Tell how, the way that you would tell it to {cherished}. What do you leave out?"
    - "{Missed} is gone. What do you do for {person.first} that you wish you had done for {missed.them}?"
    - "What have you picked up from {someone} without meaning to, and how does it save {person.first}?"
    - text: You cannot save {person.first} alone. {Rescued} has been through this same danger. What {rescued.does/do} {rescued.they} know, or do, that makes the difference?
      when: rescued_from_this
    - text: You cannot save {person.first} alone, but you have a friend in {district} in {rescued}, whom you once saved. What help can you count on, and how does the rescue go?
      when: rescued_near
    - text: You got {rescued} out of this same danger. What did you nearly get wrong then, and get right with {person.first}?
      when: rescued_from_this
    - text: What worked for {rescued}, against this same danger, will not work twice. What do you do for {person.first} instead?
      when: rescued_from_this
    - text: This danger took {missed}. It does not get {person.first}. What do you do differently?
      when: missed_from_this
    - text: How do you get {person.first} out? {threads.return}
      when: thread
    - text: "When you met this danger before, you wrote: “{threat.quote}” What do you do differently, to save {person.first}?"
      when: last_struck
    - text: "You have faced this before, and wrote: “{threat.quote}” It will take more than that today. How do you get {person.first} out?"
      when: last_struck
    - text: "From an earlier meeting with this danger: “{threat.quote}” What have you had time to think of since, and how does it save {person.first}?"
      when: last_struck
    - text: "Earlier, when {person.first} came up, you wrote: “{person.quote}” How do you save {person.them} now, and what is different between you afterwards?"
      when: person.known
      weight: 10

  mask.danger.triumph.told:
    - This one is worth telling for years.
    - It cannot be done. {Hero} does it.
    - It is more than a rescue.
    - "{Hero} finds something more."
    - Some days, everything is where {hero} needs it to be.
    - "{District} gets {hero} at {hero.their} best."
    - Nobody told {hero} where the limit was.
    - Then comes the part that nobody will believe.
    - text: "{Villain} did not finish the job."
      weight: 20
    - text: Even after the Downfall, there is this.
      when: wounded
      weight: 20
    - text: This is not how the beaten are meant to behave.
      when: wounded
      weight: 20
  mask.danger.triumph:
    - What do you do for {person.first} that you did not know you could?
    - Someone watching at {place} decides to be braver. What did they see?
    - What do you say when {person.first} is safe, that is soon all over {district}?
    - You save {person.first}, and then everything else as well. How?
    - What do you stop being afraid of, halfway to {person.first}?
    - text: The people at {place} stop watching and join in. What did you do to start it?
      assumes: [crowds]
    - Someone at {place} makes a picture of the rescue afterwards. What is in it?
    - How do you end the danger at {place} without a single blow?
    - What does {person.first} do the next day, because of what you did?
    - "What does your gift become at {place}, that it has never been before?"
    - You think of {last_lost}, and refuse to lose {person.first} too. What happens next?
    - text: What would {any_loved} think, having seen you do this? Tell what you did.
      when: not person.known
    - text: "{Villain} is watching. What do you do at {place} that plants the first doubt?"
      weight: 20
    - text: What do you give back to {district}, besides {person.first}?
      when: wounded
      weight: 20
    - text: You save {person.first} in plain sight. What does {district} dare to do next?
      when: wounded
      weight: 20
    - text: How do you turn something that {villain} made to the saving of {person.first}?
      weight: 20
    - text: Saving {person.first}, you feel as you did before the Downfall. What are you doing?
      when: wounded
      weight: 20
    - text: "{Enemy} wanted you to fail here. How do you save {person.first} so that everyone knows it?"
      weight: 6
    # Rows that recall.
    - You thought that you knew the limits of {gift}. How far past them do you go for {person.first}?
    - "Until today, people at {place} had the wrong idea of your gift: {gift}. What do they see it do for {person.first}?"
    - Today there is nothing but joy in {gift}. Tell the saving of {person.first} as it feels from inside.
    - "How do you save {person.first} so that everyone at {place} has a share, for a moment, in your gift: {gift}?"
    - text: "Against {villain}, this was not enough: {gift}. What has losing added to it, that saves {person.first}?"
      weight: 20
    - Of all that you have done, this is what you would want {cherished} to have seen. How do you save {person.first}?
    - You save {person.first} in a way that would have saved {missed}. What is it, and can you be glad?
    - text: It was all that you could do to get {rescued} out of this same danger. How do you save {person.first}, and make it look easy?
      when: rescued_from_this
    - text: "{District} thought that it had seen your best when you saved {rescued}. What do you do for {person.first}?"
      when: rescued_near
    - text: You save {person.first}, and it is the best you have ever been. How? {threads.return}
      when: thread
    - text: "When you met this danger before, you wrote: “{threat.quote}” Today you go one better. How do you save {person.first}?"
      when: last_struck
    - text: You once saved {first_saved}. What do you do for {person.first} that was beyond you then?
      when: not met_before

  mask.danger.injury.told:
    - "{Hero} gets between {person.first} and the worst of it."
    - "{Person.First} is saved. {Hero} pays for it."
    - It has to land on someone.
    - There is no time to do it safely.
    - "{Hero} takes the cost, and keeps it."
    - This one leaves its mark on {hero}.
    - It works, and it hurts.
    - text: The Downfall was not the last thing that could hurt {hero}.
      when: wounded
      weight: 20
    - text: First {villain}, and now this.
      weight: 20
  mask.danger.injury:
    - What do you take so that {person.first} does not have to?
    - You get {person.first} clear, half a second late. Where does it catch you?
    - How do you stop the danger at {place}, and how will {self} explain the damage?
    - "How are you hurt, and can you keep it from {person.first}?"
    - What mistake do you make at {place}, and how does your body pay for it?
    - You hold on for {person.first} longer than you should. To what?
    - Not every wound bleeds. What is said or seen at {place} that you carry home?
    - What can you not do for a while, after what you did for {person.first}?
    - Who patches you up after {place}, and what do you tell them happened?
    - text: What did the Downfall leave sore, and how does it give way as you reach {person.first}?
      when: wounded
      weight: 20
    - text: What does saving {person.first} do to you, and who dares to look after you, with {villain} in power?
      weight: 20
    - text: What have you gone without since the Downfall, and how does it get you hurt as you get {person.first} clear?
      when: wounded
      weight: 20
    - text: "{Villain} knows where you break. How does it find that place, as you shield {person.first}?"
      weight: 20
    - text: You would have saved {person.first} unhurt, but for {enemy}. What was done, and where does it catch you?
      weight: 6
    # Rows that recall.
    - For {person.first}, you ask too much of {gift}. What happens to you?
    - "You can shield {person.first} or yourself with this, but not both: {gift}. What gets through?"
    - For one moment at {place} you cannot count on {gift}. How do you save {person.first} without it, and how are you hurt?
    - "You are hurt saving {person.first}, and afterwards something is off about your gift: {gift}. What happened, and what is off?"
    - "{Person.First} is safe and you are hurt. What happened, and would you want {cherished} to see you like this?"
    - You think of {missed}, and hold on to {person.first} past all sense. What does it do to you?
    - How are you hurt in saving {person.first}, and what will {someone} do on seeing it?
    - text: You get {person.first} clear, and get yourself as far as {haunt}, which is near. What is the damage, and what help is there?
      when: haunt_near
    - text: You know this danger from saving {rescued}, and that makes you careless. How are you hurt in getting {person.first} clear?
      when: rescued_from_this
    - text: How are you hurt in saving {person.first}? {threads.return}
      when: thread
    - text: "When you met this danger before, you wrote: “{threat.quote}” You think that you know it now. What surprises you, and how are you hurt in saving {person.first}?"
      when: last_struck

  mask.danger.collateral.told:
    - "{Person.First} lives. {Place} will not be the same."
    - "{Hero} chooses the person over the place."
    - It is stopped, though not neatly.
    - There will be a bill for this, and {district} will get it.
    - "{Person.First} lives. That is the best that can be said."
    - "It works. Then {hero} turns round and sees how."
    - text: A rescue, with breakages.
      assumes: [whimsy]
    - text: This damage cannot be blamed on the Downfall.
      when: wounded
      weight: 20
    - text: "{District} pays for the Downfall, and now for this."
      when: wounded
      weight: 20
  mask.danger.collateral:
    - What do you break at {place} to reach {person.first}, and who loved it?
    - "{Person.First} is safe, and somebody is furious. What did you do?"
    - You turn the danger aside from {person.first}. Where does it go instead?
    - What will {district} have to do without, after the way you ended this?
    - You save {person.first} and leave a mess. How is it told in {district} tomorrow, and what is left out?
    - Whose living do you wreck in saving {person.first}, and what do you say to them?
    - What comes to light at {place}, in the mess you make, that someone needed kept hidden?
    - What promise do you break to get {person.first} out?
    - text: What did the Downfall spare in {district}, that you wreck to save {person.first}?
      when: wounded
      weight: 20
    - text: What had they just rebuilt at {place}, and what do you do to it for {person.first}'s sake?
      when: wounded
      weight: 20
    - text: You save {person.first}. How does {villain} make {district} pay for it?
      weight: 20
    - text: What has {district} kept secret, that you give away in getting {person.first} out?
      when: wounded
      weight: 20
    # Rows that recall.
    - You are usually careful with {gift}. What does it do to {place} when you stop, for {person.first}'s sake?
    - "You save {person.first}, and people at {place} learn to be afraid of this: {gift}. What did they see?"
    - Your gift is {gift}. It saves {person.first}, and goes on a moment too long. What is the damage?
    - text: You brought {rescued} out of this same danger. What do you have to break to do as much for {person.first}?
      when: rescued_from_this
    - text: You turn the danger from {person.first}, and it goes across {district} towards {haunt}. What is lost there?
      when: haunt_near
    - text: What do you break to save {person.first}? {threads.return}
      when: thread
    - text: "When you met this danger before, you wrote: “{threat.quote}” There is no time for that today. What do you break to save {person.first}?"
      when: last_struck

  mask.danger.rescued.told:
    - "{Hero} cannot do it. {Ally} can."
    - It is already too late, and then there is {ally}.
    - "{Hero} is not alone. {Ally} is there."
  mask.danger.rescued:
    - You were not going to reach {person.first}. What does {ally} do?
    - What does {ally} risk for {person.first}, and what do you say to each other afterwards?
    - How did {ally} know to be at {place}, and how do the two of you finish it?
    - What is it like to be the one who is helped? Tell how {ally} gets to {person.first}.
    # Rows that recall.
    - Today it takes more than {gift}. What does {ally} have that reaches {person.first}?
    - "Earlier, when {ally} came up, you wrote: “{ally.quote}” Now {ally.they} {ally.saves/save} {person.first} when you cannot. What had you not seen in {ally.them}?"
    - It is about to be {missed} all over again. What does {ally} do for {person.first} that makes it otherwise?
    - text: How does {ally} reach {person.first} when you cannot? {threads.return}
      when: thread

  mask.danger.loss.told:
    - text: "{Hero} stops the danger, but not in time."
      when: not losing
    - text: "{Person.First} is not saved."
      when: not losing
    - text: This time {hero} is not enough.
      when: not losing
    - text: The danger passes, and takes {person.first} with it.
      when: not losing
    - text: There is no rescue for {person.first}.
      when: not losing
    - text: "{Hero} stops it, but not everything can be saved."
      when: losing
    - "{Person.First} lives, but the price is {losing}."
  mask.danger.loss:
    - text: Where were you when {person.first} needed you, and how do you stop the danger, too late?
      when: not losing
    - text: You stop the danger, and {person.first} is gone. What is the last thing you saw {person.them} do?
      when: not losing
    - text: Someone has to be told that {person.first} is lost. Whom do you go to, and how do you say what happened?
      when: not losing
    - text: What did you choose instead of {person.first}? Would you choose it again?
      when: not losing
    - text: "{Person.First} is lost. What of {person.theirs} do you find at {place} when it is over, and what do you do with it?"
      when: not losing
    - text: People at {place} are thanking you. They do not know about {person.first} yet. What happened?
      when: not losing
    - What did you promise yourself after {last_lost}, and how do you lose {person.first} in spite of it?
    - You stop the danger, but you fail {person.first}, and it costs {losing}. How?
    - How does it go wrong with {person.first}, and when do you see that the price is {losing}?
    - What would you do differently at {place}, now that it has cost {losing}?
    - text: "{Person.First} lived through the Downfall, and not through this. What happens, and who is left to tell?"
      when: [wounded, not losing]
      weight: 20
    - text: How do you lose {person.first}, and what does {villain} make of it?
      when: not losing
      weight: 20
    # Rows that recall.
    - You have always relied on {gift}. Why is it no use to {person.first}, when it matters?
    - "You do everything that can be done with this: {gift}. How do you fail {person.first} all the same?"
    - How do you fail {person.first}, and what would you need to hear from {cherished} now?
    - text: You saved {rescued} from this same danger, and cannot do as much for {person.first}. What happens, and what made the difference?
      when: rescued_from_this
    - text: "{Missed} is gone, and now {person.first}. How does it happen, and what is horribly the same?"
      when: not losing
    - text: "You came here with this still open: “{thread}”. How do you fail {person.first}, and what does that change about the other matter?"
      when: thread
    - text: "Earlier, when {person.first} came up, you wrote: “{person.quote}” How do you lose {person.them}, and what do you wish you had said that day?"
      when: [person.known, not losing]
      weight: 10
    - text: "When you met this danger before, you wrote: “{threat.quote}” What goes wrong today, so that you fail {person.first}?"
      when: last_struck

  # The death of someone whom the player named as dear.
  mask.danger.bereaved.told:
    - Of all the people in {city}, it is {person.first} whom {hero} cannot save.
    - "{Hero} loses {person.first}, and so does {self}."
  mask.danger.bereaved:
    - You would have given anything to save {person.first}. Where are you when it happens, and what is the last thing you see {person.them} do?
    - "{Person.First} was part of your life without the mask. How do you lose {person.them}, and what had you not yet said?"
