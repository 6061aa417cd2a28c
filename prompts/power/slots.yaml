# What pack text may name. A row that names something the story does not have is skipped.
game: power
slots:
  # In any scene.
  strife: The strife aspect.
  gift: The hero's Power, while it is Primed and still theirs.
  dear: One of the hero's Relationships, likewise.
  creed: One of the hero's Motivations, likewise, in quotation marks.
  imperiled: An aspect of the hero's that is Imperiled.
  captive: An aspect that the GM holds.
  might: The villain's first Asset in play.
  crew: The villain's first Relationship in play.
  lair: Where the villain works, as it reads after "at".
  obsession: The villain's Obsession, a whole sentence.
  arc: How many spaces of the Story Arc are filled.
  issue: The number of this issue.
  is_held: Whether the GM holds the strife aspect.
  is_motto: Whether the strife aspect is a Motivation, and so a motto in quotation marks.
  # In the villain's scenes, and in every fight.
  need: What the Plan needs next. It may be a thing, a person or a piece of knowledge.
  last_need: What it needed before that.
  # In a wording about one aspect.
  aspect: The aspect.
  fear: Its example of Suffering, as a clause.
  described: The player's description of it.
  condition: How it is held, as it reads after "is".
  is_asset: Whether it is an Asset.
  is_motivation: Whether it is a Motivation.
  is_relationship: Whether it is a Relationship.
  is_plan: Whether it is the Plan.
  is_captive: Whether the GM holds it.
  side: A side of the Struggle; in an enrichment scene, the aspect's.
  other_side: The other side.
  level: A level of Suffering.
  type: An aspect's type.
  scale: An aspect's scale.
  # In a conflict.
  ground: The fight's surroundings.
  device: Something there that the villain needs.
  ward: Something there that the hero must guard.
  actor: Whose panel it is.
  foe: Their opponent. Outside a panel, whoever or whatever the hero is up against.
  is_duel: Whether the villain is there in person.
  is_rescue: Whether the hero has come for a captive.
  is_crew: Whether the foe is the villain's people.
  is_disaster: Whether the foe is a disaster.
  is_quarrel: Whether the foe is one of the hero's Relationships.
  move: A signature move, as it reads after the hero's name.
  is_cancel: Whether the panel stops the one before it.
  mark: What the panel is aimed at.
  means: The actor's power, if it is in play.
  at_person: Whether the mark is the foe.
  is_villain: Whether it is the villain's panel or scene.
  # In menus and reports.
  stakes: Stakes that came true, as a sentence. Put them in quotation marks.
  wilds: The GM's wild cards.
  cards: Some cards.
  burned: The card that pays for a change of style.
  lost: Cards that left the hero's hand.
  gained: Cards that came into it.
  deck: A deck's name.
  names: A name, or a list of them.
  words: Words made elsewhere, such as the player's stakes.
  title: A title.
  reason: The reason behind a hint.
  is_fight: Whether a page of conflict is under way.
  is_finale: Whether the Story Arc is full.
  is_late: Whether the Story Arc has reached its fourth space.
  is_stolen: Whether the cards owed go to the GM.
  is_penalised: Whether two aspects added 2 to the opposing card.
  is_tied: Whether both sides of the Struggle suffered alike.
  can_play: Whether the hero's hand holds an answer.
