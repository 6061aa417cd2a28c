# Ideas for a question that has brought something back. A row is offered only when its question named the same slot.
# {cherished} may be living or dead, so is only ever remembered. {missed} is gone, and no row says how.
game: mask

tables:
  mask.danger.city.idea:
    - "{Rescued.First} has been telling everyone what to do at a time like this, and has been thought a bore. {Person.First} was only half listening, and is now trying very hard to remember the half."
    - "{Person.First} had it from {rescued.first} that the worst part is the waiting. It had sounded like modesty. Here at {place} it turns out to be a plain report."
    - "{Rescued.First} was to have been at {place} today, and asked {person.first} to go instead. It was a very small favour. It will be gone over for years."
    - "Since being saved, {rescued.first} has been giving things away. {Person.First} got one of them, and was told that it was lucky, and is holding it rather hard."
    - "The story of {rescued.first} has reached {place} with the fear left out. So they are slow to run. They stand about, looking for {hero}, like people who have paid."
    - "{Person.First} and {rescued.first} have not spoken since a quarrel that neither could now explain. Facing {threat}, {person.first} thinks: if I get out, we shall have something in common. How annoying."
    - "{Rescued.First} goes about {district} these days finding the ways out of places, and leaves a small mark by each. There is one at {place}. {Person.First} can see it, and cannot get to it."
    - "{Person.First} has a way of standing, when frightened, that is {cherished} to the life. Nobody else at {place} would know. It is going to be very hard to think clearly."
    - "{Cherished} once described {place} to {self.first}, and got every detail wrong except the feel of it. The feel lasted until about a minute ago."
    - "There is a saying at {place} that {hero} had always thought belonged to {cherished} alone. {Person.First} is saying it now, over and over."
    - "{Cherished} would have picked out {person.first} at once, as the one who was not going to ask for help. Every crowd has one. It was {cherished} who taught {self.first} to look."
    - "They still leave a space at {place} where {missed.first} would have been. Nobody decided to. {Person.First} has just backed into it, and even now says sorry."
    - "{Person.First} has taken over something that {missed.first} used to do, and does it badly, and will not be helped. That is the only reason for being at {place} today."
    - "Somebody at {place} says the name of {missed.first}, and is hushed. But {person.first} has heard, and now knows that it does not always come out right."
    - "{Person.First} borrowed something from {missed.first}, and has had nobody to give it back to. It has gone everywhere with {person.them} since. It has come to {place}."
    - "Half the people at {place} used to go to {haunt}, and came here for a change. {Person.First} was just saying how much safer it felt."
    - "{Person.First} was on the way to {haunt}, and stopped at {place} for no more than a moment. Somebody there will be starting to feel let down."
    - "{Person.First} once saw {keepsake}, and has never got it out of {person.their} head. Of all the things to be thinking about now, at {place}."
    - "Somebody at {place} has been asking after {keepsake}, and describing every mark. {Person.First} was about to say who."
    - "{Person.First} knows something about it: “{thread}”. It is only a scrap, and {person.they} came to {place} to think about whom to tell."
    - "They have their own version at {place} of “{thread}”, and {hero} does not come out of it well. {Person.First} was the only one arguing."
    - "{Person.First} had been asked to keep quiet about one thing, and it touches on this: “{thread}”. Faced with {threat}, {person.they} {person.decides/decide} to tell the next person who comes."
    - "The one thing that might settle it has been at {place} all along: “{thread}”. {Person.First} has been using it to prop something open."
    - "{Rescued.First} cannot bear to be alone since it happened, and {person.first} has been taking a turn. This was to be {person.their} day off."
    - "{Rescued.First} swore that {hero} always comes, and {person.first} bet against it. It is an odd thing to be at {place}, hoping so hard to lose."
    - "They gave a supper for {rescued.first} at {place}, and {person.first} stayed to clear up. There is still a garland over the way out. It is how one can tell where the way out was."
    - "{Person.First} has been a little jealous of {rescued.first}, to whom something has happened. {Person.They} would like to take that back."
    - "{Rescued.First} turned back on the way to {place}, with a feeling, and begged {person.first} to do the same. But {rescued.they} {rescued.has/have} had a great many feelings lately."
    - "{Person.First} is the only one who never asked {rescued.first} what it was like, and so is the only one who was told. It is all turning out to be accurate."
    - "{Rescued.First} taught everyone at {place} a call for help that carries. They felt silly, practising. {Person.First} takes a breath."
    - '{Person.First} came to {place} to find a present for {rescued.first}, something that would say "glad you are alive" without going on about it. {Person.They} had just seen the very thing.'

  mask.danger.villain.idea:
    - "It begins just as it did for {rescued.first}, step for step, so that {hero} will know what to do. The last step has been changed."
    - "{Rescued.First} got away, and that has left the count one short. Nobody is particular about who makes it up. {Person.First} will do."
    - "{Rescued.First} has told the story so often, and so gratefully, with every detail of how it was done. One listener asked very good questions. The answers are all here at {place}."
    - "Word is sent to {rescued.first}, in good time to do nothing: this is happening at {place}, to {person.first}, and it was meant for you."
    - "There was one gap, when {hero} came for {rescued.first}. It has been left open at {place}, invitingly, and behind it is {threat}."
    - "Something has been left at {place} that only {cherished} and {self.first} would understand. It does no harm. It will just take a moment to get past, and a moment is all that is wanted."
    - "{Person.First} has been chosen with care, for a likeness to {cherished}. People who care too much hurry, and people who hurry can be steered."
    - "{Hero} learned from {cherished} never to leave anyone behind. It is a lovely thing to have been taught. Everything at {place} depends on it."
    - "The distance to {person.first} has been measured. It is the same as the distance to {missed.first}, and a very little more."
    - "The name of {missed.first} has been put up at {place}, where {hero} cannot fail to see it. Underneath, a space has been left."
    - "{Person.First} calls out in just the words that {missed.first} once used. Nobody arranged that. Frightened people have so few to choose from."
    - "It could as easily have been {haunt}, and {hero} is meant to notice. What happens at {place} is a sample."
    - "An alarm is raised at {haunt} first, about nothing. Only when every helper in {district} has gone there does it start at {place}."
    - "In the middle of it all, a little farther off than {person.first} and in the other direction, is something very like {keepsake}."
    - "{Hero} has a way of making sure of {keepsake} before doing anything dangerous. It has been noticed. It takes about a second, and the second has been allowed for."
    - "What {hero} wants most is at {place}, in plain view, and will not survive the day: an answer to “{thread}”. So is {person.first}. They have been placed well apart."
    - "It is useful that {hero} has something else to think about: “{thread}”. A hint is dropped, on the way to {place}. It need not even be true."
    - "The trail has been let run as far as {place}: “{thread}”. Here it is to be wiped out, along with anyone standing on it."
    - "{Rescued.First} has been a great encouragement to {district}, walking about alive. What happens to {person.first} is by way of a correction."
    - "{Hero} was quick with {rescued.first}, and has been timed. {Person.First} has been given that long, less a breath."
    - "{Person.First} has heard how {rescued.first} kept still and was found. So {person.they} {person.keeps/keep} still. Today it is the worst thing to do."
    - "With {rescued.first} there was only one to carry. At {place}, {person.first} has hold of somebody else, and will not be letting go."
    - "{Person.First} is the last who could have explained it: “{thread}”. It was thought best not to do anything that would look aimed. So it is all of {place}."
    - "Whoever is behind the trouble at {place} has left a sign that {hero} will know from “{thread}”. It may mean that they are one matter. It is certainly meant to."

  mask.danger.save.idea:
    - "{Hero} got it slightly wrong with {rescued.first}, and has been doing it over in private ever since. {Person.First} gets the corrected version."
    - '"You''re the one who came for {rescued.first}," says {person.first}, and stops struggling. It is the first time that a reputation has been any use.'
    - "{Rescued.First} said afterwards that the worst of it was not being told what was going on. So {hero} tells {person.first} everything, all the way out of {place}, including the doubtful parts."
    - "{Someone.First} once told {hero} to try asking. It seemed a foolish idea. {Hero} asks, and three people at {place} know exactly how to reach {person.first}."
    - "{Hero} does it the way {someone.first} would, slowly and with a good deal of grumbling. {Person.First} is safe. {Someone.First} must never know."
    - "What {hero} says to {person.first} is what {cherished} used to say, in the same tune. It did not mean much then either. It gets people moving."
    - "It was a game, when {cherished} taught it to {self.first}. {Hero} gives {person.first} the rules, and they play it all the way out of {place}."
    - "{Hero} has been through it so many times for {missed.first} that there is no need to think. {Person.First} is out before the fear arrives. It arrives later."
    - "{Hero} gets {person.first} clear, and says the wrong name. {Person.First} has heard of {missed.first}, and answers to it."
    - "{Hero} has {person.first} almost clear when {person.they} {person.says/say} something, by the way, that bears on “{thread}”. It takes real character to finish the rescue first."
    - "There is a moment when {hero} could go after the other thing: “{thread}”. It is right there. {Hero} goes for {person.first}, and marks which way it went."
    - "Once {person.first} is safe, {person.they} {person.asks/ask} what {person.they} can do in return. {Hero} has never had an answer to that. Today there is one: “{thread}”."
    - "{Hero} is supposed to be with {someone.first}, and saves {person.first} at a speed that owes a good deal to that. The excuse will be harder."
    - "{Someone.First} once showed {hero} how to take a weight without fighting it. It was about something else entirely. {Person.First} comes free like a cork."
    - "{Hero} looks in the place where {hero.they} did not look for {missed.first}. {Hero.They} always will, now. Today {person.first} is in it."

  mask.danger.triumph.idea:
    - "{Rescued.First} has been promising everyone that {hero} can do this, and it was not true. It seems a pity to make a liar of {rescued.them}. {Person.First} gets the benefit."
    - "{Hero} brings {person.first} out, and the news gets to {rescued.first} within the day. The two of them start something. It has no name yet, and eleven members."
    - "For as long as it takes to reach {person.first}, {hero} is the person that {cherished} always took {hero.them} for. It is roomy. One could live there."
    - "{Hero} thinks of {missed.first}, and for the first time it is not a weight but something to push against. Nobody at {place} sees how {person.first} gets from there to here."
    - "They have heard by the end of the day at {haunt}, and are claiming {hero} as their own. In their version {person.first} is six people. It felt like six."
    - "With {person.first} safe and everyone at {place} listening, {hero} could say anything. What comes out is “{thread}”. There is a silence, and then somebody comes forward."

  mask.danger.injury.idea:
    - "It worked with {rescued.first}, so {hero} does it again without looking. {Person.First} is saved. The difference between the two occasions goes in deep."
    - "{Person.First} is clear, and {hero} is not. All the way home the worry is less the pain than what {someone.first} will say, and how quietly."
    - "{Hero} takes it for {person.first}, and hears exactly what {cherished} would call that. It is not a flattering word. It is something to hold on to."
    - "{Hero} could let go now, and {person.first} would probably be all right. But it was probably with {missed.first}. {Hero} holds on until it is certain, and pays the difference."
    - "{Hero} gets {person.first} out, and gets as far as {haunt} before having to stop. It is a good place to find out how bad it is. It is fairly bad."
    - "For one instant {hero} is thinking of something else: “{thread}”. {Person.First} never knows how near it was. {Hero} will have a mark to remember it by."
    - "{Hero} gets {person.first} clear, and afterwards turns up where {someone.first} is, meaning to stay upright. No questions are asked until the worst is over. Then there are several."
    - "{Someone.First} has warned {hero} about that side, more than once. {Person.First} is on that side. It is some comfort that the warning was a good one."
    - "{Rescued.First} came out of it so easily that {hero} had begun to think it was skill. {Person.First} comes out too. The rest was luck, and it has been spent."

  mask.danger.collateral.idea:
    - "{Person.First} is safe. What {hero} broke to do it was the thing that {rescued.first} had started, with the time that {hero} gave {rescued.them}."
    - "{Hero} turns it away from {person.first}, and sees too late what lies in that direction. They will be clearing up at {haunt} for a long time."
    - "Somewhere in what {hero} wrecks at {place} was the best hope of settling it: “{thread}”. {Person.First} keeps saying thank you. {Hero} keeps looking at the pieces."

  mask.danger.rescued.idea:
    - "It is going to be {missed.first} all over again. {Hero} has time to know that. Then {ally.first} has {person.first}, and it is only another day."
    - "{Ally.First} gets {person.first} clear, and then asks what {hero} was thinking of, to be so slow. It is a relief to say it: “{thread}”."

  mask.danger.loss.idea:
    - text: "{Hero} does just what saved {rescued.first}, and does it just as well. There is no lesson in it. {Hero} looks for one for a long time."
      when: not losing
      tags: [death]
    - text: "{Cherished} had a thing to say for times like this. {Hero} tries it, at {place}, over {person.first}. It was meant for smaller times."
      when: not losing
      tags: [death]
    - text: "{Hero} had thought that after {missed.first} it would at least be familiar. But {person.first} was somebody else entirely, and it is all new."
      when: not losing
      tags: [death]
    - text: "{Person.First} had begun to say something about it: “{thread}”. {Hero} stopped to listen. It was only for a moment."
      when: not losing
      tags: [death]

  mask.peaceful.city.idea:
    - "{Person.First} has been looking in on {rescued.first}, who is not doing as well as everyone thinks. Being saved was the easy part. {Person.First} cannot manage the rest alone."
    - "It was {rescued.first} who said to ask {hero}. {Person.First} has come to {place} mainly to prove that it would be no use."
    - "{Person.First} has a trouble of {person.their} own, and halfway through it {hero} begins to know the scenery. It is the other end of “{thread}”."
    - "{Person.First} saw what was done for {rescued.first}, and has tried it alone, for somebody else. It half worked. The other half is why {person.they} {person.is/are} here."
    - "{Person.First} promised {rescued.first} that it would never happen again, and has only now looked into what that involves."
    - "{Person.First} thought to make a present of it, by settling “{thread}” alone. Now somebody knows that {person.they} {person.was/were} asking."
  mask.peaceful.hero.idea:
    - "{Hero} passes on the one piece of advice from {cherished} that {hero.they} never took. It fits {person.first} perfectly."
    - "They trade. {Hero} takes an end of {person.first}'s trouble, and {person.first} takes an end of “{thread}”. Each thinks the other's looks quite easy."
  mask.peaceful.villain.idea:
    - "{Rescued.First} has a new friend, who is so interested in everything, and never tires of hearing about {hero}."
    - "Somebody is putting together all that can be known about {cherished}. It is not much yet. It is very neatly kept."
    - "Somebody goes over {haunt} while it is quiet, taking measurements, and puts everything back."

  mask.personal.city.idea:
    - "{Person.First} has met {rescued.first}, and heard the whole story, and tells it to {self.first} with gestures. {Person.They} {person.watches/watch} rather closely during the part about the voice."
    - "{Person.First} thinks that somebody ought to ask {rescued.first} round, after such a fright. It is all arranged. {Self.First} will be sitting opposite."
    - "{Person.First} tells a story about {cherished} that {self.first} has never heard. It does not fit with the others. It is obviously true."
    - '"You get that from {cherished}," says {person.first}, and will not say what, and looks pleased for the rest of the visit.'
    - "{Person.First} mentions {missed.first}, in passing, and then sees {self.first} go still. {Person.They} {person.moves/move} a little nearer and {person.talks/talk} about something else."
    - '"You''ve still got that," says {person.first}, meaning {keepsake}. It is not quite a question. {Person.They} {person.leaves/leave} room for an answer anyway.'
    - "{Person.First} has known about it for some time: “{thread}”. {Person.They} {person.has/have} been waiting to be told, and today {person.gives/give} up waiting."
    - '{Person.First} cannot stop thinking about {rescued.first}, and how near it was. "Promise me you would run," {person.they} {person.says/say}. {Self.First} promises, without saying which way.'
    - "{Person.First} has put something by for those who miss {missed.first}, and asks {self.first} to take it round. It seems such a small thing to ask."
    - "{Person.First} says that it has gone on long enough, this business of “{thread}”. {Person.They} would like {self.first} back, please, with or without an answer."
    - "{Person.First} lets fall something about “{thread}” that {person.they} could not have known without being there. Then {person.they} {person.asks/ask} who wants more to eat."
  mask.personal.hero.idea:
    - "They do {cherished} for each other, the voice and the pauses. {Person.First} has it better. {Self.First} laughs until it turns into the other thing."
    - "{Self.First} lays it all out for {person.first}: “{thread}”. {Person.First} asks one simple question, which in all this time {self.first} has not thought of."

  mask.protected.city.idea:
    - "{Rescued.First} has been given work at {place}, out of kindness, and is brought out for visitors. It is made clear that the kindness could stop."
    - "They have had the story of {rescued.first} at {place}, as an amusement. What they could not get over was that anyone went to the trouble."
    - "Everything that has gone missing from {haunt} over the years is here at {place}, cleaned, and looking ill at ease."
    - "At {place} it is not a mystery or a grief, only an item, long since dealt with: “{thread}”. Somebody could look it up in a moment."
    - "{Rescued.First} came to {place} to ask who would pay for the damage, and was given something to drink, and thanked for raising it. That was the whole of it."
    - "They have a fund at {place} in the name of {rescued.first}, who has not been told. It is doing very well."
  mask.protected.villain.idea:
    - '"And how is {rescued.first}?" says {person}. "I take an interest. It would be such a waste of your work."'
    - '"I hear nothing but good of {someone.first}," says {person}. "I hear it daily, in some detail."'
    - '"I know about {cherished}," says {person}. "No, that is all. I only wanted to see what you did when I said it."'
    - '"I did well out of {missed.first}, as it happens," says {person}. "I did not arrange it. I am simply placed so that things roll towards me."'
    - '"You are fond of {haunt}," says {person}. "So am I. I have been fond of it since this morning, when it became mine."'
    - '"I could settle that for you with a word," says {person}, meaning “{thread}”. "I shall not, while it keeps you so well behaved."'

  mask.private.quiet.idea:
    - "{Person.First} has seen a list with {rescued.first} on it. It is not a list of anything, so far. The other names are all people whom {hero} has met."
    - "It was hearing about {rescued.first} that made {person.first} come. {Person.They} had not known that things could be stopped."
    - "They talk about who they were before all this, and {hero} finds {hero.themself} telling about {cherished}. {Person.First} keeps it as carefully as any other secret."
    - "{Person.First} says that the name of {missed.first} was spoken, high up in {district}, a day before there was any reason to speak it."
    - "{Person.First} was looking for something else, and found this: “{thread}”. Somebody powerful has been keeping up with it. That is all, so far."
    - "{Person.First} was meant to be where {missed.first} was, that day, and was told at the last moment not to go. {Person.They} {person.has/have} only just begun to wonder who by."
  mask.private.secret.idea:
    - "{Person.First} wants one secret for another, and asks who taught {hero} to be like this. So {hero} tells about {cherished}."
    - "{Person.First} found it tangled up with something else: “{thread}”. Pull on one and the other will move. {Person.They} thought that {hero} should know that first."
  mask.downfall.weakness.idea:
    - "{Hero} once let {cherished} down, in a way that could never be put right, and everything since has been instead. A message comes with only the date on it."
  mask.downfall.fear.idea:
    - "Since {missed.first}, {city} has been afraid that it is being counted. What it dreads walks slowly, stops at each home, and moves its lips."
  mask.downfall.belief.idea:
    - '"I was finished too," says {rescued.first}. "I remember it clearly. And then I wasn''t, and nobody asked me whether I believed in it. Up."'
    - '"We saw you lose {missed.first}," somebody says, "and you came back the next day. We''re only asking for the same again."'
  mask.downfall.promise.idea:
    - "{Hero} makes the promise that {cherished} once made to {self.first}, word for word. It was not a large one. It has the merit of having been tested."
  mask.crisis.city.idea:
    - "They use the name of {missed.first} as a password. By the end of the night so many know it that there is nobody left to keep out."
  mask.uprising.taunt.idea:
    - '"All these people," says {villain}, "and not one of them is {cherished}. You keep looking, each time you lift one out. They notice, you know."'
  mask.uprising.city.idea:
    - '"Nobody blamed you for {missed.first}," says someone. "We thought you knew. We should have said."'
    - '"You talk about {cherished} as if you had something to make up for," somebody calls. "We''ve been the ones getting it. It''s made up. It was made up long ago."'
  mask.epilogue.hero.idea:
    - "{Self.First} tells the whole of it to {cherished}, silently, from the beginning, and knows just where the interruptions would come."
    - "{Self.First} goes through what is left: {threads}. Some things want doing, and some only wanted an excuse to be put down. The sorting can be done after sleep."
    - "It was never going to come out even. There is still {threads}. {Self.First} says so aloud, without the mask, and for the first time asks somebody to help."
