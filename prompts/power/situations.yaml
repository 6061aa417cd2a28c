# Openings for the hero's enrichment scenes. `win` and `lose` are the two sets of stakes.
# `place` is suggested to the player, and the opening is shown only if they take it. An opening brings its own
# occasion: it gives the hero and their people no past, job or habit.
game: power
tables:
  power.situations:
    # Relationships
    - title: Kept warm
      about: relationship
      place: the kitchen table
      text: It is past midnight when {self.first} gets in. {Aspect} has been waiting, and there is a plate keeping warm.
      middle: "{Self.first} eats standing up, to hide the limp. {Aspect} talks about nothing, and watches the leg."
      win: "{Aspect} lets the question go, and they sit up together."
      lose: "{Aspect} has waited for the truth, and gets only part of it."
    - title: The empty seat
      about: relationship
      place: the door of a packed hall
      text: Tonight matters to {aspect}, who has saved a seat in the second row. Just before it starts, an alarm is raised.
      assumes: [crowds]
      middle: "{Self.first} stands in the doorway with one arm out of a coat, listening. It is a long way off. It might be nothing."
      win: "{Self.first} slides into the seat just in time, smelling of smoke."
      lose: "{Aspect} looks at the second row once, and not again."
    - title: Stitches
      about: relationship
      place: a stool beside a basin
      text: "{Aspect} has laid out a needle and thread. The cut is not deep, but {self.first} cannot reach it."
      assumes: [speech]
      middle: “Hold still,” says {aspect}, and threads the needle at the fourth attempt.
      win: "{Aspect} ties off the thread and says, “Any time. I mean it.”"
      lose: "{Aspect} finishes the job, and cannot face doing it again."
    - title: The letter
      about: relationship
      place: a quiet room
      text: A letter has come for {aspect}, and is already soft with folding. It is an offer, a good one, a long way from {city}.
      middle: "{Self.first} reads it twice and says how wonderful it is. It comes out like a list of prices."
      win: "{Self.first} manages to say “stay”, and {aspect} hears it."
      lose: "{Aspect} takes the silence for an answer, and writes back."
    - title: Too close
      about: relationship
      place: the market
      text: Scaffolding is coming down across the market, and among the upturned faces {hero} sees {aspect}.
      assumes: [crowds]
      middle: There are forty people under it. {Hero} knows exactly how many, because {hero.they} {hero.has/have} just thought about saving one.
      win: Everyone is got clear, and {aspect} is not even the first.
      lose: "{Hero} goes to {aspect} first, and a stranger pays for it with a leg."
    - title: A day off
      about: relationship
      place: the end of the tram line
      text: One whole day, {self.first} has promised. {Aspect} has made sandwiches and hidden the radio.
      assumes: [modern, broadcasts, trains, sky]
      middle: They get as far as the end of the tram line. There is a thread of smoke over the city, and both of them are not looking at it.
      win: The day lasts until dark, and the city manages.
      lose: "{Aspect} comes back with two ice creams to an empty bench."
    - title: An opinion
      about: relationship
      place: the breakfast table
      text: "{Aspect} has found an article that calls {hero} a menace, and has read it to the end."
      assumes: [newspapers]
      middle: "{Self.first} butters the same piece of toast for some time. “Well? Say it.”"
      win: They have a real argument, and both feel better.
      lose: "{Self.first} says something that cannot be taken back, and {aspect} folds the paper."
    - title: The other way round
      about: relationship
      place: the front door
      text: This time it is {aspect} who has somewhere to be, and is keeping quiet about where.
      middle: It would be easy to follow {aspect.them}. {Hero} is two corners along before deciding not to.
      win: "{Aspect} tells {self.first} the trouble without being asked."
      lose: "{Aspect} looks round, and sees who is following."
    - title: The waiting room
      about: relationship
      place: the clinic
      tags: [illness]
      text: It is only a test, {aspect} says. But {aspect.they} would like somebody to come.
      assumes: [modern, future, speech]
      middle: There is a fish tank and a number on a ticket. There is nothing here that {hero} can lift.
      win: "{Self.first} is there when the number is called, and is some use."
      lose: "{Self.first} steps out to take one call, and {aspect} goes in alone."
    - title: The last table
      about: relationship
      place: an eating-house
      text: The place is closing for good, and {self.first} and {aspect} have the last table. It is a night for remembering how things began.
      middle: They remember it differently. {Aspect} starts an old joke, and waits for the other half of it.
      win: For an hour they are exactly who they were.
      lose: "{Self.first} has forgotten the part that mattered most to {aspect}."
    - title: A favour
      about: relationship
      place: a corner out of earshot
      text: "{Aspect} has a favour to ask, and hates asking. It is one small, wrong thing that {hero} could do in a minute."
      assumes: [speech]
      middle: "“Nobody would be hurt,” says {aspect}, not looking up. That is very nearly true."
      win: They find an honest way, slower and together.
      lose: "{Self.first} says no, and {aspect} apologises for asking."
    # Powers
    - title: The night bus
      about: power
      place: the flyover
      text: A night bus hangs off the flyover by its back wheels. Below it, very small, {hero} calls on {aspect}.
      assumes: [modern, cars]
      middle: There is no time to wonder whether it is the right gift for this. Through the windscreen the driver is mouthing a number. Nineteen aboard.
      win: Everyone is got down, and somebody starts to clap.
      lose: Everyone lives, but they have seen what {aspect} can do, and they back away.
    - title: Practice
      about: power
      place: an empty cistern
      text: Before anyone is up, in an empty cistern. {Hero} has come to find out where {aspect} stops.
      middle: "{Hero} chalks up what ought to be the limit, and passes it without noticing. That is the worrying part."
      win: "{Hero} finds the edge, and can come back from it."
      lose: There is no edge, and {hero} did not want to stop.
    - title: Small work
      about: power
      place: the steps of the meeting hall
      text: An old man has waited all day on the steps to ask. It is such a small thing, and not at all what {aspect} is for.
      middle: "{Hero} kneels, breathes out, and tries to use a hundredth of it."
      win: It works, and he pays with a bag of pears.
      lose: The thing he brought is in pieces, and he says it does not matter.
    - title: Under observation
      about: power
      place: a makeshift laboratory
      text: A physicist with kind eyes and borrowed instruments thinks that she can tell {hero} what {aspect} really is.
      assumes: [engines]
      middle: The needles swing. She stops chatting, taps a dial, and asks how long this has been going on.
      win: She finds nothing to fear, and burns her notes.
      lose: She goes quiet, and keeps a copy.
    - title: In plain clothes
      about: power
      place: a block of flats
      text: A crowded lift, a snapped cable, and {self.first} with no mask and two bags of shopping. It will have to be {aspect}.
      assumes: [modern, phones]
      middle: Eleven floors. Ten. Everyone has shut their eyes except a woman by the buttons.
      win: The lift stops, and the brakes get the credit.
      lose: The woman by the buttons says, “I know you,” and gets out her phone.
    # Origins
    - title: The anniversary
      about: origin
      place: the place where it all began
      text: It is the same date again. {Self.first} had meant to let it pass, but here is {aspect}, and here {hero.they} {hero.is/are}.
      middle: "{Self.first} goes through it in order, as always, looking for the moment when it could have gone otherwise."
      win: "{Self.first} remembers something good from that day, which had been lost."
      lose: "{Self.first} finds such a moment, and cannot leave it alone."
    - title: Someone else who was there
      about: origin
      place: a sheltered doorway
      text: A stranger stops dead at a mention of {aspect}, and claims to have been there that day.
      middle: The stranger has the hour wrong, and the order of things, and one detail that nobody could have invented.
      win: Each gives the other a missing piece.
      lose: The stranger has spent years blaming someone, and now knows whom.
    - title: The exhibition
      about: origin
      place: the city museum
      text: The city museum is doing a show about that day. The curator has heard of {aspect}, and has left a space.
      assumes: [steam, modern, future]
      middle: It is all there, under glass, with labels. It is accurate, and nothing like it.
      win: "{Self.first} rewrites one label, and the curator lets it stand."
      lose: The show opens with the story wrong, and it is the version people keep.
    - title: The dream
      about: origin
      place: the edge of sleep
      text: A dream, with {aspect} at the middle of it. Everything is as it really was, except for one door.
      middle: It all happens at the same dreadful pace. {Self.first} knows the lines, and this time does not say them.
      win: "{Self.first} opens the door, and wakes up rested."
      lose: "{Self.first} wakes a long way from bed, with no idea how long it has been."
    # Identities
    - title: A word in private
      about: identity
      place: a room with the door shut
      text: Someone has been counting the times when {self.first} could not be found. It looks bad for {aspect}.
      middle: Every mark is a night when somebody lived. {Self.first} says that there has been a lot to see to.
      win: There is one more chance, and it is meant kindly.
      lose: It goes in writing, with a date.
    - title: An ordinary good day
      about: identity
      place: the scene of a small muddle
      text: For once nothing is on fire, and {aspect} has all of {self.first}'s attention. There is a knotty problem that no power could solve.
      middle: It takes three conversations and a bit of string. {Self.first} had forgotten being good at this.
      win: Somebody thanks {self.first}, by that name.
      lose: Somebody else has solved it, rather than wait.
    - title: Two places at once
      about: identity
      place: the foot of a stairwell
      text: A great day has come for {aspect}, and {hero} is wanted across {city} at the same hour.
      middle: "{Self.first} changes in a stairwell four times, and on the fifth comes out in the wrong boots."
      win: Both crowds go home sure that they had {hero.their} full attention.
      lose: Somebody notices the boots.
    - title: The newcomer
      about: identity
      place: a bench by the door
      text: A keen, observant newcomer wants to learn all about {aspect}, and to be just like {self.first}.
      middle: The newcomer takes notes. One of them says, “Where does {self.first} go?”
      win: "{Self.first} teaches one true thing, and gains an ally."
      lose: The newcomer learns that it is all right to vanish, and does so at the worst time.
    # Motivations
    - title: The school visit
      about: motivation
      place: a schoolroom
      text: Thirty children have copied out {aspect} in their best writing. One at the back has her hand up, and does not look convinced.
      middle: "“But what if you can't?” she says. The teacher starts to apologise. {Hero} sits down on a very small chair."
      win: "{Hero} finds an answer that is true, and she writes it down."
      lose: "{Hero} gives the easy answer, and sees her see through it."
    - title: The hard case
      about: motivation
      place: the edge of a long drop
      text: The thief hanging from the ledge has done real harm, and will again. {Hero} thinks of {aspect}.
      middle: He knows it, as well. He is almost smiling as he holds out his hand.
      win: "{Hero} holds to it, and something in the man's face gives way."
      lose: "{Hero} waits one second too long, and they both know why."
    - title: The fortieth hour
      about: motivation
      place: the bedroom door
      text: "{Hero} has been awake for two days on the strength of {aspect}. There is one more call, and it is probably nothing."
      middle: The bed is right there. {Self.first} looks at it as you might look at another country.
      win: It is not nothing, and {hero} is in time.
      lose: "{Hero} sleeps, and hears about it in the morning."
    - title: The one who went before
      about: motivation
      place: an old woman's kitchen
      text: Here is somebody who lived by {aspect} long before {self.first} did. She no longer believes a word of it.
      middle: "“I was thirty,” she says, pouring. “You say things.”"
      win: At the door she admits that she is glad somebody does.
      lose: Her reasons are good ones, and they come home with {self.first}.
    - title: A reasonable offer
      about: motivation
      place: a very comfortable room
      text: Some powerful people can give {hero} money, a staff and every key in {city}. They ask only a small exception to {aspect}.
      middle: The figures are honest. It would save more people. The pen is already uncapped.
      win: "{Hero} walks out with the help and without the exception."
      lose: "{Hero} signs, just for this year."
    - title: The imitator
      tags: [children]
      about: motivation
      place: a stranger's bedside
      text: A boy in a home-made mask has been living by {aspect}, and has the broken wrist to show for it.
      middle: “You never gave up,” he says, proudly, from the pillow. His mother is looking at {hero} across him.
      win: He agrees to live by it with his own face, and both feet on the floor.
      lose: He is out again within the week.
    - title: The bill
      about: motivation
      place: a public meeting
      text: A woman has brought a list of what {aspect} has cost her, a bystander. She would like to read it aloud.
      assumes: [crowds]
      middle: It is a long list. A shop, two teeth, a marriage. She does not raise her voice.
      win: "{Hero} hears it all, and she says that is what she came for."
      lose: "{Hero} starts to explain, and she puts the list away."
    # Anything. A Relationship is present in its own scene, so some leave Relationships out.
    - title: The interview
      about: any
      place: a newspaper office
      text: A reporter has been promised ten minutes. Her first question, which is not the agreed one, is about {aspect}.
      assumes: [newspapers]
      middle: She has stopped fidgeting. {Hero} thinks of three safe answers and hears a fourth coming out.
      win: She puts away her notes, and prints only what is fair.
      lose: It is the headline, and {villain} cuts it out to keep.
    - title: Above the city
      about: [asset, motivation]
      place: the top of a tower
      text: Rain, a tower, and the whole of {city} laid out below. {Hero} has come up here to think about {aspect}.
      assumes: [weather]
      middle: From here every window is the same size. {Hero} finds the one that matters without trying.
      win: By dawn {hero} knows what to do next.
      lose: By dawn {hero} has thought of a way to manage without.
    - title: The power cut
      about: any
      place: the turn of the stairs
      text: The lights go out across half of {city}. In the dark stairwell a neighbour gets talking, and comes round to {aspect}.
      assumes: [electricity]
      middle: It is easy to be honest with somebody you cannot see. {Self.first} gets halfway through a sentence never said before.
      win: "{Self.first} finishes the sentence, and nothing falls in."
      lose: The lights come back on, and {self.first} says it was a joke.
    - title: An old thief
      about: any
      place: a wash-house
      text: A grey old thief, who has no reason to love heroes, wants to pass on a warning about {aspect}.
      middle: He talks to the washing, and keeps his hands where they can be seen.
      win: "{Hero} believes him, and is a day ahead for once."
      lose: "{Hero} thinks it is a trick, and he does not offer twice."
    - title: The parcel
      about: any
      place: the front step
      text: A parcel has come with no name on it. Inside is a perfect little model that can only mean {aspect}.
      middle: It must have taken weeks. It is correct in ways that nobody should know about.
      win: There is a flake of something in the glue, and it is a clue.
      lose: "{Self.first} checks the locks all night, which is what the sender wanted."
    - title: Fever
      about: [asset, motivation]
      place: the sickroom window
      tags: [illness]
      text: Even heroes take a fever. On the second night {self.first} starts explaining {aspect} to the ceiling.
      assumes: [whimsy]
      middle: The ceiling raises some fair objections.
      win: The fever breaks, and leaves one clear thought behind.
      lose: Somebody was in the doorway, and heard all of it.
    - title: The other hero
      about: [asset, motivation]
      place: a high ledge
      text: A famous hero is passing through {city}, and over a shared supper advises giving up {aspect}. She did the like, and look at her.
      middle: She is faster than {hero}, and better known, and has not been anywhere twice in nine years.
      win: She leaves a little envious, and says where she can be found.
      lose: She is so plainly right that {hero} cannot finish eating.
    - title: Clearing up
      about: any
      place: a burnt-out hall
      text: The morning after a fire, {self.first} joins the volunteers with brooms. The talk along the line turns to {hero}, and then to {aspect}.
      assumes: [crowds]
      middle: They have it mostly wrong, and they are sweeping up what {hero} could not save. {Self.first} holds the sack.
      win: Somebody speaks up for {hero}, and it is the last person you would expect.
      lose: They are getting up a petition, and {self.first} is asked to sign first.
    - title: In case
      about: [asset, motivation]
      place: the writing desk
      text: "{Self.first} sits down to write the letter that is to be opened if things go badly. The first line has to be about {aspect}."
      middle: Six drafts. The floor is littered with dignity.
      win: The seventh is four words long, and right.
      lose: The page is still blank when the next call comes.
    - title: The false alarm
      about: any
      place: the far side of {city}
      text: A message says that {villain} has got to {aspect}. {Hero} crosses {city} without a pause, and finds nothing wrong at all.
      middle: There is a trail of upset baskets all the way back. {Hero} stands there, breathing.
      win: "{Hero} spots the watcher who was timing the run."
      lose: Now {villain} knows just what makes {hero} hurry.
    # What the GM holds. Each suits any condition: shut away, turned, in doubt or forfeit.
    - title: The shape of it
      about: captive
      place: the scene of a small emergency
      text: "{Hero} keeps counting on {aspect}, as if nothing had happened. Today it is in the middle of a rescue."
      middle: It is only half a second. The habit has not been told.
      win: "{Hero} finds another way, clumsy and new."
      lose: Somebody else has to step in, and {hero} is thanked for coming.
    - title: A trace
      about: captive
      place: the scene of the last fight
      text: Something has been left here that bears on {aspect}, and on what {villain} has done.
      middle: "{Hero} looks at it from every side. It could be a message. It could be litter."
      win: It is a sign that not everything has been lost.
      lose: It is bait, and {hero} wastes precious time on it.
    - title: Terms
      about: captive
      place: a meeting place on neutral ground
      text: With {aspect} {condition}, the other side can afford to be civil. A messenger has brought terms.
      middle: They are beautifully set out. {Self.first} attends less to them than to what has been left out.
      win: The terms give away what {villain} still lacks.
      lose: "{Self.first} says please, and is asked to put it in writing."
    - title: Left on the step
      about: captive
      place: the front step
      text: People can tell that something is wrong, if not that it concerns {aspect}. They have started leaving gifts.
      middle: There are five, with names underneath. {Self.first} did not know that five people had noticed.
      win: "{Self.first} lets one of them help."
      lose: The gifts stay on the step until people stop.
    - title: Before
      about: captive
      place: a spot from happier days
      text: A flashback, in softer colours, to a time when nobody feared for {aspect}.
      middle: Nothing happens. That is what {self.first} keeps going back for.
      win: There is something in the memory that {villain} cannot know.
      lose: "{Villain} is in the memory now, at the edge, waiting."
    - title: The wrong door
      about: captive
      place: the last address on a list
      text: Nine doors, and nobody can say how to win back {aspect}. Behind the tenth is a frightened clerk who may know.
      middle: He has backed into the corner. {Hero} notices, from a long way off, what he is frightened of.
      win: "{Hero} lets him be, and he talks anyway."
      lose: He knew nothing, and he will never feel safe again.
    - title: The proper channels
      about: captive
      place: the enquiries desk
      text: There is a form for everything. To explain about {aspect}, it allows a box two inches long.
      assumes: [steam, modern, future]
      middle: The clerk asks for a description and an approximate value. The queue is listening.
      win: The clerk has seen one case like it, and remembers what helped.
      lose: Under value, {self.first} cannot think what to put, and leaves it blank.
    - title: The holiday
      about: captive
      place: the edge of a festival
      text: All {city} is celebrating. Nobody thought to put it off, even with {aspect} {condition}.
      assumes: [crowds]
      middle: Somebody has kept a place. {Self.first} could make an excuse, or could go.
      win: "{Self.first} keeps the day anyway, and comes away with a reason to go on."
      lose: A greeting is delivered in front of everybody. {Villain} has remembered the date.
    - title: Someone who knows
      about: captive
      place: the middle of a bridge
      text: An old woman has heard about {aspect}. She went through much the same, forty years ago, with someone like {villain}.
      middle: She has brought a flask, and seems to have all night. She does not say how it came out.
      win: She tells {hero} the one thing that she wishes she had tried.
      lose: She says that you get used to it, and {hero} can see that it is true.
    - title: On show
      about: captive
      place: the wall where notices go up
      text: "{Villain} has put out an account of what became of {aspect}. It is very well written."
      middle: "{Self.first} takes down every copy. There is another wall round the corner."
      win: One boast in it gives away more than {villain} meant.
      lose: Everyone agrees that it was probably for the best.
    - title: The substitute
      about: captive
      place: a neighbour's table
      text: A well-meaning neighbour has thought of something to make up for {aspect}, and cannot wait to see it tried.
      assumes: [whimsy]
      middle: It has taken weeks. It is nothing like, and there is a ribbon on it.
      win: "{Self.first} tells the truth, kindly, and the neighbour asks what would really help."
      lose: It will nearly do, and that is the worst of it.
    - title: The go-between
      about: captive
      place: a back door
      text: Somebody who runs errands for {villain} knows what is planned for {aspect}, and will tell for a favour.
      middle: The favour is small, and only slightly against the law.
      win: The news is true, and a second piece is thrown in for nothing.
      lose: "{Hero} does the favour, and there is a witness."
    - title: Sleep
      about: captive
      place: the edge of sleep
      text: The panel borders go wavy. For one page, {villain} never came near {aspect}.
      middle: It is a dull dream, with errands in it. Somebody keeps saying that it is nearly time.
      win: "{Self.first} comes out of it knowing what was overlooked."
      lose: "{Self.first} comes out of it happy, and that lasts for three seconds."
    - title: Whose fault
      about: captive
      place: the spot where it went wrong
      text: "{Hero} goes through it again, step by step, to find out whether {aspect} could have been kept from {villain}."
      middle: A coat on a peg stands in for {villain}. It wins every time.
      win: Nothing would have served. {Hero} checks twice, and can stop checking.
      lose: There was one chance, and it was an easy one.
    - title: The near miss
      about: captive
      place: an abandoned hideout
      text: This is where {villain} worked out what to do about {aspect}. It has been empty for about ten minutes.
      middle: There is one chair, and a clean square on the wall where the diagram was.
      win: Whoever cleared the place was in a hurry, and missed a page.
      lose: All that is left is a note, with {hero}'s name on it.
    - title: A child's question
      about: captive
      place: the school gate
      text: A small boy has heard a rumour, and wants to hear from {hero} directly what happened to {aspect}.
      middle: His mother tells him not to be rude. He waits.
      win: "{Hero} says, “I am getting that put right,” and hears that it is a promise."
      lose: He says that he liked {hero} better before.
    # An old world
    - title: Shut out
      about: relationship
      place: the wrong side of the gate
      text: The gate has been barred for the night, with {self.first} and {aspect} outside it. They have one cloak and half a loaf.
      assumes: [old]
      middle: Nobody can send for {hero} before morning. It is alarming how much room that leaves for talk.
      win: By the time the bar is lifted, something long put off has been said.
      lose: "{Hero} finds a way in alone, and {aspect} has the cloak."
    - title: The pilgrims
      about: [power, origin]
      place: a new shrine
      text: Somebody has set up a shrine to {aspect}, and sells tin badges. A woman has carried her father nine days to reach it.
      assumes: [old]
      middle: She has brought a candle as tall as he is. It must have cost the goat.
      win: "{Hero} tells her the truth, and finds something that does help."
      lose: She goes home sure that she did not pray hard enough.
    - title: The ballad
      about: any
      place: the back of an alehouse
      text: There is a ballad about {hero} now, in thirty verses. The one about {aspect} is wrong, and has the best tune.
      assumes: [old, steam]
      middle: The singer is blind, and stops in mid-line. “Somebody here is not joining in.”
      win: He takes a true verse in exchange for a drink, and it catches on.
      lose: By the next fair day, even those who were there remember it his way.
    - title: Sanctuary
      about: motivation
      place: the door of a temple
      text: A hunted man has one hand on the sanctuary ring. The dead man's kin have heard of {aspect}, and so has he.
      assumes: [old]
      middle: Both sides quote it. They have agreed to abide by whatever {hero} says it means.
      win: A blood price is named that one side can pay and the other can take.
      lose: "{Hero} gives a ruling, and it starts a feud."
    - title: The wise woman
      about: captive
      place: a room hung with herbs
      text: For the price of a hen, a wise woman will look for {aspect} in a bowl of ink.
      assumes: [old]
      middle: She looks for a long while. Then she pushes the hen back across the table.
      win: She has seen one thing that {villain} is afraid of, and names it.
      lose: Something in the ink looks back, and now {villain} knows who is asking.
    # An age of steam
    - title: The sitting
      about: relationship
      place: a photographer's studio
      text: "{Self.first} and {aspect} are to have their likeness taken. They need only keep still, side by side, for one whole minute."
      assumes: [steam, newspapers]
      middle: There is an iron clamp behind each head. At the twentieth second, somebody outside shouts for help.
      win: The plate comes out, and it is the best thing that either of them owns.
      lose: The plate shows {aspect} perfectly, next to a smear.
    - title: Patent applied for
      about: asset
      place: the patent office
      text: A gentleman has filed a claim to {aspect}, with diagrams. He is prepared to let {hero} continue, for a royalty.
      assumes: [steam]
      middle: Figure 4 is nonsense. Figure 5 is something that {hero} has never told anyone.
      win: He withdraws, and says who sold him Figure 5.
      lose: The claim is stamped, and the diagrams go on public sale.
    - title: Locked out
      about: motivation
      place: the mill gates
      text: It is the ninth week of the strike, and {aspect} is on the banners. The owner has sent for {hero} in the same words.
      assumes: [steam, engines, crowds]
      middle: The boilers are cold. Without them it is quiet enough to hear the children coughing.
      win: "{Hero} gets six from each side round one table."
      lose: The gates are forced, and both sides say that {hero} let it happen.
    - title: Penny numbers
      about: any
      place: a bookstall
      text: The Exploits of {hero} now appear weekly, at a penny. Next week's number promises the whole truth about {aspect}.
      assumes: [steam]
      middle: The author is a curate's widow with four children. She makes it all up, and keeps being right.
      win: She agrees to be wrong for once, where {villain} will read it.
      lose: It sells out by noon, and one copy goes to {villain}.
    - title: The agony column
      about: captive
      place: a newspaper's front counter
      text: At twopence a word, anyone can address all {city}. {Self.first} has a shilling, and must say something about {aspect}.
      assumes: [steam, newspapers]
      middle: The clerk counts it with his pen. He says that people generally leave out “please”.
      win: An answer appears on the third day, signed with one initial.
      lose: The only reply is from {villain}, who has paid for capitals.
    # The future
    - title: The stand-in
      about: relationship
      place: a showroom
      text: "A firm has made {aspect} a free sample: a copy of {self.first} that is never called away."
      assumes: [future, computers]
      middle: It has the laugh exactly. It asks, with real concern, whether {self.first} is getting enough sleep.
      win: "{Aspect} sends it back, and knows just what it got wrong."
      lose: "{Aspect} keeps it, only until the end of the trial."
    - title: Unlicensed
      about: asset
      place: a scanning gate
      text: The gate has let {self.first} through, and then thought again. It has no category for {aspect}, and is making one.
      assumes: [future, computers]
      middle: It is very polite. It would like to know whether there are any more at home.
      win: The gate files it under “other”, and wishes {self.first} luck.
      lose: Every door in {city} now knows, and greets {self.first} accordingly.
    - title: The forecast
      about: motivation
      place: the hall of forecasts
      text: The mind that plans {city} has run the next century with and without {aspect}. It thinks that {hero} should see both.
      assumes: [future, computers]
      middle: The difference is eleven lives. It has their names, though none of them is born yet.
      win: "{Hero} asks one question that it had not thought of, and it starts again."
      lose: "{Hero} reads the names, and cannot unread them."
    - title: A small edit
      about: any
      place: a memory clinic
      text: The clinic can take out any worry in a lunch hour. Its window has read {self.first}'s face, and is offering a price for {aspect}.
      assumes: [future]
      middle: The people coming out look ten years younger. One of them holds the door for her own son, and does not know him.
      win: "{Self.first} keeps the worry, and finds what it is for."
      lose: "{Self.first} only asks for a quotation, but they keep the scan."
    - title: Playback
      about: captive
      place: the public archive
      text: Everything in {city} is recorded. For a small fee, {self.first} can stand inside the last good day with {aspect}.
      assumes: [future, computers]
      middle: It can be paused, and walked round. There is so much at the edges that nobody noticed at the time.
      win: At the edge of the day is somebody of {villain}'s, with a face that can be traced.
      lose: The attendant says that it is morning, and that this was the ninth time.
    # Shut in
    - title: The last door
      about: relationship
      place: the end of the outermost passage
      text: "{Aspect} has found where {city} stops, and has brought {self.first} to see. It is a wall, and it is very cold."
      assumes: [enclosed]
      middle: People have been leaving handprints here for generations. There is room for two more, low down.
      win: They make each other a promise, with their hands on the wall.
      lose: One of them wants to know what is beyond it, and the other cannot bear to.
    - title: Short air
      about: [power, motivation]
      place: a sealed gallery
      text: Twelve people are shut in with {hero}, and air for ten. They have all heard of {aspect}.
      assumes: [enclosed]
      middle: Nobody shouts, because shouting uses more. The oldest has begun, quietly, to breathe less.
      win: Thirteen walk out.
      lose: All of them live, but they had drawn lots, and they remember who lost.
    - title: Thin walls
      about: any
      place: the mouth of an air shaft
      text: Sound travels oddly in {city}. From a shaft, quite clearly, come two strangers discussing {aspect}.
      assumes: [enclosed]
      middle: They could be next door or nine levels down. One of them has a cough that {self.first} would know again.
      win: "{Self.first} hears a time and a place."
      lose: The voices stop. Then one says, “It carries both ways, you know.”
    # Islands
    - title: Cut off
      about: relationship
      place: a rock at the end of a causeway
      text: The tide has closed the causeway behind {self.first} and {aspect}. It will be six hours, and there is nothing here but limpets.
      assumes: [islands, sea]
      middle: They can see every light in {city}. One of them might be a fire.
      win: The causeway clears, and neither of them hurries.
      lose: "{Self.first} spends six hours watching the lights, and {aspect} spends them watching that."
    - title: The far island
      about: [power, motivation]
      place: the outermost landing
      text: Nine people live on the last island, and have heard of {aspect}. They would like to know whether it reaches this far.
      assumes: [islands, water]
      middle: They lit their beacon once, last year. They are not complaining. They have kept the ashes to show.
      win: "{Hero} agrees a signal with them, and means it."
      lose: They thank {hero} for coming, and start taking the beacon down.
    - title: Washed up
      about: any
      place: the tideline
      text: Whatever one island throws away, the next one finds. This morning it is a sealed jar, full of notes on {aspect}.
      assumes: [islands, sea]
      middle: An old beachcomber turns it over, and asks what the wind was doing three days ago.
      win: She can name the very landing that it was dropped from.
      lose: The top sheet is marked “copy”.
    # Inland
    - title: The dry well
      about: [power, motivation]
      place: the bottom of a well
      text: The well has failed, and somebody has told the whole district that {aspect} will see to it. They have brought buckets.
      assumes: [inland, land, sky]
      middle: From down here the sky is a coin, with heads all round the rim.
      win: There is no miracle, but {hero} gets them digging in the right place.
      lose: They go home quietly, and the empty buckets make a great deal of noise.
    - title: The first milestone
      about: relationship
      place: the first milestone
      text: "{Aspect} has walked out to where the road can be seen for a whole day ahead. {Self.first} has come too."
      assumes: [inland, roads]
      middle: There is a speck on it, coming or going. They watch until they know which.
      win: They turn back together, and it feels like a choice.
      lose: "{Aspect} comes back, but has learnt how far it is to the second."
