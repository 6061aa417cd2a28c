# Openings for the hero's enrichment scenes. `win` and `lose` are the two sets of stakes.
# `place` is suggested to the player, and the opening is shown only if they take it.
game: power
tables:
  power.situations:
    # Relationships
    - title: Kept warm
      about: relationship
      place: the kitchen table
      text: It is past midnight when {self.first} gets in. {Aspect} is still up, and there is a plate in the oven.
      middle: "{Self.first} eats standing up, to hide the limp. {Aspect} talks about nothing, and watches the leg."
      win: "{Aspect} lets the question go, and they wash up together."
      lose: "{Aspect} asks where {self.first} has been, and knows the answer for a lie."
    - title: The empty seat
      about: relationship
      place: the door of the concert hall
      text: Tonight matters to {aspect}, who has saved a seat in the second row. Ten minutes before it starts, the sirens begin.
      assumes: [electricity]
      middle: "{Self.first} stands in the foyer with one arm out of a coat, counting the sirens. Three. It might be nothing."
      win: "{Self.first} slides into the seat just in time, smelling of smoke."
      lose: "{Aspect} looks at the second row once, and not again."
    - title: Stitches
      about: relationship
      place: the edge of the bath
      text: "{Aspect} has the first-aid tin open on the edge of the bath. This is the third time this month."
      assumes: [engines]
      middle: "“Hold still,” says {aspect}. The story this time is a bicycle. Neither of them owns a bicycle."
      win: "{Aspect} ties off the thread and says, “Any time. I mean it.”"
      lose: "{Aspect} says that next time {self.first} can go to a hospital like anyone else."
    - title: The letter
      about: relationship
      place: the fireside
      text: An envelope has been behind {aspect}'s clock for a week. It is an offer, a good one, a long way from {city}.
      assumes: [weather]
      middle: "{Self.first} reads it twice and says how wonderful it is. It comes out like a weather report."
      win: "{Self.first} manages to say “stay”, and {aspect} hears it."
      lose: "{Aspect} takes the silence for an answer, and writes back."
    - title: Too close
      about: relationship
      place: the market
      text: Scaffolding is coming down across the market, and among the upturned faces {hero} sees {aspect}.
      middle: There are forty people under it. {Hero} knows exactly how many, because {hero.they} {hero.has/have} just thought about saving one.
      win: Everyone is got clear, and {aspect} is not even the first.
      lose: "{Hero} goes to {aspect} first, and a stranger pays for it with a leg."
    - title: A day off
      about: relationship
      place: the end of the tram line
      text: One whole day, {self.first} has promised. {Aspect} has made sandwiches and hidden the radio.
      assumes: [broadcasts, trains]
      middle: They get as far as the end of the tram line. There is a thread of smoke over the city, and both of them are not looking at it.
      win: The day lasts until dark, and the city manages.
      lose: "{Aspect} comes back with two ice creams to an empty bench."
    - title: An opinion
      about: relationship
      place: the breakfast table
      text: "{Aspect} is reading out an article that calls {hero} a menace, and has stopped to say that it has a point."
      middle: "{Self.first} butters the same piece of toast for some time. “What point, exactly?”"
      win: They have a real argument, the first in months, and both feel better.
      lose: "{Self.first} says something that cannot be taken back, and {aspect} folds the paper."
    - title: The other way round
      about: relationship
      place: the front door
      text: For once it is {aspect} who has been coming home late, and whose story does not add up.
      middle: It would be easy to follow {aspect.them}. {Hero} is already on the roof opposite before deciding not to.
      win: "{Aspect} tells {self.first} the trouble without being asked."
      lose: "{Aspect} looks up, and sees who is watching."
    - title: The waiting room
      about: relationship
      place: the clinic
      tags: [illness]
      text: It is only a test, {aspect} says. But {aspect.they} would like somebody to come.
      middle: There is a fish tank and a number on a ticket. There is nothing here that {hero} can lift.
      win: "{Self.first} is there when the number is called, and is some use."
      lose: "{Self.first} steps out to take one call, and {aspect} goes in alone."
    - title: The old place
      about: relationship
      place: the old café
      text: The café where {self.first} and {aspect} used to waste whole afternoons is closing. They have the last table.
      middle: They order what they always did. {Aspect} does the voice, the old joke, and waits for the other half of it.
      win: For an hour they are exactly who they were.
      lose: "{Self.first} has forgotten the other half of the joke."
    - title: A favour
      about: relationship
      place: the garden gate
      text: "{Aspect} has never asked for anything. Now {aspect.they} {aspect.needs/need} one small, wrong thing that {hero} could do in a minute."
      middle: "“Nobody would be hurt,” says {aspect}, not looking up. That is very nearly true."
      win: They find an honest way, slower and together.
      lose: "{Self.first} says no, and {aspect} apologises for asking."
    # Powers
    - title: The night bus
      about: power
      place: the flyover
      text: A night bus hangs off the flyover by its back wheels. Below it, very small, {hero} calls on {aspect}.
      assumes: [cars]
      middle: It comes the way it always does, like remembering a tune. Through the windscreen the driver is mouthing a number. Nineteen aboard.
      win: The bus comes down as gently as a hat, and somebody starts to clap.
      lose: Everyone lives, but they have seen what {aspect} can do, and they back away.
    - title: Practice
      about: power
      place: the drained reservoir
      text: Four in the morning, in a drained reservoir. {Hero} has come to find out where {aspect} stops.
      middle: There is a chalk mark for last month's best. {Hero} passes it without noticing, and that is the worrying part.
      win: "{Hero} finds the edge, and can come back from it."
      lose: There is no edge, and {hero} did not want to stop.
    - title: Small work
      about: power
      place: the town hall steps
      text: An old man has waited all day on the steps to ask. It is such a small thing, and {aspect} was never meant for delicate work.
      middle: "{Hero} kneels, breathes out, and tries to use a hundredth of it."
      win: It works, and he pays with a bag of pears.
      lose: The thing he brought is in pieces, and he says it does not matter.
    - title: Under observation
      about: power
      place: a makeshift laboratory
      text: A physicist with kind eyes and a borrowed van thinks that she can tell {hero} what {aspect} really is.
      assumes: [cars]
      middle: The needles swing. She stops chatting, taps a dial, and asks how long this has been going on.
      win: She finds nothing to fear, and burns her notes.
      lose: She goes quiet, and keeps a copy.
    - title: In plain clothes
      about: power
      place: a block of flats
      text: A crowded lift, a snapped cable, and {self.first} with no mask and two bags of shopping. It will have to be {aspect}.
      assumes: [phones]
      middle: Eleven floors. Ten. Everyone has shut their eyes except a woman by the buttons.
      win: The lift stops, and the brakes get the credit.
      lose: The woman by the buttons says, “I know you,” and gets out her phone.
    # Origins
    - title: The anniversary
      about: origin
      place: the place where it all began
      text: It is the same date again. {Self.first} had meant to let it pass, but here is {aspect}, and here {hero.they} {hero.is/are}.
      middle: "{Self.first} goes through it in order, as always, looking for the moment when it could have gone otherwise."
      win: For the first time, {self.first} remembers something good from that day.
      lose: "{Self.first} finds the moment, and it was {hero.their} own doing."
    - title: Someone else who was there
      about: origin
      place: a bus shelter
      text: A stranger stops dead at the sight of {aspect}, and says, “I was there too.”
      assumes: [cars, weather]
      middle: They talk in a bus shelter. The stranger has the weather wrong, and the time, and one detail that nobody could have invented.
      win: Each gives the other a missing piece.
      lose: The stranger has spent years blaming someone, and now knows whom.
    - title: The exhibition
      about: origin
      place: the city museum
      text: The city museum is doing a show about that day. The curator has heard of {aspect}, and has left a space.
      middle: It is all there, under glass, with labels. It is accurate, and nothing like it.
      win: "{Self.first} rewrites one label, and the curator lets it stand."
      lose: The show opens with the story wrong, and it is the version people keep.
    - title: The dream
      about: origin
      place: the edge of sleep
      text: The dream again, with {aspect} at the middle of it. Tonight there is a door in it that was never there before.
      middle: Everything happens at its usual dreadful pace. {Self.first} knows all the lines, and this time does not say them.
      win: "{Self.first} opens the door, and wakes up rested."
      lose: "{Self.first} wakes on a roof, in costume, with no idea how long it has been."
    # Identities
    - title: A word in the office
      about: identity
      place: the manager's office
      text: Someone has made a chart of {self.first}'s absences. The future of {aspect} is on the desk beside it.
      middle: Every red square is a night when somebody lived. {Self.first} says that there have been some things going on at home.
      win: There is one more chance, and it is meant kindly.
      lose: It goes in writing, with a date.
    - title: An ordinary good day
      about: identity
      place: a cluttered desk
      text: For once nothing is on fire, and {aspect} has all of {self.first}'s attention. There is a knotty problem that no power could solve.
      assumes: [phones]
      middle: It takes three phone calls and a pencil. {Self.first} had forgotten being good at this.
      win: Somebody thanks {self.first}, by that name.
      lose: A colleague has already solved it, having learned not to wait.
    - title: Two places at once
      about: identity
      place: the foot of a stairwell
      text: The biggest day of the year for {aspect}, and {hero} is expected across town at the same hour.
      middle: "{Self.first} changes in a stairwell four times, and on the fifth comes out in the wrong boots."
      win: Both crowds go home sure that they had {hero.their} full attention.
      lose: Somebody notices the boots.
    - title: The newcomer
      about: identity
      place: the staff noticeboard
      text: There is someone new at {aspect}, keen and observant, who wants to be just like {self.first}.
      middle: The newcomer takes notes. One of them says, “Where does {self.first} go?”
      win: "{Self.first} teaches one true thing, and gains an ally."
      lose: The newcomer learns that it is all right to vanish, and does so at the worst time.
    # Motivations
    - title: The school visit
      about: motivation
      place: a primary school
      text: Thirty children have copied out {aspect} in felt pen. One at the back has her hand up, and does not look convinced.
      middle: "“But what if you can't?” she says. The teacher starts to apologise. {Hero} sits down on a very small chair."
      win: "{Hero} finds an answer that is true, and she writes it down."
      lose: "{Hero} gives the poster answer, and sees her see through it."
    - title: The hard case
      about: motivation
      place: the edge of a roof
      text: The thief hanging from the gutter has done real harm, and will again. If {aspect} means anything, it has to cover him too.
      middle: He knows it, as well. He is almost smiling as he holds out his hand.
      win: "{Hero} holds to it, and something in the man's face gives way."
      lose: "{Hero} waits one second too long, and they both know why."
    - title: The fortieth hour
      about: motivation
      place: the bedroom door
      text: "{Hero} has been awake for two days on the strength of {aspect}. There is one more call, and it is probably nothing."
      middle: The bed is right there. {Self.first} looks at it as you might look at another country.
      win: It is not nothing, and {hero} is in time.
      lose: "{Hero} sleeps, and reads about it in the morning."
    - title: The one who taught you
      about: motivation
      place: a bungalow by the sea
      text: The person from whom {self.first} first heard {aspect} has retired to a bungalow, and no longer believes a word of it.
      assumes: [sea]
      middle: "“I was thirty,” she says, pouring. “You say things.”"
      win: At the gate she admits that she is glad somebody does.
      lose: Her reasons are good ones, and they come home with {self.first}.
    - title: A reasonable offer
      about: motivation
      place: the mayor's office
      text: The mayor's office can give {hero} money, doctors and a helicopter. It asks only a small exception to {aspect}.
      assumes: [aircraft]
      middle: The figures are honest. It would save more people. The pen is already uncapped.
      win: "{Hero} walks out with the help and without the exception."
      lose: "{Hero} signs, just for this year."
    - title: The imitator
      tags: [children]
      about: motivation
      place: the hospital
      text: A teenager in a home-made mask has been living by {aspect}, and has the broken wrist to show for it.
      middle: "“You never gave up,” he says, proudly, from the trolley. His mother is looking at {hero} across him."
      win: He agrees to live by it in daylight, with both feet on the ground.
      lose: He is back on the roofs within the week.
    - title: The bill
      about: motivation
      place: a public meeting
      text: A woman has brought a list of what {aspect} has cost her, a bystander. She would like to read it aloud.
      assumes: [cars]
      middle: It takes eleven minutes. A shop, a van, a marriage. She does not raise her voice.
      win: "{Hero} hears it all, and she says that is what she came for."
      lose: "{Hero} starts to explain, and she puts the list away."
    # Anything. A Relationship is present in its own scene, so some leave Relationships out.
    - title: The interview
      about: any
      place: a newspaper office
      text: A reporter has been promised ten minutes. Her first question, which is not the agreed one, is about {aspect}.
      assumes: [newspapers]
      middle: The little red light is on. {Hero} thinks of three safe answers and hears a fourth coming out.
      win: She switches off the recorder, and prints only what is fair.
      lose: It is the headline, and {villain} cuts it out to keep.
    - title: Above the city
      about: [asset, motivation]
      place: the top of a water tower
      text: Rain, a water tower, and the whole of {city} laid out below. {Hero} has come up here to think about {aspect}.
      assumes: [weather]
      middle: From here every window is the same size. {Hero} finds the one that matters without trying.
      win: By dawn {hero} knows what to do next.
      lose: By dawn {hero} has thought of a way to manage without.
    - title: The power cut
      about: any
      place: the turn of the stairs
      text: The lights go out across six districts. In the dark stairwell a neighbour gets talking, and comes round to {aspect}.
      middle: It is easy to be honest with somebody you cannot see. {Self.first} gets halfway through a sentence never said before.
      win: "{Self.first} finishes the sentence, and the roof stays on."
      lose: The lights come back on, and {self.first} says it was a joke.
    - title: An old enemy
      about: any
      place: a launderette
      text: A thief whom {hero} put away years ago is out, and grey, and wants to pass on a warning about {aspect}.
      assumes: [electricity]
      middle: He has chosen a launderette. He talks to the machines, and keeps his hands where they can be seen.
      win: "{Hero} believes him, and is a day ahead for once."
      lose: "{Hero} thinks it is a trick, and he does not offer twice."
    - title: The parcel
      about: any
      place: the front step
      text: A parcel has come with no stamp. Inside is a perfect little model that can only mean {aspect}.
      middle: It must have taken weeks. It is correct in ways that nobody should know about.
      win: There is a flake of something in the glue, and it is a clue.
      lose: "{Self.first} checks the locks all night, which is what the sender wanted."
    - title: Fever
      about: [asset, motivation]
      place: the sickroom window
      tags: [illness]
      text: Even heroes get flu. On the second night {self.first} starts explaining {aspect} to the wallpaper.
      middle: The wallpaper raises some fair objections.
      win: The fever breaks, and leaves one clear thought behind.
      lose: Somebody was in the doorway, and heard all of it.
    - title: The other hero
      about: [asset, motivation]
      place: a rooftop ledge
      text: A famous hero is passing through {city}, and over chips on a rooftop advises giving up {aspect}. She did, and look at her.
      assumes: [sky]
      middle: She is faster than {hero}, and better known, and has not been anywhere twice in nine years.
      win: She leaves a little envious, and a number to ring.
      lose: She is so plainly right that {hero} cannot finish the chips.
    - title: Clearing up
      about: any
      place: the scene of the damage
      text: The morning after, {self.first} joins the volunteers with brooms. The talk along the line turns to {hero}, and then to {aspect}.
      middle: They have it mostly wrong, and they are sweeping up glass that {hero} broke. {Self.first} holds the dustpan.
      win: Somebody speaks up for {hero}, and it is the last person you would expect.
      lose: They are getting up a petition, and {self.first} has to sign it.
    - title: In case
      about: [asset, motivation]
      place: the writing desk
      text: "{Self.first} sits down to write the letter that is to be opened if things go badly. The first line has to be about {aspect}."
      assumes: [electricity]
      middle: Six drafts. The bin is full of dignity.
      win: The seventh is four words long, and right.
      lose: The page is still blank when the sirens start.
    - title: The false alarm
      about: any
      place: the far side of {city}
      text: A message says that {villain} has got to {aspect}. {Hero} crosses {city} in four minutes, and finds nothing wrong at all.
      middle: There is a trail of broken slates all the way back. {Hero} stands there, breathing.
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
    - title: Casseroles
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
      middle: The clerk asks for a description and an approximate value. The queue is listening.
      win: The clerk has seen one case like it, and remembers what helped.
      lose: Under value, {self.first} cannot think what to put, and leaves it blank.
    - title: The holiday
      about: captive
      place: the edge of a festival
      text: All {city} is celebrating. Nobody thought to put it off, even with {aspect} {condition}.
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
      place: the public noticeboard
      text: "{Villain} has put out an account of what became of {aspect}. It is very well written."
      middle: "{Self.first} takes down every copy. There is another noticeboard round the corner."
      win: One boast in it gives away more than {villain} meant.
      lose: Everyone agrees that it was probably for the best.
    - title: The substitute
      about: captive
      place: a neighbour's table
      text: A well-meaning neighbour has thought of something to make up for {aspect}, and cannot wait to see it tried.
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
      middle: A passer-by is made to stand in for {villain}, and asks what the motivation is.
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
      text: A small boy has heard a rumour, and wants it from {hero} directly. What happened to {aspect}?
      middle: His mother tells him not to be rude. He waits.
      win: "{Hero} says, “I am getting that put right,” and hears that it is a promise."
      lose: He says that he liked {hero} better before.
