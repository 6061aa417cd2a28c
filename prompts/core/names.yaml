# Names for people, cities and masks.
tables:
  # Given names are single words, and each belongs to one of these three tables.
  given.she:
    - Abena
    - Ada
    - Adaeze
    - Agnieszka
    - Aigerim
    - Aiko
    - Akosua
    - Alba
    - Amara
    - Amina
    - Anahí
    - Anjali
    - Annika
    - Aoife
    - Araceli
    - Aroha
    - Asha
    - Astrid
    - Ayşe
    - Azadeh
    - Beatriz
    - Bernadette
    - Bích
    - Bisi
    - Blessing
    - Bronwen
    - Carmen
    - Catarina
    - Céleste
    - Chiara
    - Chipo
    - Consuelo
    - Dagny
    - Dalia
    - Deepa
    - Delphine
    - Dewi
    - Dilnoza
    - Dolores
    - Dorcas
    - Edith
    - Efua
    - Eleni
    - Elif
    - Emiko
    - Esi
    - Esther
    - Eszter
    - Eun-ji
    - Farah
    - Fatou
    - Fernanda
    - text: Fiona
      assumes: [steam, modern, future]
    - Folake
    - Francesca
    - Freya
    - Gabriela
    - text: Gloria
      assumes: [steam, modern, future]
    - Greta
    - Gwen
    - Hadiza
    - Halima
    - Hana
    - Harriet
    - Hinewai
    - Hortense
    - Hương
    - Ilse
    - Imani
    - Imogen
    - Inès
    - Ingrid
    - Ioana
    - Irina
    - Itzel
    - Jacinta
    - Jamila
    - Josephine
    - text: Joyce
      assumes: [steam, modern, future]
    - Kalinda
    - Kavita
    - text: Keisha
      assumes: [modern, future]
    - Khadija
    - Lakshmi
    - text: Latoya
      assumes: [modern, future]
    - Leilani
    - Leyla
    - Lindiwe
    - Lourdes
    - Lucía
    - Mabel
    - Maeve
    - Makeda
    - Malia
    - Margit
    - Marisol
    - Maryam
    - Meera
    - Mei
    - Milena
    - Miriam
    - Nadia
    - Naledi
    - Nasrin
    - Nayeli
    - Ngozi
    - Niamh
    - Nilufar
    - Noriko
    - Odette
    - Oksana
    - Olga
    - Paloma
    - Parvati
    - Pilar
    - Priya
    - Rania
    - Renata
    - Rivka
    - Rosalind
    - Roya
    - Ruth
    - Sabine
    - Sachiko
    - Salma
    - Seo-yeon
    - Shirin
    - Shoshana
    - Sigrún
    - Siobhán
    - Siti
    - Solveig
    - Sunita
    - Svetlana
    - Tamar
    - Thandeka
    - Tigist
    - Ursula
    - Valentina
    - Vesna
    - Wanjiru
    - Winifred
    - Xiomara
    - Xiulan
    - Yasmin
    - Yetunde
    - Yolanda
    - Zainab
    - Zofia
    - Zuzana

  given.he:
    - Abdi
    - Abebe
    - Adebayo
    - Ahmed
    - Akira
    - Alejandro
    - Alistair
    - Amadou
    - Anders
    - Andrzej
    - Anselm
    - Aram
    - Arjun
    - Arturo
    - Augustin
    - Babak
    - Baptiste
    - Barnaby
    - Bashir
    - Benedict
    - Bilal
    - Bogdan
    - Boubacar
    - Budi
    - Caetano
    - Callum
    - Cedric
    - Chidi
    - Ciarán
    - Clement
    - Cornelius
    - Cyrus
    - Dariusz
    - text: Darnell
      assumes: [modern, future]
    - Davit
    - Dawit
    - text: Desmond
      assumes: [steam, modern, future]
    - Diego
    - Dimitri
    - Dragan
    - Đức
    - Eamon
    - Efraín
    - Elias
    - Emeka
    - Emre
    - Enrique
    - text: Errol
      assumes: [steam, modern, future]
    - Ezra
    - Farid
    - Faisal
    - Felix
    - Femi
    - Florin
    - Gaspard
    - Gideon
    - Giorgos
    - Gonzalo
    - Gustav
    - Hamid
    - Haruto
    - Hassan
    - Héctor
    - Hemi
    - Henrik
    - Hiroshi
    - Horace
    - Hugo
    - Ibrahim
    - Idris
    - Ignacio
    - Ikaika
    - Imran
    - Isaac
    - István
    - Ivo
    - Jamal
    - Javier
    - Jerome
    - Jianguo
    - Joaquim
    - Jonas
    - Joon-ho
    - Jürgen
    - Kamal
    - Kenji
    - Khalil
    - Kofi
    - Kwame
    - Lars
    - László
    - Leopold
    - Linus
    - Lorenzo
    - Malik
    - Manoj
    - Marcel
    - Mateo
    - Mehmet
    - Miloš
    - Moisés
    - Mordechai
    - Musa
    - Naveen
    - Nikolai
    - Nnamdi
    - Nuno
    - Olek
    - Omar
    - Osvaldo
    - text: Otis
      assumes: [steam, modern, future]
    - Owain
    - Pádraig
    - Paolo
    - Pavel
    - Pradeep
    - Quang
    - Rafael
    - Rajesh
    - Ramón
    - Rashid
    - Reuben
    - Rohan
    - Rustam
    - Samir
    - Sanjay
    - Santiago
    - Sékou
    - Sione
    - Sipho
    - Somchai
    - Søren
    - Stellan
    - Sunil
    - Tadeusz
    - Takeshi
    - Tariq
    - Tavita
    - Thabo
    - Thiago
    - Timur
    - Tomás
    - Tunde
    - Ulrich
    - Vikram
    - Vusi
    - Walter
    - text: Winston
      assumes: [steam, modern, future]
    - Xavier
    - Yaw
    - Yusuf
    - Zoltán

  given.they:
    - text: Addison
      assumes: [modern, future]
    - Akemi
    - text: Alex
      assumes: [steam, modern, future]
    - Amal
    - Anh
    - Arden
    - Ari
    - Ash
    - text: Avery
      assumes: [steam, modern, future]
    - Ayo
    - Bao
    - text: Blair
      assumes: [modern, future]
    - text: Cam
      assumes: [modern, future]
    - text: Casey
      assumes: [modern, future]
    - text: Charlie
      assumes: [steam, modern, future]
    - Chidera
    - Cruz
    - text: Dakota
      assumes: [modern, future]
    - Dara
    - Deniz
    - text: Devon
      assumes: [modern, future]
    - Eden
    - Ellis
    - Emery
    - Evren
    - Farai
    - text: Finley
      assumes: [modern, future]
    - text: Frankie
      assumes: [steam, modern, future]
    - Gurpreet
    - text: Harper
      assumes: [modern, future]
    - Hikaru
    - Ihsan
    - text: Indigo
      assumes: [modern, future]
    - Jae
    - Jaspreet
    - Jesse
    - text: Jody
      assumes: [modern, future]
    - Jules
    - Jun
    - Kai
    - Kelechi
    - Kiran
    - Kit
    - text: Lee
      assumes: [steam, modern, future]
    - Lior
    - text: Lou
      assumes: [steam, modern, future]
    - Lumi
    - Makana
    - text: Marley
      assumes: [modern, future]
    - Micah
    - Morgan
    - Nao
    - Nico
    - Noor
    - text: Oakley
      assumes: [modern, future]
    - Paz
    - text: Quinn
      assumes: [steam, modern, future]
    - Rei
    - Remy
    - Ren
    - text: Riley
      assumes: [modern, future]
    - Rowan
    - Sasha
    - Shay
    - Sol
    - Tal
    - Tatenda
    - Tendai
    - Tenzin
    - text: Toni
      assumes: [modern, future]
    - Val
    - Wren
    - Xin
    - Yael
    - Yuki

  # Family names that keep one form for everyone, since any may follow any given name.
  family:
    - Abara
    - Abbasi
    - Abdullahi
    - Abernathy
    - Acheampong
    - Acosta
    - Adeyemi
    - Afolabi
    - Agarwal
    - Aguilar
    - Ahn
    - Akana
    - Akhtar
    - Akinola
    - Alarcón
    - Albescu
    - Alemu
    - Almeida
    - Amoah
    - Andersson
    - Andrade
    - Ansah
    - Antonelli
    - Aoki
    - Appiah
    - Aquino
    - Arslan
    - Asante
    - Ashworth
    - Avakian
    - Aydın
    - Azevedo
    - Aziz
    - Babić
    - Baek
    - Bajwa
    - Bakker
    - Balogun
    - Banda
    - Banerjee
    - Bangura
    - Barzani
    - Batista
    - Bautista
    - Beaulieu
    - Begay
    - Bekele
    - Bellamy
    - Benali
    - Benítez
    - Beridze
    - Bhatt
    - Bianchi
    - Birch
    - Björklund
    - Blackwood
    - Boateng
    - Bondarenko
    - Bose
    - Boudreaux
    - Braithwaite
    - Brennan
    - Bui
    - Bulut
    - Cabrera
    - Calloway
    - Camara
    - Campbell
    - Cardoso
    - Carvalho
    - Castellanos
    - Çelik
    - Chakraborty
    - Chan
    - Chaudhry
    - Chávez
    - Chen
    - Cheung
    - Chikwanha
    - Choi
    - Chowdhury
    - Cissé
    - Cohen
    - Conteh
    - Contreras
    - Costa
    - Crowther
    - Dacosta
    - Dahl
    - Dang
    - Danjuma
    - Darwish
    - Das
    - Delacroix
    - Delgado
    - Demir
    - Desai
    - Deschamps
    - Devlin
    - Dhillon
    - Diallo
    - Dimaano
    - Diop
    - Dlamini
    - Doğan
    - Donnelly
    - Dragomir
    - Duarte
    - Dubois
    - Dumitrescu
    - Duong
    - Eapen
    - Echeverría
    - Edwards
    - Egan
    - Ekström
    - El-Amin
    - Engel
    - Eriksen
    - Escobedo
    - Esposito
    - Etxeberria
    - Eze
    - Fairweather
    - Faleolo
    - Farouk
    - Fashola
    - Feldman
    - Fernando
    - Ferreira
    - Figueroa
    - Finch
    - Fitzgerald
    - Flores
    - Fofana
    - Fontaine
    - Fujimoto
    - Gallagher
    - Gao
    - Garrido
    - Gebre
    - Ghorbani
    - Ghosh
    - Gill
    - Goldberg
    - Gomes
    - Greco
    - Grigoryan
    - Guerrero
    - Gunawardena
    - Gupta
    - Gurung
    - Guzmán
    - Haddad
    - Hakimi
    - Halloran
    - Halvorsen
    - Hamdan
    - Hashemi
    - Hayashi
    - Heikkinen
    - Henare
    - Herrera
    - Hoang
    - Hoffmann
    - Holloway
    - Horváth
    - Hossain
    - Hoxha
    - Huang
    - Huamán
    - Ibarra
    - Idowu
    - Igwe
    - Ikeda
    - Ionescu
    - Iqbal
    - Ishikawa
    - Iyer
    - Jabari
    - Jackson
    - Jalloh
    - Janssen
    - Jaramillo
    - Jayasinghe
    - Jean-Baptiste
    - Jeong
    - Jiménez
    - Joshi
    - Jovanović
    - Juárez
    - Kahale
    - Kamara
    - Kamau
    - Kang
    - Kaplan
    - Karimi
    - Kariuki
    - Katz
    - Kaya
    - Kealoha
    - Keïta
    - Khalife
    - Khan
    - Khoury
    - Khumalo
    - Kim
    - Kobayashi
    - Koroma
    - Kovač
    - Kowalczyk
    - Krasniqi
    - Kruger
    - Kulkarni
    - Kuusk
    - Kwon
    - Lachance
    - Laghari
    - Lam
    - Larsen
    - Laurent
    - Lê
    - Lefèvre
    - Levi
    - Liang
    - Lim
    - Lindqvist
    - Llewellyn
    - Lombardi
    - Lopes
    - Lungu
    - Macaraeg
    - MacLeod
    - Madsen
    - Mahlangu
    - Maldonado
    - Mamani
    - Mansour
    - Marchetti
    - Matsuda
    - Mazur
    - Mbatha
    - McAllister
    - Medina
    - Mehta
    - Melnyk
    - Mendoza
    - Mensah
    - Mirza
    - Mizrahi
    - Mokoena
    - Molnár
    - Moreau
    - Moyo
    - Mukherjee
    - Müller
    - Murphy
    - Mutasa
    - Mwangi
    - Nagy
    - Naidoo
    - Nair
    - Nakamura
    - Nasser
    - Navarro
    - Ndiaye
    - Ndlovu
    - Ngata
    - Nguyễn
    - Nieminen
    - Njoroge
    - Nkosi
    - Novak
    - Núñez
    - Nwosu
    - Obi
    - Ochieng
    - O'Connell
    - Odhiambo
    - Ogawa
    - Okafor
    - Okoro
    - Oliveira
    - Ong
    - Orozco
    - Osei
    - Ouédraogo
    - Owusu
    - Öztürk
    - Pacheco
    - Palmer
    - Pappas
    - Parata
    - Park
    - Patel
    - Peña
    - Pereira
    - Petrosyan
    - Phạm
    - Phiri
    - Pillai
    - Popescu
    - Prakash
    - Pritchard
    - Qureshi
    - Quigley
    - Quintero
    - Quispe
    - Rahman
    - Ramírez
    - Rao
    - Rasmussen
    - Reddy
    - Reyes
    - Rezaei
    - Ribeiro
    - Rivera
    - Robinson
    - Rosenthal
    - Rossi
    - Saarinen
    - Şahin
    - Said
    - Salazar
    - Sandhu
    - Santoso
    - Sarr
    - Sato
    - Schreiber
    - Sesay
    - Shah
    - Shapiro
    - Sharma
    - Shevchenko
    - Shrestha
    - Silva
    - Simmons
    - Sithole
    - Soriano
    - Srisuk
    - Suleiman
    - Sutherland
    - Suzuki
    - Szabó
    - Takahashi
    - Tamang
    - Tan
    - Tapia
    - Teixeira
    - Tesfaye
    - Thackeray
    - Thapa
    - Tkachenko
    - Torres
    - Touré
    - Trần
    - Traoré
    - Tremblay
    - Tsosie
    - Tuiasosopo
    - Tupou
    - Uchida
    - Uddin
    - Usman
    - Underhill
    - Urquhart
    - Valdés
    - Vang
    - Varga
    - Vásquez
    - Venter
    - Verma
    - Villanueva
    - Virtanen
    - Visser
    - Vuković
    - Wachira
    - Walcott
    - Wang
    - Warsame
    - Watanabe
    - Weiss
    - Whitlock
    - Wijaya
    - Williams
    - Wójcik
    - Wong
    - Woźniak
    - Xiong
    - Xu
    - Yamada
    - Yang
    - Yazzie
    - Yeboah
    - Yıldız
    - Yoon
    - Younis
    - Zamora
    - Zapata
    - Zhang
    - Zhou
    - Zimmermann
    - Zwane

  # What people go by where there are no family names: a trade, a dwelling or a nickname.
  byname: [Alder, Ashgate, Barley, Blackthorn, Bowyer, Bracken, Brewer, Brightwell, Broadleaf, Carter, Chandler, Clay,
    Coldhearth, Cooper, Crook, Dyer, Eastgate, Fairchild, Farrow, Fletcher, Flint, Fuller, Glover, Goodwin, Greyfell,
    Hale, Harper, Hawthorn, Hayward, Heddle, Highgate, Hollow, Ironside, Kettle, Lackland, Lark, Latchford, Lightfoot,
    Longacre, Loom, Marl, Mason, Mercer, Miller, Nettle, Oakes, Pepper, Piper, Potter, Quill, Redhand, Reed, Roper,
    Rush, Saddler, Salter, Sawyer, Shearer, Slate, Smallbone, Sorrel, Spindle, Stiles, Strongitharm, Tallow, Tanner,
    Thatcher, Thistle, Tinker, Turner, Underhill, Vetch, Wainwright, Weaver, Webb, Westgate, Wheeler, Whitlock,
    Woolley, Wren, Yarrow]
  cities:
    - text: Port Merrow
      assumes: [water]
    - Saint Orrin
    - text: Calder Bay
      assumes: [sea]
    - New Tamsin
    - text: Vesper Sound
      assumes: [sea]
    - text: Harrowmouth
      assumes: [sea]
    - text: Ninebridges
      assumes: [water]
    - text: Santa Brisa
      assumes: [weather]
    - text: Kestrel Falls
      assumes: [water]
    - Low Meridian
    - text: Ansel's Ferry
      assumes: [water]
    - Cinderhaven
    - Marrowgate
    - text: Puerto Alondra
      assumes: [sea]
    - Grand Tolliver
    - text: Halcyon Locks
      assumes: [water]
    - text: Brackwater
      assumes: [water]
    - text: Sable Reach
      assumes: [water]
    - Fort Clemency
    - text: Lanternport
      assumes: [water]
    - Osserton
    - text: Mount Perpetua
      assumes: [land]
    - text: Tern Harbour
      assumes: [sea]
    - Corvane
    - text: San Telmo del Mar
      assumes: [sea]
    - Emberwick
    - text: Alta Marea
      assumes: [sea]
    - text: Belle Écluse
      assumes: [water]
    - text: Kingsweir
      assumes: [water]
    - text: Novo Farol
      assumes: [sea]
    - Quillon
    - text: Tidemark
      assumes: [sea]
    - text: Amity Junction
      assumes: [trains]
    - text: Drummond Straits
      assumes: [sea]
    - Zafaran
    - text: Copperstrand
      assumes: [sea]
    - text: Winterslip
      assumes: [water]
    - Second Landing
    - text: Aldersea
      assumes: [sea]
    - text: Lake Verity
      assumes: [water]
    - Carillon
    - text: Marisport
      assumes: [sea]
    - text: Rivermeet
      assumes: [water]
    - text: Cape Solace
      assumes: [sea]
    - Tessarine
    - Ombrel
    - Great Sufferance
    - Averne
    - Candlemas
    - text: King's Pardon
      assumes: [old]
    - text: Abbot's Tarrow
      assumes: [old]
    - text: Ysmere
      assumes: [old]
    - text: Caer Ondry
      assumes: [old]
    - text: Brasswick
      assumes: [steam]
    - text: Port Industry
      assumes: [steam, water]
    - text: Coalminster
      assumes: [steam]
    - text: New Endeavour
      assumes: [steam]
    - text: Revised Eden
      assumes: [future]
    - text: Third Attempt
      assumes: [future]
    - text: Nova Kinshasa
      assumes: [future]
    - text: Arcology Nine
      assumes: [future]
    - text: Milton Cross
      assumes: [modern, roads]
    - text: Underhallow
      assumes: [enclosed]
    - text: Lampdeep
      assumes: [enclosed]
    - text: Long Keeping
      assumes: [enclosed]
    - text: Tycho's Rest
      assumes: [future, enclosed]
    - text: Halfway Station
      assumes: [future, enclosed]
    - text: Scatterhaven
      assumes: [islands]
    - text: Sevenskerry
      assumes: [islands]
    - text: Ilhas Perdidas
      assumes: [islands]
    - text: Motu Rangi
      assumes: [islands]
    - text: Drywell
      assumes: [inland]
    - text: High Barley
      assumes: [inland]
    - text: Tres Caminos
      assumes: [inland, roads]
    - text: Saffron Steppe
      assumes: [inland]

  # A district takes its kind from its row, so a row names one kind at most.
  districts:
    - text: Tanner's Reach
      assumes: [works, water]
    - text: Glasshouse
      assumes: [gardens]
    - text: Old Customs
      assumes: [docks]
    - Saltside
    - text: Bellfounders
      assumes: [works]
    - text: Lamplight
      assumes: [pleasures]
    - text: Cable Hill
      assumes: [engines, land]
    - text: New Calabar
      assumes: [steam, modern, future]
    - text: Northlock
      assumes: [docks, water]
    - text: Gasworks End
      assumes: [works, steam, modern, engines]
    - Candlewick
    - text: Pigeon Park
      assumes: [gardens, land, sky]
    - text: Low Orchard
      assumes: [gardens, land]
    - text: Ropewalk
      assumes: [works]
    - text: Foundry Flats
      assumes: [works]
    - Saint Brannock's
    - Widow's Mile
    - text: Eastferry
      assumes: [docks, water]
    - text: Ragpickers' Rise
      assumes: [markets]
    - text: Kiln Row
      assumes: [works]
    - text: Mercy Heights
      assumes: [homes, steam, modern, future]
    - text: Dyer's Green
      assumes: [gardens, land]
    - Overbridge
    - Underbridge
    - text: Signal Hill
      assumes: [land]
    - text: New Jubilee
      assumes: [steam, modern, future]
    - Icehouse
    - Marigold
    - text: Tin Chapel
      assumes: [steam, modern, future]
    - text: Printers' Square
      assumes: [works, steam, modern, future]
    - Halfpenny
    - text: Vinegar Yard
      assumes: [works]
    - text: Alta Loma
      assumes: [land]
    - text: Drover's Gate
      assumes: [docks, land]
    - text: Quarry Bottom
      assumes: [works, land]
    - text: Reservoir Heights
      assumes: [homes, steam, modern, future, land]
    - Sampaguita
    - Pilgrim's Rest
    - text: Brickfields
      assumes: [works, land]
    - text: Larkrise
      assumes: [homes, sky]
    - text: Terminus
      assumes: [docks, steam, modern, future]
    - text: Sugarhouse
      assumes: [works]
    - text: Cooper's Landing
      assumes: [docks, water]
    - text: Almond Grove
      assumes: [gardens, land]
    - text: Ironmonger's Cut
      assumes: [markets]
    - text: Westwater
      assumes: [water]
    - Nightingale
    - text: Old Aerodrome
      assumes: [aircraft]
    - text: Barrio Lucero
      assumes: [homes]
    - text: Fever Island
      assumes: [water]
    - Cistern
    - text: Gallows Meadow
      assumes: [land]
    - text: Exposition Park
      assumes: [pleasures, steam, modern, land]
    - text: Three Chimneys
      assumes: [works, sky]
    - Lower Providence
    - text: Magpie Corner
      assumes: [sky]
    - text: Oyster Point
      assumes: [sea]
    - text: Tramshed
      assumes: [steam, modern, trains, roads]
    - Bishop's Folly
    - text: Sailmakers
      assumes: [works, water]
    - Clinker
    - text: Juniper Terraces
      assumes: [homes]
    - text: Fairground
      assumes: [pleasures, land]
    - text: Union Fields
      assumes: [steam, modern, future, land]
    - text: Quince Bend
      assumes: [land]
    - text: Telegraph Rise
      assumes: [steam, modern, engines]
    - Stillwell
    - text: Canal End
      assumes: [docks, water]
    - text: Petit Marché
      assumes: [markets]
    - text: Eel Marsh
      assumes: [land, water]
    - text: Observatory Hill
      assumes: [halls, land, sky]
    - text: Netmakers
      assumes: [works, water]
    - text: Tollgate
      assumes: [docks]
    - text: Last Stop
      assumes: [steam, modern, future]
    - text: Hundred Doors
      assumes: [homes]
    - text: Cradlegate
      assumes: [homes]
    - text: Hagglers
      assumes: [markets]
    - text: Short Measure
      assumes: [markets]
    - text: Strangers' Gate
      assumes: [docks]
    - text: Porterage
      assumes: [docks]
    - text: Chancery
      assumes: [halls]
    - text: High Seats
      assumes: [halls]
    - text: Fiddlers' Court
      assumes: [pleasures]
    - text: Late Hours
      assumes: [pleasures]
    - text: Figtree
      assumes: [gardens]
    - text: Arbourside
      assumes: [gardens]
    - text: Minster Close
      assumes: [halls, old]
    - text: Fletchers
      assumes: [works, old]
    - text: Old Shambles
      assumes: [markets, old]
    - text: Mummers' Yard
      assumes: [pleasures, old]
    - text: Pottage Row
      assumes: [homes, old]
    - text: Abbot's Acre
      assumes: [gardens, old, land]
    - text: Woolgate
      assumes: [docks, old]
    - text: Boilermakers
      assumes: [works, steam]
    - text: Limelight
      assumes: [pleasures, steam]
    - text: Model Dwellings
      assumes: [homes, steam]
    - text: Coal Drops
      assumes: [docks, steam]
    - text: Crystal Arcades
      assumes: [markets, steam]
    - text: Institute Square
      assumes: [halls, steam]
    - text: Palmery
      assumes: [gardens, steam]
    - text: Sleepstacks
      assumes: [homes, future]
    - text: Fabrication
      assumes: [works, future]
    - text: Liftfoot
      assumes: [docks, future]
    - text: Hydroponics
      assumes: [gardens, future]
    - text: Grey Market
      assumes: [markets, future]
    - text: Afterimage
      assumes: [pleasures, future]
    - text: Consensus
      assumes: [halls, future]
    - text: Westgate Retail Park
      assumes: [markets, modern, cars]
    - text: Bevel Estate
      assumes: [homes, modern]
    - text: Ninth Level
      assumes: [enclosed]
    - text: Underlamp
      assumes: [gardens, enclosed]
    - text: Outer Door
      assumes: [docks, enclosed]
    - text: Bellows
      assumes: [works, enclosed]
    - text: Bunkside
      assumes: [homes, enclosed]
    - text: Highvault
      assumes: [halls, enclosed]
    - text: Far Skerry
      assumes: [islands]
    - text: Pilots' Cay
      assumes: [docks, islands]
    - text: Governor's Isle
      assumes: [halls, islands]
    - text: Leeward
      assumes: [homes, islands]
    - text: Pearl Shoal
      assumes: [markets, islands]
    - text: Cornmarket
      assumes: [markets, inland]
    - text: Wellhead
      assumes: [homes, inland]
    - text: Pithead
      assumes: [works, inland]
    - text: Caravan Gate
      assumes: [docks, inland]
    - text: Vine Hill
      assumes: [gardens, inland]

  hero_names:
    - text: the Early Shift
      assumes: [steam, modern, future]
    - text: Stonechat
      assumes: [sky]
    - Lintel
    - Second Wind
    - text: the Night Porter
      assumes: [steam, modern, future]
    - text: Halyard
      assumes: [water]
    - Northing
    - Ballast
    - text: Swiftwater
      assumes: [water]
    - the Good Neighbour
    - Tin Sparrow
    - text: Breakwater
      assumes: [sea]
    - Firstlight
    - text: Handrail
      assumes: [steam, modern, future]
    - text: the Understudy
      assumes: [steam, modern, future]
    - Paper Tiger
    - Slipstitch
    - text: Kittiwake
      assumes: [sea]
    - Brass Monday
    - text: Overtime
      assumes: [steam, modern, future]
    - text: the Ferry Light
      assumes: [water]
    - Plumbline
    - Pipistrelle
    - Hearthstone
    - Latchkey
    - Blue Hour
    - the Lodger
    - text: Tuning Fork
      assumes: [steam, modern, future]
    - Leap Day
    - Stopgap
    - text: Pilot Light
      assumes: [engines]
    - text: Gantry
      assumes: [engines]
    - text: Squall
      assumes: [weather]
    - Lamp Moth
    - text: Captain Almost
      assumes: [whimsy]
    - text: the Steeplejack
      assumes: [sky]
    - text: Rivet
      assumes: [engines]
    - Toadflax
    - Kintsugi
    - text: Towline
      assumes: [water]
    - Afterglow
    - text: Dog Star
      assumes: [sky]
    - Capstan
    - text: the Locum
      assumes: [steam, modern]
    - text: Half Moon
      assumes: [sky]
    - Groundswell
    - Tether
    - text: Red Umbrella
      assumes: [weather]
    - text: Doctor Daybreak
      assumes: [steam, modern, future]
    - text: Hopscotch
      assumes: [whimsy]
    - text: Windbreak
      assumes: [weather]
    - Old Faithful
    - Cinder Wren
    - text: Sixpence
      assumes: [old, steam, modern]
    - the Spare Key
    - text: Petrel
      assumes: [sea]
    - text: Fuse Wire
      assumes: [electricity]
    - text: Long Division
      assumes: [steam, modern, future, whimsy]
    - text: Bright Side
      assumes: [whimsy]
    - text: Storm Lantern
      assumes: [weather]
    - text: Semaphore
      assumes: [steam, modern, future]
    - text: Low Tide
      assumes: [sea]
    - Thimble
    - text: the Last Bus
      assumes: [modern, cars]
    - Iron Heron
    - Sandbag
    - text: Copperwire
      assumes: [engines]
    - Luciérnaga
    - text: Harmattan
      assumes: [weather]
    - text: Rooftop Saint
      assumes: [sky]
    - text: Porchlight
      assumes: [electricity]
    - Tightrope
    - text: Switchback
      assumes: [steam, modern, future]
    - Little Mercy
    - text: the Hedge Knight
      assumes: [old, land]
    - text: Rushlight
      assumes: [old]
    - text: the Almoner
      assumes: [old]
    - text: Buckler
      assumes: [old]
    - text: Jack-o'-Lent
      assumes: [old]
    - text: the Ninth Bell
      assumes: [old]
    - text: Safety Valve
      assumes: [steam]
    - text: the Knocker-Up
      assumes: [steam]
    - text: Flywheel
      assumes: [steam]
    - text: the Penny Wonder
      assumes: [steam]
    - text: Gas Mantle
      assumes: [steam, engines]
    - text: Failsafe
      assumes: [future]
    - text: Escape Velocity
      assumes: [future]
    - text: Manual Override
      assumes: [future]
    - text: Slow Light
      assumes: [future]
    - text: Checksum
      assumes: [future]
    - text: Fresh Air
      assumes: [enclosed]
    - text: Roofprop
      assumes: [enclosed]
    - text: Outrigger
      assumes: [islands]
    - text: Landfall
      assumes: [islands]
    - text: Wellspring
      assumes: [inland]
    - text: Firebreak
      assumes: [inland]

  villain_names:
    - the Landlord
    - Mother Rust
    - the Auditor
    - text: Mister Tuesday
      assumes: [steam, modern, future]
    - text: Hard Frost
      assumes: [weather]
    - the Benefactor
    - Dry Rot
    - Lady Arrears
    - text: the Taxidermist
      assumes: [steam, modern, future]
    - Curfew
    - Doctor Lull
    - the Bailiff
    - text: King Tide
      assumes: [sea]
    - text: Smallprint
      assumes: [steam, modern, future]
    - the Usher
    - Madame Afterwards
    - text: Cold Caller
      assumes: [modern, phones]
    - the Pale Surveyor
    - Master Mildew
    - Saint Nobody
    - text: the Proofreader
      assumes: [steam, modern, future]
    - Hemlock Jane
    - text: Foreclosure
      assumes: [steam, modern, future]
    - the Choirmaster
    - Baron Soot
    - text: Dead Air
      assumes: [modern, future]
    - the Dowager
    - Quicklime
    - Uncle Midnight
    - text: the Plus-One
      assumes: [modern, future, whimsy]
    - text: Subsidence
      assumes: [steam, modern, future, land]
    - text: Professor Hindsight
      assumes: [steam, modern, future, whimsy]
    - text: the Sommelier
      assumes: [steam, modern, future]
    - Candlesnuff
    - text: General Apathy
      assumes: [whimsy]
    - the Glass Widow
    - text: Auntie Arsenic
      assumes: [whimsy]
    - text: the Actuary
      assumes: [steam, modern, future]
    - Vainglory
    - Papa Verdigris
    - the Gentle Hand
    - text: Last Orders
      assumes: [steam, modern]
    - the Heir Apparent
    - Nettle Queen
    - Grey Eminence
    - the Housekeeper
    - Bitter Aloes
    - Sweet Nothing
    - the Censor
    - text: Judge Winter
      assumes: [weather]
    - False Dawn
    - text: the Upholsterer
      assumes: [whimsy]
    - Mistress Null
    - Tithe
    - text: the Pardoner
      assumes: [old]
    - text: Murrain
      assumes: [old]
    - text: the Hollow Abbot
      assumes: [old]
    - text: Dame Famine
      assumes: [old]
    - text: the King's Remembrancer
      assumes: [old]
    - text: Firedamp
      assumes: [steam]
    - text: the Overseer
      assumes: [steam]
    - text: Lady Laudanum
      assumes: [steam]
    - text: Phossy Jack
      assumes: [steam]
    - text: the Improver
      assumes: [steam]
    - text: End of Support
      assumes: [future]
    - text: the Prior Version
      assumes: [future]
    - text: Heat Death
      assumes: [future]
    - text: the Licensor
      assumes: [future]
    - text: Mother Vacuum
      assumes: [future]
    - text: the Doorkeeper
      assumes: [enclosed]
    - text: Blackdamp
      assumes: [enclosed]
    - text: the Wrecker
      assumes: [islands]
    - text: Undertow
      assumes: [islands]
    - text: the Encloser
      assumes: [inland]
    - text: Seven Lean Years
      assumes: [inland]
