game: crisis

words:
  crisis.care: This is a dark, crooked town. You cannot be everywhere, and people you do not reach can be lost. How much of that goes on the page is up to you.
  crisis.scene.turn: Night {day}
  crisis.city: Which city has its hooks in you?
  crisis.loved: Who would come down to identify you?
  crisis.introduced: Everybody in {city} has something that can be used against them. {Civilian.first} has {loved}.

  crisis.opening:
    - "{City}, the thin end of the year. {Hero} has four cases and no client."
    - text: Nothing stays sunk in {city}. Four things have just floated up.
      assumes: [water]

  crisis.dawn.last: One more night. It does not add up, from the top or from the bottom.

  # The Director opens every turn with one of these. {noir.rain} is our own table, in shared.yaml.
  crisis.dawn:
    - Night comes to {city}. The smart money is on {noir.rain}.
    - Another night, and nobody has offered {hero} the evening off.
    - Somewhere in {city} an honest man is being told the price.
    - The best people call {villain} a local business interest, and {hero} a menace.
    - There is one thing in {city} that {civilian.first} cannot afford to lose, and it is {loved.first}.
    - One forecast says a clear night, and another {noir.rain}. Both have been paid for.
    - text: Somebody across the way has been reading the same newspaper since Tuesday.
      assumes: [newspapers]
    - A few things have come back that people paid good money to lose.
    - Bad news is out early, and asking for {hero} by name.
    - text: The police have raided the wrong club again, by appointment.
      assumes: [police]
      tags: [police]
    - A saxophone is being practised in the air shaft. It has got as far as regret.
    - Everything in {city} is in pawn, and tonight somebody has lost the ticket.
    - The old men are promising {noir.rain}. It is the one promise in {city} that is sometimes kept.
    - You can get six to four on {villain}, and any price you like on {hero}.
    - "{Jailed} has a cell with a carpet, and is said to be dictating a book."
    - text: "{Saved} is still breathing. In {city} that counts as a happy ending."
      weight: 5
    - text: The city has closed its file on {lost}. It was not a thick one.
      tags: [death]
      weight: 5

  crisis.arrives:
    - A man who will not sit down wants something done about {threat}, {threat.note}.
    - The word in the steam room is {threat}, {threat.note}.
    - "There is a new name in the bagman's book: {threat}, {threat.note}."
    - text: An informer gets as far as mentioning {threat}, {threat.note}, and then remembers a train.
      assumes: [trains]
    - City Hall has looked into {threat}, {threat.note}, and has come away better dressed.
    - Rents are falling. The reason is {threat}, {threat.note}.
    - A matchbook comes in the post. Inside the flap is a warning about {threat}, {threat.note}.
    - text: The night editor has spiked a story on {threat}, {threat.note}.
      assumes: [newspapers]
    - "A bartender writes on a napkin and turns it round: {threat}, {threat.note}."
    - text: The precinct has lost its file on {threat}, {threat.note}, before opening one.
      assumes: [police]
    - The florists are stocking up, on account of {threat}, {threat.note}.
    - A voice in a doorway asks if it is too late to stop {threat}, {threat.note}.
    - Even the rats are staying in. They have heard about {threat}, {threat.note}.
    - It now costs extra to be taken across town. The extra is called {threat}, {threat.note}.

  crisis.meet.first:
    - Anybody in {city} will sell you the way to {place}. Nobody will come along to meet {threat}.
    - The way in to {place} is open. With {threat}, that is never hospitality.
    - Nobody goes to {place} without an appointment. {Hero} goes anyway, and {threat} can fit one in.
    - text: The patrolman outside {place} is studying his nails. He has been paid not to see {threat}, and throws in {hero} for nothing.
      assumes: [police]
    - text: Every lead goes to {place}, like every drain to the river. At the bottom is {threat}.
      assumes: [water]
    - There is one light burning at {place}. It is enough to show {threat}.
    - "{Hero} goes to {place} to ask a few questions. {Threat} is not in a mood to answer."
    - At {place} there are no witnesses. {Threat} likes it that way.
    - There are speeches that could be made to {threat}. At {place} they all seem long.
    - People who go to {place} are asked to pay in advance. The reason is {threat}.

  crisis.meet.rematch:
    - "{Hero} has an account open with {threat}, and it is overdue."
    - The doorman asks if it will be the usual. He means {threat}.
    - It was {crux} last time, and it is {crux} tonight. {Threat} is waiting.
    - Nobody has mopped up since last time. {Threat} is sentimental, or short of staff.
    - text: "{Threat} has left word that {hero} is to be shown straight in."
      when: foe
    - Same town, same {hero}, same way in. The odds on {threat} have shortened.

  crisis.worsens:
    - "{Threat} has been left to gather interest, and tonight it is due."
    - While {hero} was across town, {threat} bought the rest of the block.
    - More news. It is {threat}, and the messenger does not get to finish.
    - The people who were paid to contain {threat} have had a better offer.
    - They are turning people back. {Threat} has expanded.
    - Somebody was going to get round to {threat}. Somebody always is.
    - text: The gutters are running a new colour. {Threat} has been busy.
      assumes: [weather]
    - text: The late edition moves {threat} up from the small advertisements.
      assumes: [newspapers]

  # What each archetype is offered as an origin.
  crisis.origin.paragon:
    - "{Civilian} is the one baby that the fairy godmother of {city} turned up sober for. Knives bend, and walls are a suggestion. None of it has ever been any help with the rent."
  crisis.origin.martial-artist: "{Civilian} was paid to lose sixty fights, and to make it look good had to learn exactly how each could have been won. The sixty-first was in an alley, for nothing."
  crisis.origin.brick: "{Civilian} knew something, and was put into the foundations of the new courthouse. It took a year to get out. A good deal of the courthouse came too."
  crisis.origin.speedster: "{Civilian} ran numbers for a man who was hard on the bringers of bad news. One day the news was very bad, and {civilian.first} was home before he had finished reading it."
  crisis.origin.gadgeteer: "{Civilian} inherited a pawnshop where every ruined inventor in {city} had left one last thing. None of them is coming back with the ticket."

  # Questions come round often, so each needs several wordings.
  crisis.attack.violence:
    - You have tried asking nicely. How do you ask now?
    - text: You want {crux}, in spite of {hazard}. What do you break first?
      when: not rematch
    - text: Tell the fight with {threat} by its shadows on the wall.
      assumes: [fists]
    - text: Whom are you really hitting, when you hit {threat}?
      assumes: [fists]
    - There are rules, even here. Which one do you fight without?
    - You put the one thing that you care about somewhere safe. Then what?
    - text: "You have been carrying this all over town: “{thread}”. How do you take it out on {threat}, and who sees you do it and learns too much?"
      when: thread_worsens
    - "From the file on {threat}: “{threat.quote}” You have had time to think of a reply. How hard do you deliver it?"

  crisis.attack.gimmick:
    - What did you get out of pawn for tonight, and what does it do to {crux}?
    - Somebody who owed you has made you something for {threat}. What?
    - text: How do you get past {hazard} with what you have on you?
      when: not rematch
    - You were here an hour early. What did you leave?
    - It fell off the back of something, and came with no instructions. How do you use it on {threat}?
    - What cheap trick has {threat} grown too grand to expect?
    - text: "Still on the books: “{thread}”. A dealer wants to know all about it. What do you give away, and what do you get to use on {threat}?"
      when: thread_worsens
    - "From the file on {threat}: “{threat.quote}” What have you got hold of since, with that in mind?"

  crisis.attack.motion:
    - text: Every ledge is wet. How do you get to {crux}?
      assumes: [weather]
    - What back way in do you know, and why do you know it?
    - text: The sign outside is dark one second in three. How do you use that against {threat}?
      assumes: [electricity]
    - text: It turns into a chase, in the rain. Where does it end?
      assumes: [weather]
    - text: How do you stay one step ahead of {hazard}?
      when: not rematch
    - You have until a dropped match hits the floor. How do you reach {crux}?
    - text: "Still on the books: “{thread}”. Somebody who could help is just leaving. How do you go after both them and {threat}?"
      when: thread_presses
    - "From the file on {threat}: “{threat.quote}” Which way do you go in, knowing that?"

  crisis.attack.wits:
    - Everybody owes somebody. Who holds the paper on {threat}, and how do you use it?
    - What is the one thing in the story of {threat} that does not fit?
    - You are holding nothing. What do you let {threat} think you have?
    - Follow the money from {crux}. Where does it go?
    - text: Who talked, and what did they tell you about {hazard}?
      when: not rematch
    - What deal do you offer {threat}, and where is the catch?
    - text: "Two cases, and the same name turns up in both: {threat}, and “{thread}”. Whose is it, and how do you play it tonight?"
      when: thread
    - "From the file on {threat}: “{threat.quote}” Something was left out of that statement. What, and how do you use it?"

  crisis.flashback:
    - Flashback. What was the first thing you ever took to keep quiet?
    - text: Flashback. Who left on a train, and what did you say instead?
      assumes: [trains]
    - text: Flashback. Show the last day you remember it being sunny.
      assumes: [weather]
    - Flashback. Who paid a debt of yours, and never mentioned it?
    - Flashback. Which case do you still take out and look at?
    - Flashback. When did you find out how {city} really works?
    - Flashback. Who worked this town before you, and what did it get them?
    - Flashback. What do you owe {loved.first}, and when did you run up the debt?
    - "Flashback. Your first statement reads: “{hero.quote}” What would you add, off the record?"
    - "Flashback. The file on {loved.first} has this in it: “{loved.quote}” Show the day that the file leaves out."
    - Flashback. What did it cost to come by {keepsake}, and who paid?

  crisis.won:
    - It works. How does it end for {threat}, and who takes the credit?
    - You have won. What does it pay?
    - "{Threat} is finished. What do you find that you leave out of the report?"
    - How do you finish it, and who ends up with {crux}?
    - text: "{Threat} is beaten, and makes you an offer. How long do you think about it?"
      when: foe
    - text: It could have gone either way. What do you owe this one to?
      when: close
    - text: The last panel is all rain. What is lying in the gutter?
      assumes: [weather]
    - text: How do you close the case on {threat}? {threads.return}
      when: thread
    - text: "{Threat} is finished, and among the effects is what you need to close another case: “{thread}”. Do you use it, or lose it in a drawer?"
      when: thread_ripe
    - "From the file on {threat}: “{threat.quote}” How does it end, and what do you write underneath?"
    - You finish {threat}. {Rescued} is asked to say so in front of witnesses. What does it cost {rescued.them}?

  crisis.beaten:
    - The lights go out. Where do you wake up, and what is missing from your pockets?
    - Somebody told {threat} that you were coming. How does it go, and whom do you suspect?
    - You lose. What do you notice from the floor?
    - Who scrapes you up, and what will they want for it?
    - text: You had {crux} in your hand. What made you look round?
      when: close
    - How does {threat} beat you, and how will you tell it in the bar?
    - text: "{Threat} leaves you alive, and the fare home. Why?"
      when: foe
    - text: How does {threat} put you on the floor? {threads.return}
      when: thread
    - text: "You lose to {threat}, and somebody picks that moment to offer you an end to this: “{thread}”. What is the price, and do you pay it?"
      when: thread_ripe
    - "From the file on {threat}: “{threat.quote}” Tonight you lose. What should that have told you?"
    - "{Threat} leaves you for the sweepers, and {rescued} gets there first. Does that make you even?"

  crisis.closing:
    - The town goes quiet, the way it does when it is counting. Time to go through the accounts.
    - That is the case, as far as it goes. What is left is names.

  crisis.last_page:
    - The last page. Who still owes whom, and what do you let go?
    - "The last page. Still on the books: {threads}. What do you collect, and what do you write off?"
    - "The last page. Still in the drawer: {threads}. What do you do about that before you put out the light?"
    - "The last page. Your first statement reads: “{hero.quote}” Do you still want to sign it?"

tables:
  # A whole new Threat deck. Like the built-in one, its Ratings run from 11 to 25, and about one card in seven has an immunity.
  crisis.threats:
    replace: true
    rows:
      - name: the Widow Lacey
        pronouns: she
        note: a bride nine times, and never for long
        text: The Widow Lacey has announced her engagement again. The groom has been measured for two suits.
        rating: 17
        weak: wits
        resistant: violence
        place: the bridal suite at the Splendide
        hazard: the perfumed veil
        crux: the necklace of nine rings
        stake: the seamen's pension fund
        says: I have been so unlucky. Do sit closer.
        idea: "{Hero} reads out the names inside the rings, and she corrects the order, with dates and doses. The stenographer behind the screen gets it all."
        tags: [death]
      - name: Johnny Umbrella
        pronouns: he
        note: a racketeer who sells protection from the rain
        text: It is raining indoors on every shop that has not paid Johnny Umbrella. The hatter on Ninth is under four feet.
        assumes: [weather, police]
        rating: 14
        weak: violence
        resistant: motion
        place: the umbrella works
        hazard: the indoor cloudburst
        crux: the black silk umbrella
        stake: the hatters' whole winter stock
        says: Nice dry place you have here.
        idea: The umbrella blows inside out. Eleven years of weather that he had coming arrive together, and the police collect him with a mop.
      - name: the Chalk Man
        note: an outline that got up from the floor
        text: The body was taken away on Monday. On Tuesday the Chalk Man got up, and it has been going round the witnesses.
        assumes: [police]
        rating: 16
        weak: wits
        immune: violence
        place: the alley behind the Orpheum
        hazard: the white line that cuts
        crux: the gap where the chalk ran out
        stake: the only honest witness's nerve
        idea: "{Hero} says the name of the one who did it, aloud, in front of a policeman. The outline lies down with its hands behind its head, and lets the mop come."
        tags: [death]
      - name: Velvet Malone
        pronouns: she
        note: a singer whose listeners sign anything
        text: People come out of Velvet Malone's second set with wet eyes and no house. The pianist is a notary.
        assumes: [electricity]
        rating: 18
        weak: gimmick
        resistant: wits
        place: the Blue Heron Ballroom
        hazard: the slow number
        crux: the ribbon microphone
        stake: the deeds to half of Pawnside
        says: This one is for somebody who is about to be very generous.
        idea: The microphone starts giving her back her own voice, half a second late. She has never heard it before. She signs the confession with tears running down.
        tags: [mind-control]
      - name: Judge Gavel
        pronouns: he
        note: a judge who holds court wherever he finds you
        text: Judge Gavel was disbarred in the spring and has gone freelance. Last night he gave a soup queue ten years.
        rating: 20
        weak: wits
        resistant: motion
        place: the condemned courthouse
        hazard: the weight of the law
        crux: the lead-filled gavel
        stake: the legal aid office
        says: I have heard enough. I generally have.
        idea: "{Hero} points out that he is an interested party. He considers it, finds the point well taken, and gives himself life."
        tags: [captivity]
      - name: the Concrete Kid
        pronouns: he
        note: an informer who has walked back out of the harbour
        text: They gave him the usual shoes, twenty years ago. It has taken the Concrete Kid this long to walk ashore, and he has a list.
        assumes: [engines, sea]
        rating: 22
        weak: motion
        resistant: violence
        place: Pier Nineteen
        hazard: the half-ton kick
        crux: the crack in his left shoe
        stake: the harbour wall
        says: I had a lot of time to think. I only thought the one thing.
        idea: The left shoe splits, and then the right. He stands on the planks in his socks, feeling the wood, and forgets who was next.
        tags: [drowning]
      - name: the Black Saloon
        note: a getaway car that never stopped getting away
        text: The gang has been dead for years, but the Black Saloon is still doing the route, and it has started picking up a new crew.
        assumes: [cars, water, trains]
        rating: 15
        weak: gimmick
        immune: motion
        place: the river tunnel
        hazard: the glare of the headlamps
        crux: the key in the ignition
        stake: the night-shift tram
        idea: "{Hero} leans in and says that they lost them, two streets back. The engine ticks over for a while. Then it parks."
      - name: Doc Mickey
        pronouns: he
        note: a bartender who can mix you a different past
        text: One drink from Doc Mickey and you did not see a thing. He has got the contract for the grand jury's refreshments.
        rating: 13
        weak: violence
        resistant: wits
        place: the Alibi Lounge
        hazard: the spray from the siphon
        crux: the unlabelled bottle
        stake: the grand jury's memory
        says: You look like someone with something to forget.
        idea: The bottle breaks over his own head. He is a pleasant man, it turns out, and would like to know whose bar this is.
        tags: [addiction]
      - name: the Night Editor
        pronouns: she
        note: a journalist whose stories run before they happen
        text: The Ledger's early edition has tomorrow's accidents, with photographs. The Night Editor has never had to print a correction.
        assumes: [newspapers]
        rating: 21
        weak: motion
        resistant: wits
        place: the Ledger's composing room
        hazard: the flying hot type
        crux: tomorrow's front page
        stake: the eight-fifteen shift
        says: You are on page four. I had to cut you for length.
        idea: "{Hero} gets to the page with a second to spare and drops in one word, which is NOT. Half a million copies go out."
      - name: Sergeant Friendly
        pronouns: he
        note: a policeman who has gone into business for himself
        text: Sergeant Friendly has put up a price list in the precinct. Being left alone is the dearest thing on it.
        assumes: [police]
        rating: 17
        weak: wits
        resistant: gimmick
        place: the Ninth Precinct's basement
        hazard: the wall of nightsticks
        crux: the little green notebook
        stake: the bail fund
        says: Let us see if we can't sort this out between ourselves.
        idea: The notebook shows what he took and what he passed upstairs. {Hero} sends it upstairs. They can subtract.
        tags: [police]
      - name: the Fog
        note: a harbour fog that has learnt to fence goods
        text: The Fog came in on Sunday and went out with a bank. It has been seen since, hanging about the museum.
        assumes: [sea, weather]
        rating: 19
        weak: gimmick
        immune: violence
        place: the foghorn station
        hazard: the blind white cold
        crux: the great brass horn
        stake: the lights of the harbour mouth
        idea: The horn sounds the all-clear, for the first time in living memory. The fog lifts from sheer surprise, and there is the bank, on a sandbar.
      - name: Lucky Penny
        pronouns: she
        note: a gambler who wins other people's luck
        text: Everyone who has played cards with Lucky Penny has since been hit by something. She is looking for a bigger game.
        rating: 18
        weak: violence
        resistant: gimmick
        place: the back room of the Fair Shake
        hazard: the string of freak accidents
        crux: the two-headed coin
        stake: the maternity ward's run of luck
        says: Call it. Go on, it makes no difference.
        idea: The coin comes down on its edge and rolls down a grating. She takes one step after it, and finds every loose board in the house.
      - name: the Repo Man
        pronouns: he
        note: a bailiff who takes back anything ever lent
        text: The Repo Man began with pianos. Now he is taking back borrowed time, stolen kisses and a kidney.
        rating: 16
        weak: motion
        resistant: violence
        place: the bailiffs' saleroom
        hazard: the swinging piano
        crux: the blank warrant
        stake: the tools of forty trades
        says: Sign here. And here.
        idea: "{Hero} snatches the warrant and writes in his name. He has nothing of his own, it turns out, not even the suit."
      - name: Neon Rose
        pronouns: she
        note: a dancer from a sign, forty feet high
        text: Neon Rose kicked the same leg over the Paradise for thirty years. On Friday she climbed down to see about her back pay.
        assumes: [electricity]
        rating: 23
        weak: gimmick
        resistant: motion
        place: the roof of the Paradise
        hazard: the ten-thousand-volt high kick
        crux: the transformer at her heel
        stake: the power to the charity ward
        says: Thirty years, and not one of you looked at my face.
        idea: "{Hero} finds the switch, and asks first. She sits down along the whole length of the roof, takes off her shoes, and goes out a tube at a time."
      - name: Two-Bit Tommy
        pronouns: he
        note: a small-timer who comes in quantity
        text: Two-Bit Tommy has found a way to make change of himself. There are eight of him so far, and each is dumber than the last.
        rating: 11
        weak: violence
        resistant: wits
        place: the penny arcade
        hazard: the rush of cheap suits
        crux: the one with the real hat
        stake: the newsboys' savings tin
        says: You and whose army? This is mine.
        idea: "{Hero} finds the original and turns him upside down. The rest roll under the machines."
      - name: the Fall Guy
        pronouns: he
        note: a professional culprit who has stopped going quietly
        text: He has served time for half the city's best people. Now the Fall Guy is going round committing all the crimes he has already paid for.
        assumes: [police]
        rating: 14
        weak: wits
        resistant: motion
        place: the prison laundry
        hazard: the prepaid crime wave
        crux: the bundle of receipts
        stake: the parole of sixty honest people
        says: I have two arsons and a bank in hand. Don't make me break a murder.
        idea: "{Hero} asks who really did them, and gets out a pencil. Nobody has ever asked. It takes until morning, and he comes along to watch the arrests."
      - name: the Torch
        pronouns: she
        note: an arsonist with a waiting list
        text: Buildings are burning in order of insured value. The Torch is booked until March, but has had a cancellation.
        assumes: [engines]
        rating: 19
        weak: motion
        resistant: gimmick
        place: the fur warehouse
        hazard: the rolling sheet of flame
        crux: the silver lighter
        stake: the tenement next door
        says: I never lit anything that somebody didn't want lit.
        idea: The lighter skates away across the floor and down a grating. She pats her pockets, and has to ask the arresting officer for a match.
        tags: [fire]
      - name: the Party Line
        note: a crossed wire that knows everyone's business
        text: Telephones are ringing all over town, and telling people what their friends have said. The Party Line has caused four shootings and a wedding.
        assumes: [phones, guns]
        rating: 15
        weak: violence
        resistant: wits
        place: the telephone exchange
        hazard: the lash of the cords
        crux: the switchboard nobody sits at
        stake: the emergency number
        idea: "{Hero} pulls every plug at once. In the hush, one small voice asks if anybody is there, and is told to get some sleep."
        tags: [guns]
      - name: the Alienist
        pronouns: he
        note: a society doctor who lets out his patients' nightmares
        text: The Alienist's patients all feel wonderful. What he took out of them is loose in the arcade.
        rating: 20
        weak: violence
        resistant: gimmick
        place: the private sanatorium
        hazard: the herd of nightmares
        crux: the swinging watch
        stake: the sleep of the whole east side
        says: And how long have you felt that you help?
        idea: The watch stops. Everything he let out comes home to the nearest couch, and he is lying on it.
        tags: [mind-control]
      - name: Mister Big
        pronouns: he
        note: a boss whom nobody has ever seen all of
        text: Every crook in town works for someone who works for Mister Big. One of his cufflinks has been found, and it is being used as a manhole cover.
        assumes: [police]
        rating: 25
        weak: wits
        resistant: violence
        place: the top floor of Mutual Assurance
        hazard: the hand that fills the block
        crux: the speaking tube
        stake: the last free election
        says: I don't believe we have met. I believe I own you.
        idea: He is only as big as people say. {Hero} gets the shoeshines to start saying five foot two, and by Friday he is arrested by one constable.
      - name: the Pigeon Syndicate
        note: a flock that sells what it sees
        text: There is a bird on every sill in town, and the Pigeon Syndicate has found out what a secret is worth in corn.
        assumes: [sky]
        rating: 12
        weak: motion
        resistant: violence
        place: the loft over the Hall of Records
        hazard: the storm of wings
        crux: the bag of ankle rings
        stake: the address of the women's refuge
        says: We know where you live. We have been on it.
        idea: "{Hero} gets away over the roofs with the rings. With nothing to carry, they go back to having opinions about statues."
      - name: Madame Midnight
        pronouns: she
        note: a club owner who will not let it get to morning
        text: It has been ten to twelve on Neon Row since Thursday. Madame Midnight says that nobody goes home until they have settled up.
        assumes: [electricity]
        rating: 18
        weak: gimmick
        resistant: motion
        place: the Never Late Club
        hazard: the hour that keeps repeating
        crux: the stopped clock over the bar
        stake: the morning shift's wages
        says: Going already? It is early. It is always early.
        idea: The clock coughs and strikes. Four days of daylight come in under the door, and everybody sees whom they have been dancing with.

  # These join the built-in Drama. A card with the name of a built-in one, like the first four, takes its place.
  crisis.drama:
    - name: On the Record
      timing: initial
      effect: resist violence
      text: A man from the Ledger is following {hero} and taking it all down. One more punch in front of him and the warrant gets signed.
    - name: The Mask Slips
      timing: combat
      effect: harder 6
      counter: any
      text: Somebody turns up the light just as the knot gives. {Hero} is fighting with one hand and holding a face on with the other.
      ask: How do you keep your face off the record?
      idea: "{Hero} tells the one witness what the boss really pays the other fellow. He is still doing the sum when the knot is tied again."
    - name: Emboldened
      timing: ending
      after: loss
      effect: climb
      text: By morning every bar has the story of {hero} face down in the sawdust. The people who were holding out against {threat} ask for terms.
    - name: The Key to the City
      timing: ending
      after: win
      effect: burn 1
      text: The mayor presents {hero} with the key to the city. Several people in the front row have had copies for years.
      ask: An envelope comes with it. What do you do with the envelope?
      idea: "{Hero} counts it on the platform, slowly, and asks whether that is the usual."
    - name: A Marker Called In
      timing: initial
      effect: limit 3
      text: Somebody who once did {hero} a good turn has come to collect, and would like the first half of the evening.
      ask: Who is it, and what do they want for what they did?
      idea: A man who once failed to recognise {civilian.first} in a line-up. He wants someone to stand behind him, looking like that, while he asks for his job back.
    - name: Slipped a Mickey
      timing: initial
      effect: fewer-dice 1
      text: Something was on the house, which should have been a clue. Now there are two of everything.
    - name: The Double Cross
      timing: combat
      effect: harder 7
      counter: [wits, gimmick]
      text: The one who brought {hero} the tip steps out of the shadows, in a new coat.
      ask: When did you know that you had been sold?
      idea: When the tip was free. {Hero} has told the new coat a plan, in confidence, and now does something else.
    - name: An Old Flame
      timing: combat
      effect: fewer-dice 2
      counter: any
      text: Somebody from {civilian.first}'s past is standing there, on the wrong side, looking well.
      ask: What were you to each other, and how do you keep moving?
      idea: '"You kept the hat," says {hero}, going past. It will do until about four in the morning.'
    - name: A Word from Downtown
      timing: ending
      after: win
      effect: climb
      text: The commissioner is grateful, and suggests a holiday. In particular he suggests not going near {threat}.
    - name: Paid in Kind
      timing: ending
      after: loss
      effect: token
      text: A cleaner who once had {noir.debt} from {hero} stops mopping long enough to say one thing about {threat}.

  crisis.stakes:
    replace: true
    rows:
      - the one judge who cannot be bought
      - text: the soup kitchen's boiler
        assumes: [engines]
      - text: the dockers' burial fund
        assumes: [water]
      - text: the only copy of the real autopsy
        tags: [death]
      - the pawnshop where half the block keeps its wedding rings
      - text: the last newspaper that prints names
        assumes: [newspapers]
      - text: the pumps that keep the river out of the basements
        assumes: [water]
      - a signed confession
      - the free clinic's medicine cupboard
      - the all-night diner where nobody is moved on
      - the ballot boxes from the Fourth Ward
      - the last block with honest rents

  crisis.costs:
    replace: true
    rows:
      - "{hero}'s clean record"
      - "{civilian.first}'s last line of credit"
      - "{civilian.first}'s ticket out of town"
      - "{loved.first}'s good opinion"
      - "{hero}'s last clean alias"
      - "{hero}'s good knee"
      - "{hero}'s safe house"
      - "{hero}'s office"
      - "{civilian.first}'s alibi"
      - text: "{civilian.first}'s three years sober"
        tags: [addiction]

  # The ideas behind "inspire me". Ours come first, and the built-in ones wait behind them.
  crisis.deed.violence:
    - text: "{Hero} explains things to {threat} with the lid of a dustbin. There are several points, and the last concerns {crux}."
      weight: 40
    - text: On the wall, one shadow walks into {hazard} and keeps walking. It loses its hat. It reaches {crux}.
      weight: 40
    - text: "{Hero} has a roll of nickels that was meant for the gas meter, and invests it in {crux}."
      assumes: [engines]
      weight: 40
    - text: It is not boxing. Boxing has a bell. {Hero} goes through {hazard} a yard at a time, and pays for each yard.
      weight: 40
    - text: "{Hero} thinks of everyone who was ever told that nothing could be done, and passes it on to {threat}."
      weight: 40

  crisis.deed.gimmick:
    - text: It cost {hero} a watch and an overcoat to get it out of the window at Lipsky's. It is pointed at {crux}, with the ticket still on.
      weight: 40
    - text: "{Hero} has left a coat and hat on a mop at the far end of {place}. It holds the attention of {hazard} better than {hero} ever has."
      weight: 40
    - text: A locksmith who is behind with his thank-yous has made something out of a metronome. {Hero} sets it down by {crux} and strolls off.
      weight: 40
    - text: Forty flashbulbs, one wire. {Hero} shuts both eyes, says "Smile," and goes for {crux}.
      assumes: [newspapers, electricity]
      weight: 40
    - text: "{Hero} has had a word with the drains under {place}, using a sack of cement. About now the whole night's rain comes up under {threat}."
      assumes: [weather]
      weight: 40

  crisis.deed.motion:
    - text: The sign blinks, and {hero} is by the door. It blinks, and {hero} is past {hazard}. It blinks.
      assumes: [electricity]
      weight: 40
    - text: "{Hero} takes the fire escape, which comes off the wall, and rides it across {place} in the general direction of {crux}."
      weight: 40
    - text: There is a dumb waiter at {place} that {hero} once left a party by. It still comes out just behind {crux}.
      weight: 40
    - text: The floor is wet, and {hero} stops fighting it, and goes under {hazard} like a drink down a bar.
      weight: 40
    - text: "{Hero} steps off the roof on to the elevated, rides one block without a ticket, and steps off over {crux}."
      assumes: [trains, sky]
      weight: 40

  crisis.deed.wits:
    - text: "{Hero} takes out an envelope and taps it, looking at {threat}. It is the gas bill. It gets {hero} six steps nearer to {crux}."
      assumes: [engines]
      weight: 40
    - text: Somebody has to oil {crux}, and somebody has to be underpaid for it. {Hero} bought that person lunch.
      weight: 40
    - text: Everything at {place} is wet but one patch. {Hero} stands on it, and {hazard} goes by on both sides.
      assumes: [weather]
      weight: 40
    - text: "{Hero} mentions, to nobody in particular, what {threat} is said to have cost, and who is said to have kept the change. Then it is a matter of waiting."
      weight: 40
    - text: Three witnesses told the same story about {crux}, in the same words. {Hero} goes to the part that they all left out.
      weight: 40

  crisis.flashback.idea:
    - text: A platform, steam, a face at a window waiting to be asked. {Civilian.first} says that the buffet is towards the rear.
      assumes: [trains]
      weight: 40
    - text: "{Civilian.first} is eight, and a policeman is taking an apple from the family stall without looking at it. Father is thanking him."
      assumes: [police]
      weight: 40
    - text: There was a Sunday once with shadows in it. Somebody had a boat. {Civilian.first} remembers complaining about the glare.
      assumes: [water, sky]
      weight: 40
    - text: The hospital says that the account has been settled. Years later {civilian.first} notices that the old man downstairs no longer has a piano.
      weight: 40
    - text: It was a dollar, for not having seen a van. {Civilian.first} bought a bag of cherries with it, and can still taste them.
      assumes: [cars]
      weight: 40

  crisis.won.idea:
    - text: "{Threat} kept books, or somebody did. {Hero} reads them at {place}, under {noir.rain}, and comes to a page that might as well be headed “{thread}”."
      weight: 40
    - text: Forty people saw {threat} go down, and thirty-nine were tying a shoe. {Rescued} gives a name and spells it.
      weight: 40

  crisis.beaten.idea:
    - text: "{Hero} wakes on a coal barge, heading out. The wallet is gone. But there is a piece of {crux} in one fist, and it takes a while to get the fist to agree."
      assumes: [water]
      weight: 40
    - text: From the floor of {place} you can see that {crux} has been mended once, cheaply. {Hero} makes a note, and passes out on it.
      weight: 40
    - text: In the version for the bar there will be six of them. In this one there is {hazard}, once, and then a long look at a drain.
      weight: 40
    - text: A street sweeper wheels {hero} away from {place} under the leaves. He says that there is no charge, but he has a nephew up in court on Tuesday.
      assumes: [roads, land]
      weight: 40
    - text: "{Rescued} gets {hero} out of {place} and into {noir.rain}. Now we are square, {rescued.first} says, and then spoils it by staying."
      weight: 40
    - text: Somebody goes through {hero}'s pockets at {place}, and puts something in. It is a price, and under it, “{thread}”.
      weight: 40

  crisis.last_page.idea:
    - text: "{Civilian.first} writes out everything owed, both ways, on a napkin. It comes to within a dollar, leaving out {loved.first}, for whom there is no column."
      weight: 200
