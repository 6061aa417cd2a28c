# What the table says in every game.
slots:
  hero: The hero, by their masked name.
  self: The person under the mask.
  city: The city.
  first_saved: The first person saved, if still living.
  last_saved: The last person saved, if still living.
  last_lost: The last person lost.
  villain: The villain, once known.
  typed: What the player typed.
  choices: The answers that would work.
  count: How many.
  several: Whether count is more than one.
  most: The limit.
  topics: A list of topics.
  voice: Whose voice a question is in.
  player: Who holds that voice.
  rank: A card's rank.
  suit: A card's suit.
  card: A card, in words.

words:
  pronoun.she: she, her, her, hers, herself, singular
  pronoun.he: he, him, his, his, himself, singular
  pronoun.they: they, them, their, theirs, themself, plural
  pronoun.it: it, it, its, its, itself, singular
  pronoun.xe: xe, xem, xyr, xyrs, xemself, singular
  pronoun.ze: ze, zir, zir, zirs, zirself, singular

  card.named: "{rank} of {suit}"
  card.joker: Joker
  card.rank.j: Jack
  card.rank.q: Queen
  card.rank.k: King
  card.rank.a: Ace
  card.suit.c: Clubs
  card.suit.d: Diamonds
  card.suit.h: Hearts
  card.suit.s: Spades

  voice.hero: Hero
  voice.city: City
  voice.villain: Villain
  voice.held: "{voice} ({player})"

  ask.dice:
    - text: Roll {count} dice. What came up?
      when: several
    - text: Roll one die. What came up?
      when: not several

  refuse.choice: "{typed} is not one of the choices. These would work: {choices}."
  refuse.card: "{typed} is not a card I know. Type it like QH, 10 d, queen of hearts or joker."
  refuse.dice:
    - text: "{typed} is not {count} dice. Type {count} numbers from 1 to 6, spaced like 4 6 1."
      when: several
    - text: "{typed} is not one die. Type a number from 1 to 6."
      when: not several
  refuse.sides: "{typed} is not that roll. Type a number from 1 to {most} for each die, with spaces between."
  refuse.long: That is {count} characters, and the most for this answer is {most}. Shorten it, or put the rest straight into the journal.

  safety.ready: Shall we begin?
  safety.ready.begin: Begin
  safety.ready.limits: First, name some things to keep out of the story
  safety.topics: "The prompts can be told to steer clear of: {topics}."
  safety.lines: Which are lines, never to come up? List them, or say none.
  safety.veils: Which are veils, to come up last and stay off the page? List them, or say none.
  safety.unknown: "{typed} I cannot keep that one out, so use the X-card if it comes up, or set your lines again from the help menu."
  safety.veiled: This touches a veil ({topics}). Let it happen off the page, and cut away.

tables:
  # The tags that mark hard content, offered for lines and veils.
  topics:
    - abuse
    - addiction
    - animals
    - bigotry
    - body-horror
    - captivity
    - children
    - death
    - disaster
    - drowning
    - fire
    - guns
    - illness
    - insects
    - mind-control
    - police

  # Words that open a name without being a given name.
  titles: [Abbess, Abbot, Abuela, Abuelo, Admiral, Agent, Alderman, Ambassador, Amma, Archivist, Aunt, Auntie, Baba,
    Babushka, Baron, Baroness, Big, Bishop, Boss, Bosun, Brother, Cadet, Captain, Cardinal, Chancellor, Chef, Chief,
    Citizen, Coach, Colonel, Commander, Comrade, Constable, Cook, Corporal, Councillor, Count, Countess, Cousin, Dame,
    Deacon, Dean, Deputy, Detective, Director, Doc, Doctor, Don, Doña, Dr, Driver, Duchess, Duke, Earl, Elder,
    Emperor, Empress, Engineer, Ensign, Father, Foreman, Frau, Friar, General, Governor, Gran, Grandad, Grandfather,
    Grandma, Grandmother, Grandpa, Granny, Headman, Herr, Imam, Inspector, Judge, Keeper, King, Lady, Lieutenant,
    Little, Lola, Lord, Madam, Madame, Magistrate, Major, Mama, Mamá, Marshal, Master, Matron, Mayor, Midwife,
    Minister, Miss, Mister, Mistress, Mother, Mr, Mrs, Ms, Mx, Nana, Navigator, Nonna, Nonno, Nurse, Officer, Old,
    Oma, Opa, Orderly, Overseer, Padre, Papa, Papá, Pastor, Pilot, President, Prince, Princess, Principal, Prior, Prioress,
    Private, Professor, Provost, Quartermaster, Queen, Rabbi, Ranger, Reeve, Reverend, Saint, Senator, Sensei,
    Sergeant, Señor, Señora, Sheikh, Sheriff, Sir, Sister, Skipper, Squire, Steward, Sultan, Tante, Teacher, The, Tía,
    Tío, Bibi, Ibu, Lalla, Mzee, Pak, Sayyid, Shri, Sidi, Sri, Uncle, Unit, Vicar, Warden, Wee, Widow, Young]

  # After a comma, these open a description and are not more of the name.
  grammar.describing: [a, an, the, my, our, his, her, their, who, whose, where, which]

  person:
    - {text: "{given.she} {family} (she/her)", weight: 6, assumes: [modern, steam, future]}
    - {text: "{given.he} {family} (he/him)", weight: 6, assumes: [modern, steam, future]}
    - {text: "{given.they} {family} (they/them)", assumes: [modern, steam, future]}
    - {text: "{given.she} {byname} (she/her)", weight: 6, assumes: old}
    - {text: "{given.he} {byname} (he/him)", weight: 6, assumes: old}
    - {text: "{given.they} {byname} (they/them)", assumes: old}
