# Each row follows a name and a comma, and uses no pronoun for the person it describes.
tables:
  # People in harm's way, each with something to lose.
  bystanders:
    - a night baker with one wedding cake left to ice
    - text: a bus driver two shifts from a pension
      assumes: [cars]
    - a piano tuner who has told nobody about going deaf
    - a student carrying the only copy of a thesis
    - a window cleaner with a ring in one pocket
    - the last fluent speaker of an island language
    - text: a courier whose bicycle is still not paid for
      assumes: [engines]
    - a nurse who promised a frightened patient to be there on waking
    - text: a grandparent raising three children on one wage
      tags: [children]
    - a tailor due to swear the oath of citizenship at noon
    - text: a plumber ninety-nine days sober
      tags: [addiction]
    - a busker with a borrowed cello
    - an ex-prisoner on the way to a first interview
    - text: a street vendor whose whole savings are in the cart
      assumes: [roads]
    - a translator about to meet a pen friend of forty years
    - text: a nine-year-old trusted with the shopping for the first time
      tags: [children]
    - a cleaner who wires money to eleven people
    - a retired boxer who is the only visitor an old rival gets
    - a florist halfway through dialling an apology
    - text: a kidney donor expected at the hospital tomorrow
      tags: [illness]
    - text: a taxi driver who sleeps in the cab and hides it well
      assumes: [cars]
    - text: an apprentice wearing a late father's tool belt
      tags: [death]
    - a postal worker who knows which doors have stopped opening
    - a juror who alone believes the accused
    - a dancer one day out of plaster and one week from the audition
    - text: a beekeeper with a new queen in a matchbox
      tags: [insects]
    - a refugee holding the papers that took six years
    - a teacher with thirty unmarked essays and one that is a cry for help
    - a cook who has never written the family recipes down
    - text: a tourist with an urn and a list of places
      tags: [death]
    - a security guard studying for a last try at the law exam
    - text: a pensioner whose spouse will eat for nobody else
      tags: [illness]
    - a teenager who left home this morning after saying something unforgivable
    - a midwife with a patient waiting across town
    - a novelist eleven pages from the end
    - a mechanic who signs the adoption papers on Friday
    - text: a dog walker holding seven other people's leads
      tags: [animals]
    - a barber about to reopen after the last disaster
    - text: a sailor ashore for one day to meet a new daughter
      assumes: [water]
    - a bookkeeper who has just found where the money went
    - a waiter with a first speaking part tonight
    - a locksmith who promised to be home by six, for once
    - text: a kite maker who has promised a whole ward a show from the car park
      assumes: [cars]
    - text: a scaffolder who has lately become afraid of heights
      assumes: [engines]
    - a chemist one result away from a cheap cure
    - text: a lodger who has finally packed a bag and got out
      tags: [abuse]
    - a caretaker who feeds half the block on the quiet
    - a mosque treasurer carrying the roof fund to the bank
    - a newlywed whose first quarrel is not yet made up
    - text: a photographer with a family's only album to restore
      assumes: [newspapers]
    - a shop assistant covering for a friend who would never get over it
    - a twin who has never spent a night alone
    - a fishmonger with a winning ticket, not yet checked
    - a crossing warden who knows four hundred children by name
    - an astronomer who has waited thirty years for tonight's comet
    - text: a hairdresser given the all-clear an hour ago
      tags: [illness]
    - text: a docker whose vote will settle the strike
      assumes: [water]
    - a pickpocket on the way to give something back
    - text: a rabbi who is a dying friend's last chess opponent
      tags: [death]
    - text: a sign painter with three months of eyesight left
      tags: [illness]
    - a new parent out alone for the first time since the birth
    - a soldier home early, planning a surprise
    - a seventy-year-old who has nearly learned to read
    - a goalkeeper with a scout coming on Saturday
    - text: an electrician who alone understands the hospital's wiring
      assumes: [electricity]
    - a drag artist whose mother has at last bought a ticket
    - text: a farmer in town to beg the bank for one more season
      assumes: [land]
    - a witness who has finally agreed to testify
    - text: a tram conductor who keeps the porch light on for a missing son
      assumes: [trains]
    - a clock winder who has not let the town hall stop in fifty years
    - text: a schoolchild carrying the class tortoise home
      tags: [children, animals]
    - a hotel porter who was a surgeon in another country
    - a gardener with the last seeds from a flooded village
    - a bailiff who has been quietly losing the worst warrants
    - a choir leader holding the coach fares of forty people
    - a recluse outdoors for the first time in three years
    - a sign language interpreter due at a family's last appeal
    - a roofer who let the insurance lapse last week
    - text: a foster parent who swore never to be late for pickup
      tags: [children]
    - text: a radio host whose voice gets the sleepless through the night
      assumes: [broadcasts]
    - a cobbler with a birth mother's address, and nearly the nerve
    - text: a paramedic back at work after a year of not coping
      assumes: [electricity]
    - a dishwasher with a scholarship letter, still unopened
    - a novice on the way to ask to be released from vows
    - a puppeteer with a lifetime's work in two suitcases
    - text: a veterinary nurse with a litter to feed every two hours
      tags: [animals]
    - text: a lorry driver who has just been allowed to see the grandchildren
      assumes: [cars]
    - text: a lift engineer with a voicemail too precious to delete
      assumes: [engines, phones]
    - text: an archivist who can prove who really owns the street
      assumes: [roads]
    - a market porter saving for a sister's air fare
    - a librarian dressed for a first date in twenty-six years
    - a lifeguard who has never forgiven one slow afternoon
    - an inventor with a working model and ten minutes to pitch it
    - text: a sixteen-year-old who runs the household and lets no teacher know
      tags: [children]
    - a tattooist halfway through covering someone's worst mistake
    - a centenarian determined to outlive a particular neighbour
    - text: a road sweeper whose daughter graduates at three
      assumes: [roads]
    - a magician's assistant who has secretly built a better act
    - a grocer whose credit book keeps twenty families fed
    - text: a commuter who got off at the wrong stop on purpose, just once
      assumes: [trains]
    - a stonemason with one name left to cut on the memorial
    - a blood donor of a type that only six people share
    - a clerk in love with someone at the next desk, and about to say so
    - a prodigal with a ticket home and a speech prepared

  allies:
    - "{allies.fighter}"
    - "{allies.protege}"
    - "{allies.friend}"
    - "{allies.rival}"

  # Needs backing in a fight.
  allies.fighter:
    - text: a nightclub bouncer who guards the whole street for free
      assumes: [roads]
    - a retired masked wrestler with one good knee
    - text: a firefighter who keeps going in after the order to pull out
      assumes: [engines]
    - text: a docker who leads every picket from the front
      assumes: [water]
    - a fencing teacher who has challenged an entire gang, in writing
    - a former getaway driver whose old crew wants a word
    - text: a night-bus driver who will not hand over a passenger to anyone
      assumes: [cars]
    - a welder in home-made armour that is good for six minutes
    - a shelter warden who has never yet let the wrong person past the door
    - a bodyguard who changed sides in the middle of a job
    - a roller derby captain who walks the late shift home

  # Needs guidance.
  allies.protege:
    - a courier who started outrunning trains last Tuesday
    - a student whose blushes black out the building
    - text: a trainee paramedic who cannot stop counting the ones who were missed
      assumes: [electricity]
    - a shoplifter who can walk through walls and wants a better reason to
    - a fan with a hand-sewn cape and no sense of danger
    - text: a cub reporter who has not yet learned what to leave out
      assumes: [newspapers]
    - a villain's grown child, trying to learn decency from scratch
    - a pensioner whose powers arrived fifty years late
    - an apprentice mechanic whose inventions work once
    - a newly elected councillor who still reads every letter
    - text: a laboratory escapee who has never chosen a meal
      assumes: [engines]

  # Needs a listener.
  allies.friend:
    - a café owner who hears everyone's troubles and is never asked
    - an emergency dispatcher who never learns how the calls end
    - a back-room doctor who stitches up vigilantes and sleeps badly
    - a costume maker still laying the table for two
    - a chaplain who has stopped believing and not stopped working
    - a former hero who now queues unrecognised beside the statue
    - a legal aid lawyer who has lost eleven cases running
    - text: a rooftop pigeon keeper whose building has been sold
      assumes: [sky]
    - a mind reader who longs to be told something
    - text: a cab driver with a letter from home, unopened since spring
      assumes: [cars]
    - a pathologist who tells jokes faster on the bad days

  # Needs to be stopped before someone is hurt.
  allies.rival:
    - a vigilante who has started keeping a list
    - text: a detective who has decided to supply the missing evidence
      assumes: [police]
      tags: [police]
    - a cat burglar who robs only the guilty and checks less each time
    - a sponsored hero whose ratings need a bigger rescue
    - a chemist with a cure and no patience for trials
    - an old sparring partner who has learned the hit-and-run driver's address
    - text: a hacker about to publish everything, safe houses included
      assumes: [computers]
    - text: a tenants' leader who has begun buying petrol
      assumes: [engines]
      tags: [fire]
    - text: a weather worker who means to end the drought in one night
      assumes: [weather]
    - a former sidekick with something to prove and a stolen weapon
    - text: a reporter who has told the mob where a source will be, to see who comes
      assumes: [newspapers]

  # People of power, each with the corrupt deed.
  enemies:
    - "{enemies.political}"
    - "{enemies.wealthy}"
    - "{enemies.admired}"
    - "{enemies.criminal}"

  enemies.political:
    - a housing commissioner who sells the same flats twice
    - a deputy mayor who moves the flood line on the map for a fee
    - text: a judge with shares in the prison
      tags: [captivity]
    - text: a police chief who rents out the night patrols
      assumes: [police]
      tags: [police]
    - an election officer whose ballot boxes go missing by postcode
    - text: a health secretary who had the water tests rewritten
      tags: [illness]
    - a prosecutor who keeps the best evidence for blackmail
    - a transport chief who spent the bridge repairs on a campaign
    - a councillor who closes fire stations where friends want to build
    - text: a coroner who finds natural causes to order
      tags: [death]
    - a governor who keeps an emergency going for the powers it brings

  enemies.wealthy:
    - text: a developer whose listed buildings keep catching fire
      tags: [fire]
    - text: a drug maker who buys up cures in order to shelve them
      tags: [illness]
    - a shipping heir who abandons crews to save on wages
    - text: a banker who lends to a street and then bets on its ruin
      assumes: [roads]
    - an insurer who pays a bonus for every claim refused
    - a bottled-water baron who pays to have the mains burst
    - text: a factory owner with four hundred passports in the safe
      assumes: [engines]
      tags: [captivity]
    - text: a software founder who sells the addresses of people in hiding
      assumes: [computers]
    - text: a concrete magnate who thins the mix for schools
      assumes: [engines]
    - text: a newspaper owner who charges by the month for silence
      assumes: [newspapers]
    - a grocery tycoon who had the free kitchens shut as a health risk

  enemies.admired:
    - text: a television doctor who tests new treatments on the poor
      assumes: [broadcasts]
      tags: [illness]
    - text: a charity founder whose orphanages exist only in photographs
      assumes: [newspapers]
    - text: a beloved newsreader who is paid to pick the scapegoats
      assumes: [broadcasts]
    - a preacher who collects the deeds to widows' houses
    - a retired hero who sells the names behind other masks
    - a champion athlete whose academy signs pupils into lifelong debt
    - a prize-winning architect who knows which tower will fall
    - a general who wears the medals of a betrayed friend
    - a university head who sells the students' inventions as weapons
    - a singer whose benefit concerts have never benefited anyone
    - a peace campaigner who passes the marchers' names to their employers

  enemies.criminal:
    - a loan shark who takes votes as interest
    - text: a smuggler who waters down the city's medicine
      tags: [illness]
    - text: a gang boss who owns the ambulances and decides where they go
      assumes: [engines]
    - a fixer who finds innocent people to serve rich people's sentences
    - text: a fight promoter who buys the newly powered and bets on how long they last
      tags: [captivity]
    - a forger who can prove that anyone's home belongs to someone else
    - text: a gunrunner who arms both sides and breaks every truce
      tags: [guns]
    - a waste hauler who buries poison under playing fields
    - a casino owner who collects officials' debts and calls them in as favours
    - text: a ferry operator who charges refugees again halfway across
      assumes: [water]
    - text: an undertaker who makes witnesses vanish, two to a coffin
      tags: [death]

  # Insiders with a conscience.
  confidantes:
    - a chauffeur who hears everything through the glass
    - an accountant who has kept a third set of books, the true one
    - a private secretary who shreds a little less than instructed
    - a housekeeper who has washed out one stain too many
    - a speechwriter sick of being so convincing
    - an heir who has read where the money came from
    - text: a bodyguard whose own street is next on the list
      assumes: [roads]
    - a family doctor asked to sign one false certificate
    - a junior lawyer who was copied in by mistake
    - text: a spouse who smiles in all the photographs and remembers all the dates
      assumes: [newspapers]
    - an interpreter who has been softening the threats
    - a pilot who logs the flights that never happened
    - text: a nanny who wants the children to grow up different
      tags: [children]
    - text: a computer technician who never really deletes anything
      assumes: [computers]
    - a club waiter whom the members think of as furniture
    - text: an engineer whose warning was filed and forgotten
      assumes: [engines]
    - a ghostwriter who was told the real version first
    - a co-founder who still has a key from the honest days
    - a tailor who knows what the hidden pockets are for
    - a night receptionist who sees who signs in and who never signs out
    - a hired thug who drew the line last Thursday
    - text: a portrait painter who has sat through nine hours of phone calls
      assumes: [phones]
    - an old teacher who still gets invited to dinner
    - a lobbyist whose new grandchild drinks the same tap water
    - a fortune teller who is consulted before every crime
    - a dog groomer trusted with the code to the side gate

  # Who someone is to the hero.
  loved.family:
    - the godparent who never asks about the bruises
    - the older sibling who thinks the mask is a menace
    - text: the parent who cuts out every newspaper story and will not say why
      assumes: [newspapers]
    - text: the twin who is left to do all the hospital visits
      tags: [illness]
    - the grandparent who mends the costume and calls it pyjamas
    - the cousin who came for a weekend three years ago
    - the parent who keeps a plate warm until midnight
    - the half-sibling who has stopped saving a seat
    - the step-parent who turned up to everything and never asked for a title

  loved.work:
    - the colleague who has run out of excuses to make on a friend's behalf
    - the boss who should have sacked somebody months ago
    - the trainee who copies every habit, even the bad ones
    - the business partner who mortgaged a house for the shop
    - the night cleaner who leaves the roof door unlocked
    - the rival for promotion who brings in soup
    - the regular customer who notices every limp
    - the union rep who fights for the worst timekeeper in the building
    - the old hand who clocks in two cards every morning

  loved.heart:
    - the ex who is still the emergency contact
    - the neighbour who has been about to come to dinner for a year
    - the spouse who pretends to be asleep when the window opens
    - text: the sweetheart who has been offered a job by the sea
      assumes: [sea]
    - the best friend who said it once and has not said it again
    - text: the first love who has just moved back to the street
      assumes: [roads]
    - the dance partner who admires the mask and pities the person
    - the lover who has twice moved the wedding without complaint
    - the insomniac who rings every night at ten past two

  loved.origin:
    - text: the scientist who left the machine switched on
      assumes: [engines]
    - the only other person who walked out of the wreck
    - the coach who taught falling before punching
    - the first stranger ever saved, who sends a card each year
    - the last wearer of the mask, who wants no news of it
    - the nurse who saw the test results and lost them
    - the childhood friend who made the dare
    - text: the parent of the one who could not be reached in time
      tags: [death]
    - the passer-by who was meant to get the gift instead
