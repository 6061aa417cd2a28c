# Plans, two for each type of strife aspect in any world. Any villain may take up any of them, so a Plan says
# what the villain intends and takes nothing for granted about the aspect or the hero.
# `needs` lead up to `capture` and `later_needs` to `transform`. Each reads after "needs", "has" and "gets".
game: power
tables:
  power.plans:
    - text: The Engine
      assumes: [engines]
      type: power
      target: "{Villain} has built a machine with a hollow at its heart, and the hollow is the exact shape of {strife}."
      capture: Every fight is a measurement. With enough of them, {villain} can draw off {strife} like thread from a reel.
      transform: Tamed and harnessed, {strife} will run without rest for whoever holds the lever.
      why: With that engine turning, {villain} need never persuade anyone of anything again.
      taken: The last measurement was right. {Villain} has {strife}, and far off something starts to turn.
      becomes: "{Villain} has made a fuel of {strife}, metered and obedient."
      triumph: The engine comes up to speed. All over {city} everyone stops, and then goes on, in a direction that {villain} has chosen.
      needs:
        - a true measurement of {strife}
        - an engine-builder who asks no questions
        - a vessel strong enough to hold {strife}
        - bait to draw {hero} near the engine
      later_needs:
        - a harness that cannot be slipped
        - a footing for the engine in {city}
        - somebody expendable to tend the works
        - the first full turn of the great wheel
    - text: The Accident
      type: power
      target: "{Villain} wants {city} afraid of something, and has chosen {strife}."
      capture: A little tampering is to make {strife} slip in public, so badly that {villain} can step in and take charge.
      transform: Worked on little by little, {strife} will become the very disaster that {villain} warned of.
      why: The frightened will agree to anything, and {villain} will have the only cure.
      taken: The tampering works, in front of everyone. {Villain} takes {strife} into safe keeping, and is thanked.
      becomes: "{Villain} has made {strife} the name of a catastrophe."
      triumph: "{City} begs to be protected from its hero. {Villain} lets the begging go on a little, and then agrees."
      needs:
        - a rumour against {strife}
        - a way to make {strife} slip
        - an expert willing to sound the alarm
        - a crowd in exactly the wrong place
      later_needs:
        - an official inquiry into {strife}
        - the silence of whoever knows better
        - a way to make {strife} dangerous
        - the only shelter in {city}
    - text: The Shrine
      type: power
      target: "{Villain} has seen how people look at {strife}, and thinks that {strife.they} {strife.is/are} being wasted on rescues."
      capture: "{City} is to be persuaded that {strife} is too holy for daily use, and ought to have a keeper."
      transform: Shut away and shown on feast days, {strife} will become a wonder that answers only the deserving.
      why: Somebody will have to say who is deserving, and {villain} is willing.
      taken: It is done with garlands. {Villain} bears off {strife} at the head of a procession, and {hero} is asked to stand back.
      becomes: "{Strife} is a holy thing now, and {villain} keeps the door."
      triumph: Nobody in {city} mends anything any more. They bring it to the shrine, and kneel, and wait to hear what {villain} wants.
      needs:
        - a marvel to credit to {strife}
        - a grateful soul to spread the word
        - a proof that {hero} is unworthy
        - a casket fit for {strife}
      later_needs:
        - a site for the shrine in {city}
        - a rite that will wake {strife}
        - the silence of one who was helped for nothing
        - a great sorrow to bring in the faithful
    - text: The Other Version
      type: origin
      target: "{Villain} is preparing another account of how {hero} began, and it all hangs on {strife}."
      capture: A witness is to be produced and a doubt raised, so that {villain} can claim {strife} as evidence.
      transform: Explained often enough, {strife} will be the proof that {hero} did something unforgivable.
      why: The guilt belongs to {villain}, who cannot begin the great work until someone else is carrying it.
      taken: The witness speaks, and it sounds so nearly true. {Villain} puts a seal on {strife}.
      becomes: "{Villain} has made {strife} the chief exhibit against {hero}."
      triumph: Cleared of everything, {villain} is given the thanks of {city} and a free hand.
      needs:
        - the true story of {strife}
        - an old wrong that nobody has answered for
        - a witness who can be coached
        - a hearing before all of {city}
      later_needs:
        - a forger to improve the evidence
        - the last record of what really happened
        - a victim to point at {hero}
        - a verdict with no appeal
    - text: The Second Time
      type: origin
      target: "{Villain} believes that whatever made {hero} could make another, and that the secret lies in {strife}."
      capture: A likeness is to be put in the place of {strife}, good enough to fool anyone who does not care.
      transform: "{Strife} will be made to do it all again, on purpose, to order."
      why: A thousand attempts will make an army, and {villain} does not mind how many fail.
      taken: Two panels of {strife}, exactly alike. The one that is left to {hero} is the copy.
      becomes: "{Villain} has turned {strife} into a recipe, and there is a queue."
      triumph: They come out in rows, each a little like {hero}, and every one of them turns to {villain} for orders.
      needs:
        - an exact description of {strife}
        - the finest copyist in {city}
        - the one detail that would convince {hero}
        - a diversion to cover the exchange
      later_needs:
        - the conditions under which {hero} began
        - a volunteer whom nobody will miss
        - the reason why the first trial failed
        - room for a thousand more
    - text: The Replacement
      type: identity
      target: "{Villain} has a use for {strife}, and none for {self}."
      capture: "{Villain} means to keep {hero} busy elsewhere, and has a stand-in ready to take over {strife}."
      transform: The stand-in will do it all a little better, and {strife} will become a door that opens for {villain}.
      why: Nobody guards against the familiar. {Villain} will be able to go anywhere in {city}, and be welcome.
      taken: While {hero} is busy, somebody pleasant slips into {strife}. It is a very good fit.
      becomes: "{Villain} has given {strife} to a stranger, and people forget that it was ever otherwise."
      triumph: The stand-in asks one small favour. By the time anybody thinks twice, {city} has long belonged to {villain}.
      needs:
        - the ins and outs of {strife}
        - a stand-in with no past
        - somebody respectable to vouch for the stand-in
        - a long errand to keep {hero} away
      later_needs:
        - a small public triumph for the stand-in
        - every trace of {hero} in {strife}
        - the one person who is not fooled
        - an invitation to the heart of {city}
    - text: The Unmasking
      type: identity
      target: "{Villain} is looking for what {hero} is when not being a hero, and has started to watch {strife}."
      capture: Emergencies are to be staged and the results noted, until {villain} knows enough to ruin {strife} with a word.
      transform: "{Strife} will be kept up as a puppet show, with {self} as the puppet."
      why: A hero who can be sent anywhere is worth more to {villain} than a beaten one.
      taken: A message reaches {hero}, with everything in it about {strife}. It ends, “Carry on as normal.”
      becomes: "{Villain} has made a leash of {strife}, and holds the other end."
      triumph: The word comes, and {hero} is sent to the far side of {city}. On the near side, {villain} begins.
      needs:
        - a watcher close to {strife}
        - a record of {hero}'s comings and goings
        - an emergency at the worst possible hour
        - one fact that could ruin {strife}
      later_needs:
        - a go-between whom {hero} cannot trace
        - a hold over everyone who depends on {strife}
        - one small act of obedience from {hero}
        - an order that {hero} could never live down
    - text: A Thousand Alarms
      type: duty
      target: "{Villain} has made a fair copy of {strife}, and is checking it for loopholes."
      capture: There are to be more calls on {strife} than anyone could answer, and witnesses to the one that is missed.
      transform: "{Villain} will take up {strife}, word for word, and keep it, at a price."
      why: People will give anything to whoever turns up. {Villain} means to be given everything.
      taken: Eleven alarms at once, and nobody could have answered them all. {Villain} draws a line through {strife}.
      becomes: "{Strife} is {villain}'s shop sign now, with the prices underneath."
      triumph: "{City} has never been so well looked after. The bill comes regularly, and it is not in money."
      needs:
        - a list of everyone who relies on {strife}
        - the limit of {hero}'s reach
        - the means to raise eleven alarms at once
        - a witness to the one that goes unanswered
      later_needs:
        - a spokesman for those who were let down
        - a staff to answer in {hero}'s place
        - one rescue staged to perfection
        - the sole right to protect {city}
    - text: To the Letter
      type: duty
      target: "{Villain} needs someone who will never desert a post, and has high hopes of {strife}."
      capture: Matters are to be arranged so that {hero} cannot oppose {villain} without breaking {strife}.
      transform: To be true to {strife}, {hero} will have to stand guard over {villain}.
      why: The last stage is slow and cannot be hidden. It needs a sentry whom nobody can pass.
      taken: "{Villain} explains the new arrangement, clause by clause. On every reading, {strife} is now on the wrong side."
      becomes: "{Strife} means guarding {villain} now, and it is still, horribly, the same duty."
      triumph: Others come to stop it, brave ones. They find {strife} barring the way, and behind it the work is finished.
      needs:
        - the exact terms of {strife}
        - a scholar who can split any hair
        - an innocent with a claim on {hero}
        - a way to share that innocent's fate
      later_needs:
        - a ruling that the duty still binds
        - the closing of the last loophole
        - a stronghold with only one way in
        - a well-meaning attacker for {hero} to turn back
    - text: The Demonstration
      type: conviction
      target: "{Villain} cannot rest while anyone goes on believing {strife}."
      capture: A test is being built, with real people in it, where acting on {strife} will do the most harm.
      transform: "{Hero} is to be brought to declare the opposite of {strife}, in public, and mean it."
      why: If {hero} can give it up then anyone can, and nothing will stand between {city} and {villain}.
      taken: The test is run, and it comes out as {villain} said it would. The lettering of {strife} cracks across.
      becomes: "{Strife} is a proverb now, for the kind of thing that fools believe."
      triumph: Nobody is conquered. They just stop minding, one after another, and {villain} comes in through the gap.
      needs:
        - the hardest case against {strife}
        - a place that can be sealed for the test
        - a dozen subjects who suspect nothing
        - a way to rig the result
      later_needs:
        - a survivor who blames {strife}
        - the surrender of one more believer
        - the perfect wording for {hero}'s recantation
        - a platform in sight of all {city}
    - text: The Convert
      type: conviction
      target: "{Villain} has begun quoting {strife}, with approval."
      capture: One outrage after another is to be done in the name of {strife}, until the words belong to {villain}.
      transform: Pushed to its end, {strife} will demand something monstrous, and {villain} expects {hero} to agree.
      why: "{Villain} has the means already, and lacks only a creed that good people will march for."
      taken: A crowd is chanting {strife}, and breaking things in time to it. {Villain} sets the pace.
      becomes: "{Strife} is an oath of loyalty to {villain}, and not a word of it has changed."
      triumph: They set out together, decent people with shining faces, and {villain} hardly has to steer.
      needs:
        - a gifted preacher for {strife}
        - a following among the disappointed
        - something that looks like {hero}'s blessing
        - a target for the first outrage
      later_needs:
        - a new and stricter reading of {strife}
        - the names of the half-hearted
        - a martyr for the cause
        - an enemy whom even {hero} could hate
    - text: The Inheritance
      type: family
      target: "{Villain} has traced {self}'s kin as far as they go, and ringed one name: {strife}."
      capture: A family claim is to be forged, older and better than {self}'s, and {strife} carried off on the strength of it.
      transform: "{Villain} believes that the makings of another {hero} lie in {strife}, and means to wake them."
      why: The last lock in the Plan opens only to that family, and {hero} would never turn the key.
      taken: The claim is read out, and nobody can fault it. By the foot of the page, {villain} has {strife}.
      becomes: "{Strife} has a power of {strife.their} own now, and it answers to {villain}."
      triumph: The last lock knows {strife} at once, and opens. {Villain} could not be prouder.
      needs:
        - the whole of {hero}'s family tree
        - a token that would pass for an heirloom
        - a forged claim of kinship with {strife}
        - an authority to uphold the claim
      later_needs:
        - a place that {strife} might take for home
        - the secret of what makes {hero} different
        - a shock to wake the same in {strife}
        - the family name for {strife}'s new self
    - text: Next of Kin
      type: family
      target: "{Villain} wants {hero} condemned by {hero.their} own family, and has settled on {strife}."
      capture: "{Hero} is to be made to look a danger to {strife}, so that {villain} can offer somewhere safe."
      transform: Before the whole of {city}, {strife} will be made the proof that {hero} cannot be trusted.
      why: No enemy could make {city} give up its hero. It will take one of the family.
      taken: It is all done kindly, and for {strife}'s own good. {Hero} is not told where.
      becomes: "{Strife} is the emblem of a campaign against {hero}, and {villain} runs it."
      triumph: It is not even close. With every hero barred from {city}, {villain} does not trouble to hurry.
      needs:
        - a concerned neighbour to ask after {strife}
        - a list of every risk {hero} has run
        - a near miss to blame on {hero}
        - a refuge that locks from the outside
      later_needs:
        - every message meant for {strife}
        - a grievance that can be made to grow
        - a denunciation in {strife}'s name
        - a great assembly of {city}
    - text: The Better Offer
      type: romance
      target: "{Villain} has been wondering what {self} sees in {strife}, and has begun to see it too."
      capture: Each time {hero} is called away, {villain} means to come to {strife} instead, with an offer.
      transform: "{Strife} is to be taught to see the world as {villain} does, and to improve on the Plan."
      why: "{Villain} has never been able to finish it alone, and is sure that {strife} can."
      taken: "{Hero} is called away once more. The next panel has {villain} in it, and {strife}, and the one after is empty."
      becomes: "{Strife} has a place at {villain}'s side now, and a share in the work."
      triumph: It is a gentler conquest than {villain} had designed, and for that reason it will last.
      needs:
        - an introduction to {strife}
        - the secret of {strife}'s dearest wish
        - a gift that {hero} could never give
        - a crisis to call {hero} away
      later_needs:
        - a sign that {hero} has stopped looking
        - one good deed to show {strife}
        - a problem that only {strife} can solve
        - a vow from {strife} before witnesses
    - text: The Anchor
      type: romance
      tags: [captivity]
      target: "{Villain} has been asking what {hero} would always come back for, and thinks that the answer is {strife}."
      capture: "{Strife} is to be lifted out of an ordinary moment, so neatly that nothing else is disturbed."
      transform: Every memory of {self} will be drawn out of {strife}, and spun into a line.
      why: A line like that will pull {hero} anywhere. Hitched to it, a hero can be made to tow the whole Plan home.
      taken: The same panel twice, line for line. {Strife} is only in the first.
      becomes: "{Strife} is unharmed, and has no memory of {self}."
      triumph: "{Villain} pulls on the line. {Hero} is at the other end of it, and the last piece is dragged into place."
      needs:
        - the pattern of {strife}'s days
        - a way in that leaves no mark
        - a hiding place beyond {hero}'s reach
        - one moment when nobody is watching {strife}
      later_needs:
        - a spindle that will take memory
        - the story of how {hero} met {strife}
        - a keepsake to start the thread
        - the memory that {strife} will give up last
    - text: The Promotion
      type: partner
      target: "{Villain} wants a hero of {villain.their} own, and thinks that {strife} is wasted on {hero}."
      capture: A trail is to be laid that only {strife} can follow, with {villain} at the end of it.
      transform: Praised, equipped and listened to, {strife} is to become the hero that {villain} needs.
      why: Whoever commands the protector of {city} need never attack it.
      taken: The trail forks, as it was built to. {Hero} gets the empty half, and {villain} gets {strife}.
      becomes: "{Strife} is {city}'s official protector, under instruction from {villain}."
      triumph: The defences of {city} are stood down in good order, on the authority of {strife}.
      needs:
        - an honest estimate of {strife}'s talents
        - a mystery made to measure for {strife}
        - a way to cut {strife} off from {hero}
        - a trap that looks like a lucky break
      later_needs:
        - finer equipment than {hero} could offer
        - an easy victory for {strife}
        - a public failure for {hero}
        - the title of Protector of {city}
    - text: The Scapegoat
      type: partner
      tags: [captivity]
      target: "{Villain} has been leaving traces of {strife} in interesting places."
      capture: "{Strife} is to be accused, quite properly, and handed to an escort that answers to {villain}."
      transform: Told again and again that {hero} believed the charge, {strife} is expected to live up to it.
      why: While {city} hunts a traitor, nobody will look at what {villain} is building in plain sight.
      taken: The charge is made in front of everyone. The escort sets off with {strife}, and never arrives.
      becomes: "{Strife} is blamed for everything that goes wrong in {city}, and some of it is true."
      triumph: All of {city} is out hunting {strife}, in the wrong direction, when {villain} unveils the work.
      needs:
        - something that could only have come from {strife}
        - a crime that {city} will not forgive
        - the removal of {strife}'s alibi
        - an escort that can be bought
      later_needs:
        - false proof that {hero} believes the charge
        - a confession in {strife}'s name
        - a price on {strife} too high to ignore
        - a real crime for {strife} to commit
    - text: The First Customer
      type: friend
      target: "{Villain} has a cure for everything, and wants to be seen trying it on {strife}."
      capture: Trouble is to be made for {strife}, at a time when {self} cannot come. Then help will call.
      transform: "{Strife} will be remade as the happy proof that {villain}'s way works."
      why: Nobody would take it from {villain}. Everybody will take it from {strife}.
      taken: Trouble comes to {strife}, and {villain} gets there first. Word is sent to {self} that it has all been sorted out.
      becomes: "{Strife} is shown all over {city} as {villain}'s success, and has no problems of any kind."
      triumph: The queue goes twice round {city}. {Strife} is on show at the head of it, and everyone is reassured.
      needs:
        - a small trouble to visit on {strife}
        - the means to make that trouble worse
        - the absence of anyone else who could help
        - a kindly stranger to make the offer
      later_needs:
        - the missing ingredient of the cure
        - somewhere to hide the earlier failures
        - a testimonial from {strife}
        - enough of the cure for all {city}
    - text: The Confidant
      type: friend
      target: "{Villain} wants to know {self} as only a friend could, and has found one: {strife}."
      capture: A tribute to {self} is to be got up, somewhere quiet, with {strife} as the only guest.
      transform: Story by story, {strife} will be turned into an instrument that predicts {hero} exactly.
      why: The Plan has a single moment of weakness, and {villain} must know where {hero} will be when it comes.
      taken: A message comes in {strife}'s name. Everyone is being so nice, it says, and they want to hear all about you.
      becomes: "{Strife} knows what {self} will do before it is done, and so does {villain}."
      triumph: The moment of weakness comes and goes. {Hero} is somewhere else, exactly as {strife} foretold.
      needs:
        - the story of {hero}'s friendship with {strife}
        - a committee to get up a tribute to {hero}
        - a quiet retreat well away from {city}
        - an invitation that will reach {strife} in private
      later_needs:
        - a listener who never tires
        - the one story that {strife} would keep back
        - a working model of {hero}
        - one prediction that comes true
  # For a hero whose own life is the strife aspect. `later_needs` suit a hero who is dead or only doomed.
  power.plans.life:
    - text: The Martyr
      type: identity
      target: "{Villain} needs {hero} dead, and needs it to be seen."
      capture: Every trouble is set a little further out of reach, so that one day {hero} will go too far.
      transform: "{Villain} will be the one to say what that death meant."
      why: "{City} will believe anything, of someone who can no longer deny it."
      taken: ""
      becomes: ""
      triumph: There is a monument to {hero}, and {villain} chose the words on it.
      needs:
        - the measure of what {hero} can survive
        - a cause that {hero} would die for
        - a danger just beyond {hero}'s reach
        - a place where all {city} can watch
      later_needs:
        - some suitable last words for {hero}
        - the silence of those who know better
        - a chief mourner who will take direction
        - a site for the monument
    - text: The Unspent Years
      type: identity
      target: "{Villain} has reckoned up all the time that {hero} has left, and can think of better uses for it."
      capture: A bargain is to be offered when there is no other way out, with many lives on one side and one on the other.
      transform: Everything that {hero} would have gone on to do will be done for {villain} instead.
      why: With a second future to spend, {villain} can outlast anyone who objects.
      taken: ""
      becomes: ""
      triumph: "{Villain} has all the time that was {hero}'s, and {city} learns how long that would have been."
      needs:
        - a reckoning of the time left to {hero}
        - a form of bargain that cannot be broken
        - a hundred lives to put in the scale
        - the closing of every other way out
      later_needs:
        - an hourglass big enough for {hero}'s future
        - a list of all that {hero} meant to do
        - the consent of {hero}'s nearest heir
        - the last seal on the bargain
