# Ideas for a rescue that goes well. Each must suit any gift.
game: mask

tables:
  mask.danger.save.idea:
    - "\"What did you have for breakfast?\" says {hero}. {Person.First} is still trying to remember when {person.they} {person.notices/notice} that they are both out of it."
    - "{Hero} counts to three and goes on two. {Person.First} will bring this up, with some bitterness, at every family dinner for the next thirty years."
    - It comes in beats, with a rest after every fifth. {Hero} lets it go round twice to be sure, then walks in during the rest and walks out with {person.first}.
    - "{Person.First} will not let go of the railing, and there is no time to discuss it. {Hero} brings the railing."
    - text: The only photograph shows {hero} from behind, bent double, with {person.first} over one shoulder. {Person.First} is looking straight at the camera and holding somebody's shoe.
      assumes: [newspapers, whimsy]
    - text: "{Hero} borrows a tablecloth, a broom and the belt of a passing lawyer. Afterwards {person.first} is safe, and all three are returned."
      assumes: [whimsy]
    - '"I''m frightened too," says {hero}, "so we''ll go at my speed." They leave {place} like two people carrying a wardrobe, a step and a word at a time.'
    - "{Hero} makes a great deal of noise in the wrong direction. While the trouble turns to look, {person.first} does as {person.they} {person.was/were} told, and strolls."
    - Afterwards {person.first} goes through every pocket for something to give, and comes up with four almonds. {Hero} takes one. It is the first wage the job has paid.
    - text: There is a gap that will be the right shape for about a second. {Hero} says, "Think thin," and posts {person.first} through it like a letter.
      assumes: [steam, modern, future, whimsy]
    - "{Hero} gets there by the way the rubbish goes out. Every place has one, and it is the sort of thing that {self.first} knows and a legend would not."
    - text: A woman in the crowd has been shouting "Left! Your other left!" from the start. {Hero} finally listens, and there is {person.first}.
      assumes: [crowds]
    - "{Person.First} keeps apologising: for the trouble, for the weight, for the elbow. {Hero} says \"not at all\" sixteen times, and the last one is in safety."
    - "{Hero} asks everyone at {place} to be quiet, and for a wonder they are. Under it all, someone is humming. {Hero} follows the tune and brings {person.first} out on the second verse."
    - The first plan fails, and so does the second. There is no third, so {hero} tries the first again, harder, and comes out with {person.first} by the collar.
    - '"Shut your eyes," says {hero}. {Person.First} doesn''t, and so is the only person in {city} who knows that {hero} shuts {hero.theirs}.'
    - "{Hero} ties the knot that {self.first} was taught at nine years old, with the rabbit and the tree, saying the words. It holds {person.first}'s whole weight."
    - It is all done in four seconds. What takes the time is the sitting on a step afterwards, until {person.first}'s hands can manage a button.
    - text: "{Person.First} says that there is someone else, further in. {Hero} gets {person.them} out, goes back, and returns with great tenderness carrying a coat on a stand."
      assumes: [whimsy]
    - '{Hero} goes in backwards so as to be facing {person.first} the whole way. "Look at me. Never mind that. Is the mask on straight? Be honest."'
    - text: A van driver sees what is needed and reverses, without being asked, to exactly the right spot. {Hero} and {person.first} land in four hundred clean hotel towels.
      assumes: [cars, whimsy]
    - '{Hero} says, "When I say jump," and {person.first} jumps. It is a long way from the plan, but {hero} gets a hand there.'
    - The trouble is expecting someone to fight it. {Hero} lies down flat, works along underneath it on both elbows, and asks if {person.first} would care to do the same.
    - '{Person.First} has already worked out how it could be done, and lacks only someone to do it. {Hero} listens, says "That''s better than mine," and follows the instructions.'
    - When it is over, {person.first} straightens {hero}'s collar and picks off a bit of fluff. Neither of them can think what else to do.
    - "{Hero} has the timing from a skipping game: in on the slack, two steps, out. {Person.First} knows the same game with different words, and they go through shouting both."
    - text: They come out of it so tangled together that somebody has to ask whose leg is whose. Both of {person.first}'s are fine.
      assumes: [whimsy]
    - "{Hero} carries {person.first} a hundred yards further than is needed. {Person.First} lets {hero.them}. It has been a long week for them both."
    - '"Are you who they sent?" says {person.first}. "Nobody sends me," says {hero}, getting a shoulder under, and hears for the first time how that sounds.'
    - There is a chalk mark on the ground where {person.first} was, made later by somebody thorough, and another where the worst of it came down. They are the same mark.
    - text: "{Hero} gets {person.first} clear and then, because {person.first} keeps looking back, goes in again for the carrier bag. It has a library book in it, due today."
      assumes: [modern, whimsy]
    - text: Nobody sees how it is done. There is a bang, and then {person.first} is sitting on a bus shelter roof with {person.their} hair on end, being asked by {hero} if there is anyone to ring.
      assumes: [cars, phones, whimsy]
    - "{Hero} has always thought that a gift like this was meant for something larger: {hero.note}. Used very gently, for about a yard, it is just enough for {person.first}."
    - "{Person.First} has fainted, which makes it simpler. {Person.They} {person.wakes/wake} well out of the way, with a folded coat for a pillow and a note that says \"You did very well.\""
    - With {last_lost}, {hero} stopped to think. This time the thinking is done afterwards, sitting down, with {person.first} complaining about a bruised arm.
    - '"Knees, not back," {any_ally} is always saying. {Hero} lifts with the knees, and {person.first} rolls out from under. It will be unbearable to have to admit it.'
    - text: "{Hero} does it one-handed and lets it pass for style. Only {person.first}, held close, hears the noise {hero.they} {hero.makes/make}."
      when: injuries
      weight: 2
    - text: "\"We must stop meeting,\" says {hero}. {Person.First} has already put both arms up, like someone being helped out of a shirt."
      when: met_before
      weight: 20
    - text: "{Hero} knows which panel is loose and whose larder it gives on to. {Person.First} is out through somebody's kitchen before the kettle there has boiled."
      when: home_ground
      weight: 2
    - text: '"They said you were dead," says {person.first}. "They were close," says {hero}, and gets an arm round {person.them}, and they limp out on three good legs.'
      when: wounded
      weight: 20
    - text: "{Hero} comes in a borrowed overcoat, with the mask in a pocket, and puts it on only for the last ten yards. It is so that {person.first} will know to hold on."
      when: wounded
      weight: 20
    - text: "One of {villain}'s guards sees the whole thing: the run, the catch, {person.first} being bundled over a wall. He studies his boots until it is finished."
      weight: 20
    - text: There is nowhere safe to put anyone now. {Hero} stands in the open with {person.first} until a door opens, with no light behind it, and a voice says, "Quick, then."
      when: wounded
      weight: 20
    - text: "{Hero} is slower than before, and has to be cleverer. A wedge, a rope and a long wait do what one leap used to, and {person.first} is just as alive."
      when: wounded
      weight: 20
    - text: '"Why bother?" says {person.first}, on the way out. "There''s thousands of us." {Hero} says, "I''m going alphabetically," and feels the laugh through both their ribs.'
      when: wounded
      weight: 20
    - text: The Downfall left a crack across {district} that is on none of {villain}'s maps. {Hero} knows it well, having lain in it, and takes {person.first} out that way.
      weight: 20
    - text: At the worst moment {hero}'s nerve goes, just as it did before. It is {person.first} who says "Come on, then," and they get each other out.
      when: wounded
      weight: 20
    - text: By the time the patrol arrives, {person.first} is gone and so is {hero}. Sixty witnesses agree that they were all looking the other way, at a cat.
      when: wounded
      weight: 20
    - text: "{Hero} sets {person.first} down and waits to be asked where {hero.they} {hero.has/have} been. {Person.First} unwraps a heel of bread, and breaks it, and holds out the bigger half."
      when: wounded
      weight: 20
    - text: "{Hero} raises the hue and cry, which everyone in earshot must join or pay a penny. Nobody in {district} has a penny. {Person.First} is out in no time."
      assumes: [old]
    - text: "{Hero} rolls an empty tun in at one side of {place} and out at the other. {Person.First} is unhurt, and will smell of last year's cider until the next."
      assumes: [old, whimsy]
    - text: A dray horse has stood through it all with its nose in a bag. {Hero} ties one end of a rope to the collar and the other to {person.first}, and walks away with the bag.
      assumes: [horses]
    - text: "{Hero} hangs on the works whistle until the whole shift pours out, thinking that it is six. Four hundred people with crowbars make short work of reaching {person.first}."
      assumes: [steam]
    - text: One great belt drives everything near {place}, and {hero} has been counting the turns. They step on together, and {person.first} is put off at the far end like a parcel.
      assumes: [steam]
    - text: The door will open only for maintenance. {Hero} reports {person.first} as a blockage, and it has {person.them} out in six seconds, and rinsed.
      assumes: [future, whimsy]
    - text: "{Hero} has the weight turned off at {place}, for a count of three. One push with a fingertip sends {person.first} sailing out through the only gap."
      assumes: [future]
    - text: "{Hero} wets a finger and finds a draught where the plans show solid wall. Where air gets in, {person.first} can get out, with the loss of some buttons."
      assumes: [enclosed]
    - text: Every child in {city} knows the wall-knocks for "I am here" and "lie flat". {Hero} listens for the one, sends the other, and comes through just above {person.first}.
      assumes: [enclosed]
    - text: "{Hero} drops {person.first} into the channel, on purpose. Everything that goes in there fetches up on the same beach by supper, and somebody's aunt is already waiting with a towel."
      assumes: [islands, sea]
    - text: The boat people see what is wanted and come alongside one another, without a word, hull to hull. {Hero} walks {person.first} across them dry-shod.
      assumes: [water]
    - text: "{Hero} knocks the pin out of a grain chute. {Person.First} drops thirty feet into the whole year's barley, and has to be felt for."
      assumes: [inland]

  mask.danger.triumph.idea:
    - text: "{Hero} brings out {person.first}, and then the others, and then the coats. Last comes a bowl of soup that somebody had put down, unspilt and still warm enough to drink."
      assumes: [whimsy]
    - '{Hero} stands between {person.first} and all of it, and says "No," in an ordinary voice. People who were there try to do the voice afterwards, and find that it helps.'
    - One person takes hold of {hero}'s belt, and another takes hold of theirs. By the time {person.first} comes free the line goes twice round {place}, and the far end has no idea what it is pulling.
    - "\"How did you know you could do that?\" says {person.first}. \"I didn't,\" says {hero}. By morning it is chalked on half the walls in {district}."
    - Halfway to {person.first}, {hero} notices something missing, like a toothache stopping. It is the fear. There is so much room without it that the rest is easy.
    - "{Hero} sees what the trouble is really after, and it is such a small thing. Given that, it goes. {Person.First} is left holding a brick that {person.they} had been planning to be brave with."
    - text: In the drawing that goes up in the school corridor, {hero} has five arms and {person.first} is smiling. The teacher queries the arms. "I was there," says the artist.
      assumes: [steam, modern, future]
    - It has only ever been {hero.note}. Now, for one breath, everyone at {place} has a share of it, and {person.first} walks out on {person.their} own feet.
    - text: "{Hero} does nine things in the right order, and the ninth is to be standing where {person.first} comes down. A retired juggler in the crowd has to be helped to a chair."
      assumes: [crowds]
    - The next day {person.first} knocks on a neighbour's door for the first time in six years. "I was carried out of {place} yesterday," {person.they} {person.says/say}, "and I wondered if you needed anything."
    - text: A boy who came to film it lowers his phone, and then gives it to someone to hold. When {hero} turns round with {person.first}, there is a second pair of hands ready.
      assumes: [phones]
    - text: "{Hero} holds on for nineteen minutes. Someone begins counting them aloud, and the crowd takes it up, and when {person.first} crawls clear they go on to twenty for the joy of it."
      assumes: [crowds]
    - text: The crowd wants a speech. {Hero} says, "This is {person}, who kept {person.their} head," and starts the clapping, and is gone before it stops.
      assumes: [crowds]
    - "{Hero} turns the whole force of it round, like someone leading a bull by the nose, and sets it to clearing its own wreckage. {Person.First} comes out by the path it makes."
    - Everyone has agreed that {person.first} cannot be reached, and the officer in charge has taken off his cap. He is still holding it when {hero} taps him on the shoulder and asks where to put {person.them}.
    - text: It is so neatly done that a baby at {place} sleeps through it. {Hero} sets {person.first} down beside the basket, and puts a finger to the mask, and five hundred people cheer in a whisper.
      assumes: [crowds, whimsy]
    - "{Hero} falls, in front of everyone, flat. It is the getting up that {district} talks about, and the way it went straight on into the run that reached {person.first}."
    - text: '"Who''s got a ladder? Who''s a nurse? Who''s loud?" In a minute {hero} has turned a crowd into a crew. {Person.First} is passed out over their heads, and they are still meeting on Thursdays a year later.'
      assumes: [crowds]
    - The mask slips as {hero} lifts {person.first} clear. Everyone at {place} turns their back, all together, without a word, until it is straight.
    - text: '{Hero} makes the catch with two fingers, at full stretch, behind {hero.their} back. {Person.First} says, "Show-off," and bursts into tears, and so does a traffic warden.'
      assumes: [cars, modern]
    - text: A man who has written to the paper every week about masked hooligans sees {hero} go back for {person.first}. His next letter is one line long, and they print it on the front.
      assumes: [newspapers]
    - There is one spot at {place} where a push will undo the whole thing. {Hero} finds it, and has {person.first} do the pushing.
    - '"You can''t save everybody," someone shouts. {Hero} sets down {person.first}, counts heads, and says, "Not every day."'
    - text: The bells of {district} are rung only for victories and fires. The ringer sees {person.first} come out alive on {hero}'s arm, and decides that he will take the telling-off.
      assumes: [old, steam, modern]
    - Afterwards there are two footprints at {place}, an inch deep, where {hero} stood over {person.first} and did not give way. People go and stand in them before asking for things.
    - text: It is the same distance that it was with {last_lost}. {Hero} has run it every night since, in the dark, in bed, and arrives beside {person.first} with a whole second to spare.
      weight: 2
    - text: '{Any_loved} sees it on a shop television, with the sound off: the leap, the turn, {person.first} set down like an egg. "That''s my..." {any_loved.they} {any_loved.says/say} to a stranger, and just in time, "favourite."'
      assumes: [broadcasts]
    - text: "{Hero} does it in the open, under the sentries' lamps, slowly enough to be recognised. When {person.first} is safe, one window in {district} opens its shutters. Then the whole row does."
      when: wounded
      weight: 20
    - text: "{Villain} has the recording played eleven times. It is not the rescue of {person.first} that is troubling. It is the guard at the edge of the picture, who has taken off his helmet."
      assumes: [broadcasts]
      weight: 20
    - text: Cheering is forbidden. So when {hero} comes out with {person.first}, somebody coughs, and somebody else, and the cough goes through {district} like a drum roll for a quarter of an hour.
      when: wounded
      weight: 20
    - text: In getting to {person.first}, {hero} breaks open a store that {villain} had sealed. It is full of flour. All that night {district} smells of bread.
      weight: 20
    - text: "\"Is it over?\" says {person.first}. \"Have we won?\" {Hero} says, \"This bit,\" and it becomes what people say in {district} when they get a stove lit or a wall patched."
      when: wounded
      weight: 20
    - text: The patrol demands to know which of them is {hero}. {Person.First}, only just saved, puts up a hand. So does the woman behind, and it spreads from there.
      when: wounded
      weight: 20
    - text: "{Hero} pulls down {villain}'s banner, because it is the nearest thing, and eight strangers take the edges. {Person.First} drops into the very middle of the face."
      weight: 20
    - text: Within the week there is a ballad, in which {person.first} is of noble birth and the trouble has three heads. The part where {hero} goes back in needed nothing added.
      assumes: [old]
    - text: A professor proves, in a paper with thirty tables, that {hero} cannot have reached {person.first} in the time. {Person.First} attends the reading, and sits at the front.
      assumes: [steam]
    - text: The city's forecast gave {person.first} no chance, to six decimal places. Afterwards it asks {hero}, rather shyly, what it left out.
      assumes: [future]
    - text: When {person.first} comes out alive, somebody bangs on a pipe. It is taken up on the next level, and the next, until all {city} rings like one bell with everyone inside it.
      assumes: [enclosed]
    - text: They light the beacon when {person.first} is safe, and the next island lights its own, and the next. Two of them have not answered each other's fires in forty years.
      assumes: [islands]
    - text: The drovers see {hero} bring {person.first} out, and leave next day by four roads. By harvest, people who will never see {city} are telling their children to be like that.
      assumes: [inland, roads, old, steam]

  mask.danger.rescued.idea:
    - text: '{Ally} comes from the side that nobody was watching, in slippers, and takes {person.first} round the waist. "You looked busy," {ally.they} {ally.tells/tell} {hero} afterwards.'
      assumes: [whimsy]
    - "{Hero} shouts a name, with no hope at all. {Ally.First} has been following at a distance for a week, feeling foolish, and is four feet from {person.first}."
    - "{Ally.First} does it exactly as {hero} would have, including the mistake. When {person.first} is safe they sit down together and compare the same skinned elbow."
    - '{Hero} can hold the danger or reach {person.first}. "Hold it," says {ally.first}, going by. It is the hardest thing {hero} has ever been asked to do, and it works.'
    - text: "{Ally.First} has no plan, only a borrowed van and a willingness to lose the deposit. {Person.First} leaves {place} through the passenger window."
      assumes: [cars]
    - "{Hero} has already begun on the sentence for {person.first}'s family. Then the dust thins, and there is {ally.first}, sitting down, with a fist wound so tightly in {person.first}'s coat that it has to be cut free."
    - "\"That's one each,\" says {ally.first}, handing {person.first} to someone with a blanket. Then {ally.they} {ally.goes/go} behind a wall to be sick, and {hero} holds {ally.their} coat."
    - text: There is a price on anyone who helps {hero} now. {Ally.First} carries {person.first} out past the informers with {ally.their} face bare, and spells {ally.their} name for them.
      when: wounded
      weight: 20
    - "{Ally.First} has been told to stay back, and has stayed so far back as to be on the other side. From there, {person.first} is an easy reach."
    - A rope comes down beside {person.first}, with the bad knot that {hero} has been meaning to speak to {ally.first} about. It holds.
    - text: "{Hero} sees {person.first} fall, and waits for the splash. There is a thump instead. {Ally.First} has been rowing for that spot since the first shout."
      assumes: [water]
    - text: A grating drops out overhead, and two black arms take {person.first} up through the hole. {Ally.First} has crawled half a mile, and cannot turn round.
      assumes: [enclosed]
