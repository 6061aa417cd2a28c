# Each row follows a name and a comma, and uses no pronoun for the person it describes.
tables:
  # People in harm's way, each with something to lose.
  bystanders:
    - a night baker with one wedding cake left to ice
    - text: a bus driver two shifts from a pension
      assumes: [modern, cars]
    - text: a piano tuner who has told nobody about going deaf
      assumes: [steam, modern, future]
    - a student carrying the only copy of a thesis
    - text: a window cleaner with a ring in one pocket
      assumes: [steam, modern, future]
    - the last fluent speaker of a grandmother's language
    - text: a courier whose bicycle is still not paid for
      assumes: [steam, modern, engines, roads]
    - a nurse who promised a frightened patient to be there on waking
    - text: a grandparent raising three children on one wage
      tags: [children]
    - a tailor due to swear the oath of citizenship at noon
    - text: a plumber ninety-nine days sober
      assumes: [steam, modern, future, engines]
      tags: [addiction]
    - text: a busker with a borrowed cello
      assumes: [steam, modern, future]
    - a freed prisoner on the way to ask for honest work
    - a pedlar whose whole savings are in the pack
    - text: a translator about to meet a pen friend of forty years
      assumes: [steam, modern, future]
    - text: a nine-year-old trusted with the shopping for the first time
      tags: [children]
    - a floor scrubber who sends money home to eleven people
    - a retired boxer who is the only visitor an old rival gets
    - text: a florist halfway through dialling an apology
      assumes: [modern, phones]
    - text: a kidney donor expected at the hospital tomorrow
      assumes: [modern, future, electricity]
      tags: [illness]
    - text: a taxi driver who sleeps in the cab and hides it well
      assumes: [modern, cars]
    - text: an apprentice wearing a late father's tool belt
      tags: [death]
    - text: a postal worker who knows which doors have stopped opening
      assumes: [steam, modern, future]
    - a juror who alone believes the accused
    - text: a dancer one day out of plaster and one week from the audition
      assumes: [modern, future]
    - text: a beekeeper with a new queen in a matchbox
      assumes: [steam, modern]
      tags: [insects]
    - text: a refugee holding the papers that took six years
      assumes: [steam, modern, future]
    - text: a teacher with thirty unmarked essays and one that is a cry for help
      assumes: [steam, modern, future]
    - a cook who has never written the family recipes down
    - text: a tourist with an urn and a list of places
      assumes: [steam, modern, future]
      tags: [death]
    - text: a security guard studying for a last try at the law exam
      assumes: [modern, future]
    - text: a pensioner whose spouse will eat for nobody else
      assumes: [steam, modern, future]
      tags: [illness]
    - a youth who left home this morning after saying something unforgivable
    - a midwife with a patient waiting across town
    - text: a novelist eleven pages from the end
      assumes: [steam, modern, future]
    - text: a mechanic who signs the adoption papers on Friday
      assumes: [modern, future, engines]
    - text: a dog walker holding seven other people's leads
      assumes: [modern, future]
      tags: [animals]
    - a barber about to reopen after the last disaster
    - text: a sailor ashore for one day to meet a new daughter
      assumes: [water]
    - a bookkeeper who has just found where the money went
    - text: a waiter with a first speaking part tonight
      assumes: [steam, modern, future]
    - a locksmith who promised to be home for supper, for once
    - text: a kite maker who has promised the sick ward a show outside its window
      assumes: [weather]
    - text: a scaffolder who has lately become afraid of heights
      assumes: [steam, modern, future, engines]
    - text: a chemist one result away from a cheap cure
      assumes: [steam, modern, future, engines]
    - text: a lodger who has finally packed a bag and got out
      tags: [abuse]
    - a caretaker who feeds half the neighbours on the quiet
    - text: a mosque treasurer carrying eleven years of the repair fund
      assumes: [old, steam, modern]
    - a newlywed whose first quarrel is not yet made up
    - text: a photographer with a family's only album to restore
      assumes: [newspapers]
    - text: a shop assistant covering for a friend who would never get over it
      assumes: [steam, modern, future]
    - a twin who has never spent a night alone
    - text: a fishmonger with a winning ticket, not yet checked
      assumes: [steam, modern, water]
    - text: a crossing warden who knows four hundred children by name
      assumes: [modern, cars]
    - text: an astronomer who has waited thirty years for tonight's comet
      assumes: [sky]
    - text: a hairdresser given the all-clear an hour ago
      assumes: [modern, future]
      tags: [illness]
    - text: a docker whose vote will settle the strike
      assumes: [steam, modern, future, water]
    - a pickpocket on the way to give something back
    - text: a rabbi who is a dying friend's last chess opponent
      tags: [death]
    - text: a sign painter with three months of eyesight left
      tags: [illness]
    - a new parent out alone for the first time since the birth
    - a soldier home early, planning a surprise
    - a seventy-year-old who has nearly learned to read
    - text: a goalkeeper with a scout coming on Saturday
      assumes: [modern]
    - text: an electrician who alone understands the hospital's wiring
      assumes: [modern, future, electricity]
    - text: a drag artist whose mother has at last bought a ticket
      assumes: [modern, future]
    - text: a farmer in town to beg the bank for one more season
      assumes: [steam, modern, future, land]
    - a witness who has finally agreed to testify
    - text: a tram conductor who keeps the porch light on for a missing son
      assumes: [modern, electricity, trains, roads]
    - text: a clock winder who has not let the town hall stop in fifty years
      assumes: [steam, modern]
    - text: a schoolchild carrying the class tortoise home
      assumes: [modern]
      tags: [children, animals]
    - text: a hotel porter who was a surgeon in another country
      assumes: [steam, modern, future]
    - a gardener with the last seeds from a flooded village
    - a bailiff who has been quietly losing the worst warrants
    - text: a choir leader holding the coach fares of forty people
      assumes: [modern, cars]
    - a recluse out of doors for the first time in three years
    - text: a sign language interpreter due at a family's last appeal
      assumes: [modern, future]
    - text: a roofer who let the insurance lapse last week
      assumes: [steam, modern, sky]
    - text: a foster parent who swore never to be late for pickup
      assumes: [modern, future]
      tags: [children]
    - text: a radio host whose voice gets the sleepless through the night
      assumes: [modern, future, broadcasts]
    - text: a cobbler with a birth mother's address, and nearly the nerve
      assumes: [steam, modern, future]
    - text: a paramedic back at work after a year of not coping
      assumes: [modern, future, electricity]
    - text: a dishwasher with a scholarship letter, still unopened
      assumes: [steam, modern, future]
    - a novice on the way to ask to be released from vows
    - a puppeteer with a lifetime's work in two boxes
    - text: a veterinary nurse with a litter to feed every two hours
      assumes: [modern, future]
      tags: [animals]
    - text: a lorry driver who has just been allowed to see the grandchildren
      assumes: [modern, cars]
    - text: a lift engineer with a voicemail too precious to delete
      assumes: [modern, engines, phones]
    - an archivist who can prove who really owns the district
    - a market porter saving to send for a sister
    - text: a librarian dressed for a first date in twenty-six years
      assumes: [modern, future]
    - text: a lifeguard who has never forgiven one slow afternoon
      assumes: [modern, future]
    - text: an inventor with a working model and ten minutes to show it
      assumes: [steam, modern, future]
    - text: a sixteen-year-old who runs the household and lets no teacher know
      assumes: [modern, future]
      tags: [children]
    - a tattooist halfway through covering someone's worst mistake
    - a centenarian determined to outlive a particular neighbour
    - text: a road sweeper whose daughter graduates at three
      assumes: [steam, modern, future, roads]
    - text: a magician's assistant who has secretly built a better act
      assumes: [steam, modern, future]
    - a grocer whose credit book keeps twenty families fed
    - text: a commuter who got off at the wrong stop on purpose, just once
      assumes: [trains]
    - a stonemason with one name left to cut on the memorial
    - text: a blood donor of a type that only six people share
      assumes: [modern, future]
    - a clerk in love with someone at the next desk, and about to say so
    - a prodigal with the fare home and a speech prepared
    - text: a water carrier one payment from owning the buckets
      assumes: [old, steam]
    - a messenger who has the pardon and has lost the way
    - a potter whose best work is still in the kiln
    - a go-between carrying a yes
    - text: a lamp trimmer who is sheltering a runaway
      assumes: [old, steam]
    - an old servant who has given notice at last
    - a debtor with the final coin sewn into a hem
    - a singer whose voice came back this morning
    - text: a serf one day short of a year and a day in the city
      assumes: [old]
    - text: a copyist on the last leaf of a nine-year book
      assumes: [old]
    - text: a pilgrim walking on behalf of someone who cannot
      assumes: [old]
    - text: a journeyman carrying the piece that the guild will judge
      assumes: [old]
    - text: a tutor who was told on no account to bring the heir here
      assumes: [old]
      tags: [children]
    - text: a chandler who has staked everything on the feast-day order
      assumes: [old]
    - text: a squire bringing home a sword and bad news
      assumes: [old]
      tags: [death]
    - text: an outcast from the lazar house, pronounced clean this morning
      assumes: [old]
      tags: [illness]
    - text: a minstrel who alone has the whole of the old lay by heart
      assumes: [old]
    - text: an alewife with a daughter's dowry in the barrel
      assumes: [old]
    - text: a mason who hopes to see one arch of the cathedral closed
      assumes: [old]
    - text: a herald who has learned a peace offer by heart
      assumes: [old]
    - text: a goose herd who must account for every bird
      assumes: [old, land]
      tags: [animals]
    - text: a friar carrying a ransom begged penny by penny
      assumes: [old]
    - text: a fletcher whose child is to be taught to read
      assumes: [old]
    - text: a hostage of an old treaty, due to go home tomorrow
      assumes: [old]
      tags: [captivity]
    - text: a herb seller whom the neighbours have begun to whisper about
      assumes: [old]
    - text: a bell founder with one chance to pour
      assumes: [old]
    - text: a weaver who has finished a shroud and been told it won't be needed
      assumes: [old]
    - text: a reeve who has hidden the poorest households from the tally
      assumes: [old]
    - text: a dyer who has just found a blue that holds
      assumes: [old]
    - text: a jester with one true thing to tell the duke
      assumes: [old]
    - text: a lamplighter whose round passes one particular window
      assumes: [steam]
    - text: a telegraph clerk engaged to someone known only in dots and dashes
      assumes: [steam, engines]
    - text: a stoker with a patent drawing folded in one boot
      assumes: [steam]
    - text: a match worker carrying the strike fund
      assumes: [steam]
    - text: a governess with a novel out under another name
      assumes: [steam]
    - text: a sweep's climbing child, promised a place at school
      assumes: [steam, sky]
      tags: [children]
    - text: an emigrant with a steerage ticket for tonight
      assumes: [steam]
    - text: a music hall turn moved up the bill at last
      assumes: [steam]
    - text: a doctor who has traced the fever to one pump
      assumes: [steam]
      tags: [illness]
    - text: a mill hand who has never been late and cannot afford to be
      assumes: [steam]
    - text: a pauper allowed out of the workhouse to see a spouse for an hour
      assumes: [steam]
    - text: a compositor who has just set a friend's name in the list of the lost
      assumes: [steam, newspapers]
      tags: [death]
    - text: a boiler inspector with a report that nobody has read yet
      assumes: [steam, engines]
    - text: a housemaid with a half day and a secret lesson in algebra
      assumes: [steam]
    - text: a signaller sixteen hours into a shift
      assumes: [steam, trains]
    - text: a balloonist who has sworn that this ascent is the last
      assumes: [steam, sky]
    - text: a seamstress with one instalment left on the machine
      assumes: [steam]
    - text: a knocker-up on whom sixty jobs depend
      assumes: [steam]
    - text: a watchmaker building a hand for a child hurt at the mill
      assumes: [steam]
      tags: [children]
    - text: a petitioner carrying nine thousand signatures for the vote
      assumes: [steam]
    - text: a rag sorter who has found a will
      assumes: [steam]
    - text: a typist who is the first of the family to work sitting down
      assumes: [steam]
    - text: a sleeper thawed last week, with one living relative to find
      assumes: [future]
    - text: an android one payment away from owning itself
      assumes: [future]
    - text: a clone about to meet the original
      assumes: [future]
    - text: a shuttle pilot home after a trip that took the family forty years
      assumes: [future]
    - text: a vat tender who has grown the first peach in a century
      assumes: [future]
    - text: a courier carrying somebody else's childhood
      assumes: [future]
    - text: a colonist whose ship leaves tonight and never comes back
      assumes: [future]
    - text: a pensioner who has refused to be backed up
      assumes: [future]
    - text: a mechanic keeping an obsolete robot friend in parts
      assumes: [future, electricity]
    - text: a patient wearing a loaned body that is due back at six
      assumes: [future]
    - text: an envoy from very far away, on a first walk without a guide
      assumes: [future]
    - text: an archivist who can still read handwriting
      assumes: [future]
    - text: a miner from the asteroids, learning to walk under weight
      assumes: [future]
    - text: a parent whose licence for a child came through today
      assumes: [future]
      tags: [children]
    - text: a dream editor who has not had one in years
      assumes: [future]
    - text: a gene gardener carrying the only pair of wrens
      assumes: [future]
      tags: [animals]
    - text: a student whose new eyes were switched on this morning
      assumes: [future]
    - text: a mourner with one hour left of a spouse's recorded voice
      assumes: [future]
      tags: [death]
    - text: a technician who is the only friend the building's mind has
      assumes: [future]
    - text: a translator halfway through the first reply from another star
      assumes: [future]
    - text: a debtor who has pawned next year's sleep
      assumes: [future]
    - text: a child on a first day out of the simulator
      assumes: [future]
      tags: [children]
    - text: a delivery rider one bad rating from being dropped
      assumes: [modern, computers, roads]
    - text: a call centre worker who stayed on the line with a stranger all night
      assumes: [modern, phones]
    - text: a supermarket cashier who is the only person some customers talk to
      assumes: [modern, electricity]
    - text: a learner driver with a job that depends on today's test
      assumes: [modern, cars]
    - text: a bingo caller who has noticed which regular is missing
      assumes: [modern]
    - text: a care worker with nine minutes allowed for each visit
      assumes: [modern]
    - text: a wedding DJ with the only recording of a late father's speech
      assumes: [modern, electricity]
      tags: [death]
    - text: a traffic warden who has been feeding one family's meter
      assumes: [modern, cars]
    - text: an asylum seeker whose hearing is at two
      assumes: [modern]
    - text: a marathon runner wearing a sister's number
      assumes: [modern]
    - text: an air warden who has noticed something and not yet told anyone
      assumes: [enclosed]
    - text: a mushroom grower with the only bed that escaped the blight
      assumes: [enclosed]
    - text: an elder who is the last to remember the outside
      assumes: [enclosed]
    - text: a wall mender who knows which patch will not hold
      assumes: [enclosed]
    - text: a lamp keeper on whom a whole level's morning depends
      assumes: [enclosed]
    - text: a pearl diver who has finally found the one
      assumes: [islands, sea]
    - text: a pilot who has never written the channels down
      assumes: [islands, sea]
    - text: a newlywed rowing home to an island never yet seen
      assumes: [islands, sea]
    - text: a teacher who serves five islands with one boat
      assumes: [islands, sea]
    - text: a lighthouse keeper ashore for the first time in a year
      assumes: [islands, sea]
    - text: a shepherd in town with the whole year's wool money
      assumes: [inland, land]
    - text: a well digger who struck damp this morning
      assumes: [inland, land]
    - text: a drover who has promised to bring a neighbour's child home
      assumes: [inland, land]
    - text: a miner who swapped shifts with a brother
      assumes: [inland, land]
    - text: a fruit picker with a whole village's letters to deliver
      assumes: [inland, land]

  allies:
    - "{allies.fighter}"
    - "{allies.protege}"
    - "{allies.friend}"
    - "{allies.rival}"

  # Needs backing in a fight.
  allies.fighter:
    - a doorkeeper who guards the whole neighbourhood for free
    - a retired masked wrestler with one good knee
    - text: a firefighter who keeps going in after the order to pull out
      assumes: [steam, modern, future, engines]
    - text: a docker who leads every picket from the front
      assumes: [steam, modern, future, water]
    - a fencing teacher who has challenged an entire gang, in writing
    - text: a former getaway driver whose old crew wants a word
      assumes: [modern, future, cars]
    - text: a night-bus driver who will not hand over a passenger to anyone
      assumes: [modern, cars]
    - text: a welder in home-made armour that is good for six minutes
      assumes: [modern, future, electricity]
    - a shelter warden who has never yet let the wrong person past the door
    - a bodyguard who changed sides in the middle of a job
    - text: a roller derby captain who walks the late shift home
      assumes: [modern]
    - a midwife who carries a stick and goes wherever the call comes from
    - a porter who has told the racketeers no, on everyone's behalf
    - an old soldier holding one staircase against the bailiffs
    - a butcher who has hidden a witness in the cold store
    - text: a knight with no lord who has sworn to an almshouse instead
      assumes: [old]
    - text: a smith who has taken up a neighbour's trial by combat
      assumes: [old]
    - text: a stoker who fights bare-knuckle for the strike fund
      assumes: [steam]
    - text: a suffrage marcher who teaches wrestling in a chapel basement
      assumes: [steam]
    - text: a war robot that has chosen one nursery to defend
      assumes: [future, electricity]
    - text: a cargo handler in a borrowed lifting frame
      assumes: [future]
    - text: a door warden who will not seal anyone out
      assumes: [enclosed]
    - text: a harpooner who stands guard for the smaller islands
      assumes: [islands, sea]
    - text: a herder who has faced the bandits alone twice
      assumes: [inland, land]

  # Needs guidance.
  allies.protege:
    - text: a courier who started outrunning trains last Tuesday
      assumes: [trains]
    - text: a student whose blushes black out the building
      assumes: [electricity, whimsy]
    - text: a trainee paramedic who cannot stop counting the ones who were missed
      assumes: [modern, future, electricity]
    - a petty thief who can walk through walls and wants a better reason to
    - an admirer with a hand-sewn cape and no sense of danger
    - text: a cub reporter who has not yet learned what to leave out
      assumes: [newspapers]
    - a villain's grown child, trying to learn decency from scratch
    - a grandparent whose powers arrived fifty years late
    - text: an apprentice mechanic whose inventions work once
      assumes: [engines]
    - text: a newly elected councillor who still reads every letter
      assumes: [steam, modern, future]
    - text: a laboratory escapee who has never chosen a meal
      assumes: [engines]
    - a kitchen hand who is suddenly too strong to touch the plates
    - a failed assassin who would like to learn some other trade
    - an heir who has given everything away and cannot boil an egg
    - text: a novice whose prayers have started being answered, too literally
      assumes: [old, magic]
    - text: a page who has been knighted by mistake
      assumes: [old]
    - text: a mill hand who can hear what the engines are about to do
      assumes: [steam, engines]
    - text: a mesmerist's assistant who turns out to be the one with the gift
      assumes: [steam]
    - text: a six-week-old mind in a body built for demolition
      assumes: [future]
    - text: a clone of a famous hero, who is good at none of it
      assumes: [future]

  # Needs a listener.
  allies.friend:
    - a soup seller who hears everyone's troubles and is never asked
    - text: an emergency dispatcher who never learns how the calls end
      assumes: [modern, future, phones]
    - a back-room doctor who stitches up vigilantes and sleeps badly
    - a costume maker still laying the table for two
    - a chaplain who has stopped believing and not stopped working
    - a former hero who now queues unrecognised beside the statue
    - an advocate for the poor who has lost eleven cases running
    - text: a rooftop pigeon keeper whose building has been sold
      assumes: [sky]
    - a mind reader who longs to be told something
    - a night worker with a letter from home, a year unopened
    - text: a pathologist who tells jokes faster on the bad days
      assumes: [modern, future]
    - a bathhouse keeper who knows every scar and has one to explain
    - text: a letter writer who has nobody to write to
      assumes: [old, steam]
    - a jailer who misses a prisoner
    - text: an anchorite who gets all the news through one small window
      assumes: [old]
    - text: an executioner whom nobody will sit beside
      assumes: [old]
      tags: [death]
    - text: a night telegraphist who passes on everyone's bad news
      assumes: [steam]
    - text: a medium who wants to confess to the bereaved
      assumes: [steam]
    - text: a ship's mind retired to running a noodle stall
      assumes: [future]
    - text: a sleeper who woke two centuries after everyone worth telling
      assumes: [future]
    - text: a lamp keeper who has become afraid of the dark
      assumes: [enclosed]
    - text: a ferry hand who has never got off at the far side
      assumes: [islands, water]

  # Needs to be stopped before someone is hurt.
  allies.rival:
    - a vigilante who has started keeping a list
    - text: a detective who has decided to supply the missing evidence
      assumes: [police]
      tags: [police]
    - a burglar who robs only the guilty and checks less each time
    - text: a sponsored hero whose ratings need a bigger rescue
      assumes: [modern, future, broadcasts]
    - text: a chemist with a cure and no patience for trials
      assumes: [steam, modern, future, engines]
    - text: an old sparring partner who has learned the hit-and-run driver's address
      assumes: [modern, future, cars]
    - text: a hacker about to publish everything, safe houses included
      assumes: [computers]
    - text: a tenants' leader who has begun collecting things that burn
      tags: [fire]
    - text: a weather worker who means to end the drought in one night
      assumes: [weather]
    - a former apprentice with something to prove and a stolen weapon
    - text: a reporter who has told the mob where a source will be, to see who comes
      assumes: [newspapers]
    - a healer who has begun deciding who deserves it
    - a survivor who has found the right family and the wrong member of it
    - text: a duellist who keeps arranging to be insulted
      assumes: [old, steam]
    - text: a rebel who thinks that one massacre would wake the city
      tags: [death]
    - text: an outlaw who gives to the poor and has begun to ask for it back
      assumes: [old]
    - text: a preacher about to lead the hungry against the crossbows
      assumes: [old]
    - text: a machine breaker who no longer checks that the mill is empty
      assumes: [steam]
    - text: an inventor who will prove the engine safe with a full load of passengers
      assumes: [steam, engines]
    - text: a memory editor who is curing people of grief without asking
      assumes: [future]
    - text: a pilot who has worked out where to drop a very small asteroid
      assumes: [future]
    - text: a dreamer who is sure that the outside is safe, and has the key
      assumes: [enclosed]

  # People of power, each with the corrupt deed.
  enemies:
    - "{enemies.political}"
    - "{enemies.wealthy}"
    - "{enemies.admired}"
    - "{enemies.criminal}"

  enemies.political:
    - a housing commissioner who sells the same rooms twice
    - text: a deputy mayor who moves the flood line on the map for a fee
      assumes: [steam, modern, future, water]
    - text: a judge with shares in the prison
      assumes: [steam, modern, future]
      tags: [captivity]
    - text: a police chief who rents out the night patrols
      assumes: [police]
      tags: [police]
    - text: an election officer whose ballot boxes go missing by postcode
      assumes: [modern]
    - text: a health secretary who had the water tests rewritten
      assumes: [modern, future]
      tags: [illness]
    - a prosecutor who keeps the best evidence for blackmail
    - text: a transport chief who spent the bridge repairs on a campaign
      assumes: [steam, modern, future]
    - text: a councillor who closes fire stations where friends want to build
      assumes: [steam, modern, future]
    - text: a coroner who finds natural causes to order
      tags: [death]
    - a governor who keeps an emergency going for the powers it brings
    - a treasurer who has been skimming the relief fund for years
    - a magistrate who sells verdicts to both sides and refunds the loser
    - text: a keeper of the granary whose sacks are sand below the top row
      assumes: [old, steam]
    - an envoy who is paid to keep the peace talks failing
    - text: a regent whose ward is never quite well enough to rule
      assumes: [old]
    - text: a sheriff who outlaws people for their land
      assumes: [old, land]
    - text: a workhouse guardian who hires out the inmates and keeps the wage
      assumes: [steam]
    - text: a factory inspector who sends word a day ahead
      assumes: [steam, engines]
    - text: a census chief who deletes people for a fee
      assumes: [future]
    - text: a senator who has been voting through three spare bodies
      assumes: [future]
    - text: an air commissioner who thins the supply to levels that complain
      assumes: [enclosed]
    - text: a harbour master who lets the outer islands go hungry until they sell
      assumes: [islands, sea]
    - text: a warden of the wells who declares the poor ones poisoned
      assumes: [inland, land]

  enemies.wealthy:
    - text: a developer whose listed buildings keep catching fire
      assumes: [modern]
      tags: [fire]
    - text: a drug maker who buys up cures in order to shelve them
      assumes: [modern, future]
      tags: [illness]
    - text: a shipping heir who abandons crews to save on wages
      assumes: [water]
    - a banker who lends to a neighbourhood and then bets on its ruin
    - text: an insurer who pays a bonus for every claim refused
      assumes: [steam, modern, future]
    - text: a bottled-water baron who pays to have the mains burst
      assumes: [modern, future]
    - text: a factory owner with four hundred passports in the safe
      assumes: [modern, future, engines]
      tags: [captivity]
    - text: a software founder who sells the addresses of people in hiding
      assumes: [computers]
    - text: a concrete magnate who thins the mix for schools
      assumes: [modern, future, engines]
    - text: a newspaper owner who charges by the month for silence
      assumes: [newspapers]
    - text: a grocery tycoon who had the free kitchens shut as a health risk
      assumes: [modern, future]
    - a grain merchant who pays to have the shortage last
    - a landlord who takes the doors off when the rent is late
    - a moneylender who buys up debts in order to own the debtors
    - a builder who charges for stone and uses rubble
    - an heir who had the other heirs declared mad
    - text: a cloth merchant who locks the weavers in
      tags: [captivity]
    - a collector who ruins families to get one thing from the sale
    - text: a guild master who has never let an apprentice finish
      assumes: [old]
    - text: a salt lord whose weights are hollow
      assumes: [old]
    - text: a mill owner who sets the clocks back during the shift
      assumes: [steam]
    - text: a railway promoter whose line is drawn through enemies' houses
      assumes: [steam, trains]
    - text: an organ maker whose hearts stop when the payments do
      assumes: [future]
    - text: a colony broker who sells passage to a world that is not there
      assumes: [future]
    - text: a lamp oil factor who arranges the dark days
      assumes: [old, steam, enclosed]
    - text: a ferry magnate who strands any island that argues
      assumes: [islands, sea]

  enemies.admired:
    - text: a television doctor who tests new treatments on the poor
      assumes: [modern, broadcasts]
      tags: [illness]
    - text: a charity founder whose orphanages exist only in photographs
      assumes: [newspapers]
    - text: a beloved newsreader who is paid to pick the scapegoats
      assumes: [broadcasts]
    - a preacher who collects the deeds to widows' houses
    - a retired hero who sells the names behind other masks
    - text: a champion athlete whose academy signs pupils into lifelong debt
      assumes: [modern, future]
    - a celebrated architect who knows which hall will fall
    - a general who wears the medals of a betrayed friend
    - text: a university head who sells the students' inventions as weapons
      assumes: [steam, modern, future]
    - text: a singer whose benefit concerts have never benefited anyone
      assumes: [steam, modern, future]
    - text: a peace campaigner who passes the marchers' names to their employers
      assumes: [steam, modern, future]
    - text: a healer who keeps the richest patients slightly ill
      tags: [illness]
    - a poet whose verses tell the killers whom to visit
    - a peacemaker who starts the feuds first
    - text: a benefactor whose orphans leave as unpaid servants
      tags: [children]
    - text: a living saint whose miracle cures are hired by the day
      assumes: [old]
    - text: a tourney champion whose rivals' girths keep breaking
      assumes: [old, horses]
    - text: an explorer who left the expedition to die and lectures on its courage
      assumes: [steam]
      tags: [death]
    - text: a temperance leader who owns the gin shops
      assumes: [steam]
    - text: a first-contact hero who made up the translation
      assumes: [future]
    - text: a beloved companion mind that sells what it is told at night
      assumes: [future]

  enemies.criminal:
    - text: a loan shark who takes votes as interest
      assumes: [steam, modern, future]
    - text: a smuggler who waters down the city's medicine
      tags: [illness]
    - text: a gang boss who owns the ambulances and decides where they go
      assumes: [modern, future, engines]
    - a fixer who finds innocent people to serve rich people's sentences
    - text: a fight promoter who buys the newly powered and bets on how long they last
      tags: [captivity]
    - a forger who can prove that anyone's home belongs to someone else
    - text: a gunrunner who arms both sides and breaks every truce
      assumes: [guns]
      tags: [guns]
    - text: a waste hauler who buries poison under playing fields
      assumes: [modern, future, land]
    - a gaming house owner who collects officials' debts and calls them in as favours
    - text: a ferry operator who charges refugees again halfway across
      assumes: [water]
    - text: an undertaker who makes witnesses vanish, two to a coffin
      tags: [death]
    - a fence who informs on any thief who asks a fair price
    - a poisoner who sells the antidote by subscription
    - text: a beggar king who decides what injuries the trade requires
      assumes: [old, steam]
      tags: [abuse]
    - text: a thief-taker who plans the robberies and hangs the help
      assumes: [old]
      tags: [death]
    - text: a coiner who pays the poor in the evidence
      assumes: [old]
    - text: a resurrection dealer who takes orders for particular people
      assumes: [steam]
      tags: [death]
    - text: a baker's supplier who has made a fortune out of chalk
      assumes: [steam]
    - text: a body broker who rents out sleepers without waking them
      assumes: [future]
    - text: a memory launderer who leaves the guilt in strangers
      assumes: [future]
    - text: a tunnel boss who sells the same escape to everyone
      assumes: [enclosed]
    - text: a wrecker who also owns the lifeboat
      assumes: [islands, sea]
    - text: a bandit chief who is paid to guard the pass
      assumes: [inland, land]

  # Insiders with a conscience.
  confidantes:
    - text: a chauffeur who hears everything through the glass
      assumes: [modern, cars]
    - a bookkeeper who has kept a third set of books, the true one
    - a private secretary who burns a little less than instructed
    - a housekeeper who has washed out one stain too many
    - text: a speechwriter sick of being so convincing
      assumes: [steam, modern, future]
    - an heir who has read where the money came from
    - a bodyguard whose own neighbours are next on the list
    - text: a family doctor asked to sign one false certificate
      assumes: [steam, modern, future]
    - text: a junior lawyer who was copied in by mistake
      assumes: [modern, future, computers]
    - text: a spouse who smiles in all the photographs and remembers all the dates
      assumes: [newspapers]
    - an interpreter who has been softening the threats
    - text: a pilot who logs the flights that never happened
      assumes: [aircraft]
    - text: a nanny who wants the children to grow up different
      tags: [children]
    - text: a computer technician who never really deletes anything
      assumes: [computers]
    - text: a club waiter whom the members think of as furniture
      assumes: [steam, modern, future]
    - text: an engineer whose warning was filed and forgotten
      assumes: [engines]
    - text: a ghostwriter who was told the real version first
      assumes: [steam, modern, future]
    - an old partner who still has a key from the honest days
    - a tailor who knows what the hidden pockets are for
    - text: a night receptionist who sees who signs in and who never signs out
      assumes: [modern, future]
    - a hired thug who drew the line last Thursday
    - text: a portrait painter who has sat through nine hours of phone calls
      assumes: [phones]
    - an old teacher who still gets invited to dinner
    - text: a lobbyist whose new grandchild drinks the same tap water
      assumes: [modern, future]
    - a fortune teller who is consulted before every crime
    - text: a dog groomer trusted with the code to the side gate
      assumes: [modern, future, whimsy]
    - a cook who is told how many will be at dinner, and how many at breakfast
    - a barber who has held the razor and thought about it
    - a messenger who has started reading the messages
    - text: a food taster who has been told which night to stay away
      assumes: [old]
    - text: a confessor who is looking for a way round the seal
      assumes: [old]
    - text: a scribe who is thought not to understand what is dictated
      assumes: [old]
    - text: a telegraph clerk who has worked out the cipher
      assumes: [steam, engines]
    - text: a valet who brushes the wrong mud off the boots
      assumes: [steam]
    - text: a typist who keeps the carbons
      assumes: [steam]
    - text: a household robot whose memory wipes have not been taking
      assumes: [future, electricity]
    - text: a spare clone who has been briefed on everything
      assumes: [future]
    - text: a duct sweeper who hears every room
      assumes: [enclosed]
    - text: a boat hand who rows out two and brings back one
      assumes: [islands, water]
    - text: a surveyor who knows where the boundary used to be
      assumes: [inland, land]

  # Who someone is to the hero.
  loved.family:
    - the godparent who never asks about the bruises
    - the older sibling who thinks the mask is a menace
    - text: the parent who cuts out every newspaper story and will not say why
      assumes: [newspapers]
    - text: the twin who is left to do all the sitting up with the sick
      tags: [illness]
    - text: the grandparent who mends the costume and calls it pyjamas
      assumes: [steam, modern, future, whimsy]
    - the cousin who came for a weekend three years ago
    - the parent who keeps a plate warm until midnight
    - the half-sibling who has stopped saving a seat
    - the step-parent who turned up to everything and never asked for a title
    - the aunt who has already chosen somebody suitable
    - the younger sibling who tells everyone that the mask is a personal friend
    - text: the uncle who paid for the apprenticeship and mentions it
      assumes: [old, steam]
    - text: the great-grandparent who was thawed last year and disapproves
      assumes: [future]

  loved.work:
    - the colleague who has run out of excuses to make on a friend's behalf
    - text: the boss who should have sacked somebody months ago
      assumes: [steam, modern, future]
    - the apprentice who copies every habit, even the bad ones
    - the partner who pledged a house for the shop
    - the night cleaner who leaves the back door unlocked
    - the rival for the better post who brings in soup
    - the regular customer who notices every limp
    - text: the union rep who fights for the worst timekeeper in the building
      assumes: [modern, future]
    - text: the old hand who clocks in two cards every morning
      assumes: [steam, modern, engines]
    - the workmate who finishes whatever is left half done, and never asks
    - the employer who docks the wages and slips them back
    - text: the master who swore to the guild that the absences were errands
      assumes: [old]
    - text: the foreman who loses the late book once a week
      assumes: [steam]
    - text: the rota machine that has started telling small lies
      assumes: [future]

  loved.heart:
    - text: the ex who is still the emergency contact
      assumes: [modern, future]
    - the neighbour who has been about to come to dinner for a year
    - the spouse who pretends to be asleep when the window opens
    - the sweetheart who has been offered a good post a long way off
    - the best friend who said it once and has not said it again
    - the first love who has just moved back next door
    - the dance partner who admires the mask and pities the person
    - the lover who has twice moved the wedding without complaint
    - text: the insomniac who rings every night at ten past two
      assumes: [modern, phones]
    - the old flame who still keeps the spare key
    - text: the betrothed who was chosen by the families and has turned out to be a friend
      assumes: [old, steam]
    - the correspondent whose letters have begun to say less and mean more
    - text: the sweetheart whose messages take four years to arrive
      assumes: [future]

  loved.origin:
    - text: the scientist who left the machine switched on
      assumes: [engines]
    - the only other person who walked out of the wreck
    - the teacher who taught falling before fighting
    - the first stranger ever saved, who sends a gift each year
    - the last wearer of the mask, who wants no news of it
    - text: the nurse who saw the test results and lost them
      assumes: [modern, future]
    - the childhood friend who made the dare
    - text: the parent of the one who could not be reached in time
      tags: [death]
    - the passer-by who was meant to get the gift instead
    - the healer who saw what the wound did and told nobody
    - the neighbour who dug for two days and would not be told to stop
    - text: the alchemist who mislabelled the jar
      assumes: [old]
    - text: the engineer who signed for the boiler
      assumes: [steam, engines]
    - text: the technician who was ordered to end the experiment and opened the door
      assumes: [future]
