// These are the words of en.js in Finnish. A player's name cannot be inflected, so it is always the
// subject of its sentence.
import { wholePercent } from "./percent.js";

const seats = { north: "Pohjoinen", east: "Itä", south: "Etelä", west: "Länsi" };
const levels = { easy: "Helppo", normal: "Tavallinen", hard: "Vaikea" };
const OF_SEAT = { north: "Pohjoisen", east: "Idän", south: "Etelän", west: "Lännen" };
const TO_TEAM = { north_south: "Pohjoiselle ja Etelälle", east_west: "Idälle ja Lännelle" };
const SUITS = { S: "pata", H: "hertta", D: "ruutu", C: "risti" };
// Each rank has its plain form, and the form that it takes as the object of "play".
const RANKS = {
  A: ["ässä", "ässän"],
  2: ["kakkonen", "kakkosen"],
  3: ["kolmonen", "kolmosen"],
  4: ["nelonen", "nelosen"],
  5: ["viitonen", "viitosen"],
  6: ["kuutonen", "kuutosen"],
  7: ["seiska", "seiskan"],
  8: ["kasi", "kasin"],
  9: ["ysi", "ysin"],
  T: ["kymppi", "kympin"],
  J: ["jätkä", "jätkän"],
  Q: ["rouva", "rouvan"],
  K: ["kuningas", "kuninkaan"],
};
const OF_LEVEL = { easy: "Helppojen", normal: "Tavallisten", hard: "Vaikeiden" };
const RULESETS = {
  ristiklappi: "Ristiklappi",
  ristiklappi_six_card: "Kuuden kortin ristiklappi",
  ristiklappi_strict: "Ristiklappi",
  ristikontra: "Ristikontra",
};
const UNITS = [
  [86400, "vuorokausi", "vuorokautta"],
  [3600, "tunti", "tuntia"],
  [60, "minuutti", "minuuttia"],
  [1, "sekunti", "sekuntia"],
];

const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;
const cards = (count) => counted(count, "kortti", "korttia");
const card = ([rank, suit]) => SUITS[suit] + RANKS[rank][0];
const cardAsObject = ([rank, suit]) => SUITS[suit] + RANKS[rank][1];
const move = (move) => (move === "stock" ? "pakan päällimmäinen" : card(move));
const percent = (chance) => `${wholePercent(chance)}\u00a0%`;
const ruleset = (name) => RULESETS[name] ?? name;
const capitalized = (text) => text[0].toUpperCase() + text.slice(1);
const list = (names) => new Intl.ListFormat("fi").format(names);

function duration(seconds) {
  const [size, ...forms] = UNITS.find(([size]) => seconds % size === 0);
  return counted(seconds / size, ...forms);
}

export default {
  other: { tag: "en", label: "EN, englanniksi" },
  seats,
  levels,
  card,
  percent,
  ruleset,
  team: (team) => list(team.split("_").map((seat) => seats[seat])),
  cards,
  points: (count) => `${count} p.`,
  moment: (date) => date.toLocaleString("fi", { dateStyle: "short", timeStyle: "short" }),
  close: "Sulje",
  cancel: "Peruuta",
  goOn: "Jatka",
  copy: "Kopioi",
  copied: "Kopioitu",
  howToPlay: "Säännöt",
  table: "Pöytä",
  reconnecting: "Palvelimeen ei saada yhteyttä. Yhdistetään uudelleen…",
  notTheReferee: (status) =>
    `Palvelimeen ei saada yhteyttä, vaan jokin muu vastaa sen sijasta (${status}). Yritä hetken kuluttua uudelleen.`,
  browserRefused: "Selain ei sallinut sitä.",

  tagline: "Suomalainen korttipeli kahdelle parille",
  pitch: "Seiska kaataa seiskan ja ässä ässän. Kerää parisi kanssa pisteet, mutta varo rouvia.",
  takeTheLesson: "Opi peli neljällä tikillä",
  forDevelopers: "Rajapinta kehittäjille",
  yourTables: "Omat pöydät",
  remove: "Poista",
  removeUnfinished: "Peli on kesken, ja selain unohtaa paikkasi siinä. Poistetaanko pöytä?",
  withPeople: (names) => `Mukana ${list(names)}`,
  withBots: (level) => `${OF_LEVEL[level] ?? ""} bottien kanssa`,
  secondTry: "Uusi yritys",
  secondTryOver: "Yritys on päättynyt",
  doesNotCount: "ei lasketa",
  turnOf: (name) => (name ? `Vuorossa ${name}` : "Sinun vuorosi"),
  awaitingDeal: "Odottaa jakoa",
  awaitingPlayers: "Odottaa pelaajia",
  hasRematch: (result) => `${result}, ja uusinta on aloitettu`,
  isPaused: "Tauolla",
  isRestored: "Palautettu, odottaa jatkamista",
  newTable: "Uusi pöytä",
  yourName: "Nimesi",
  nameLimit: "Nimessä voi olla enintään 64 merkkiä.",
  badName: "Tätä nimeä ei voi näyttää. Kirjoita toinen tai jätä kenttä tyhjäksi.",
  seatFields: { north: "Pohjoinen, parisi", west: "Länsi, vasemmalla", east: "Itä, oikealla" },
  aBot: "Botti",
  aFriend: "Kaveri",
  botLevel: "Bottien taso",
  clock: "Kello",
  clockOption: (seconds) => (seconds ? `${duration(seconds)} vuorolle` : "Ei kelloa"),
  bank: "Aikapankki",
  bankOption: (seconds) => (seconds ? `${duration(seconds)} kullekin` : "Ei pankkia"),
  noClockWarning:
    "Ilman kelloa pöytä jää odottamaan poistunutta pelaajaa. Vain sinä voit antaa toisen paikan botille, joten jos itse poistut, peli pysähtyy.",
  rules: "Peli",
  playAlone: "Pelaa kolmen botin kanssa",
  createTable: "Luo pöytä",
  apiKey: "Rajapinta-avain",
  apiKeyNeeded: "Tällä palvelimella pöydän luomiseen tarvitaan rajapinta-avain.",
  apiKeyRefused: "Palvelin ei hyväksynyt avainta.",

  invitedBy: (name) => (name ? `${name} kutsuu sinut pöytään` : "Sinut on kutsuttu pöytään"),
  invitedTo: (seat, partner) => `Paikkasi on ${seats[seat]}, ja parisi on ${partner}.`,
  rulesAre: (name) => `Pelinä on ${ruleset(name).toLowerCase()}.`,
  clockIs({ turn_seconds: turn, bank_seconds: bank }) {
    if (!turn) return "Kelloa ei ole.";
    if (!bank) return `Miettimisaikaa on ${duration(turn)}, ja sitten botti pelaa puolestasi.`;
    return `Miettimisaikaa on ${duration(turn)}, ja aikapankissa on koko pelille ${duration(bank)} lisää. Kun aika loppuu, botti pelaa puolestasi.`;
  },
  takeTheSeat: "Istu pöytään",
  alreadySeated: (seat) => `Istut jo ${OF_SEAT[seat]} paikalla. Tämä linkki on kaverille.`,
  backToMySeat: "Takaisin omalle paikalle",
  seatKept: "Sinulla on jo paikka tässä pöydässä, joten palasit sille.",
  seatNotSaved: "Selain ei voi tallentaa paikkaasi. Ota linkki talteen Pöytä-valikosta.",
  linkLostRights: "Linkki oli rikki. Sait paikkasi, mutta et isännän oikeuksia.",
  goOnWithoutSeat: "Jatka ilman paikkaa",
  stillHost: "Sinulla ei ole enää paikkaa, mutta olet yhä isäntä.",
  frontPage: "Etusivulle",
  troubles: {
    cut_short: ["Linkki on katkennut", "Kopioi viestistä koko linkki tai pyydä se uudelleen."],
    link_void: [
      "Linkki ei toimi",
      "Siinä voi olla väärä merkki, joten kopioi koko linkki uudelleen. Jos se ei auta, paikka on annettu toiselle, ja isäntä voi kutsua sinut takaisin.",
    ],
    no_place: [
      "Tällä selaimella ei ole paikkaa siinä pöydässä",
      "Jos tulit linkistä, kopioi se kokonaan uudelleen. Pyydä isännältä kutsu, ellei sinulla ole sitä. Jos pelaat siellä toisella laitteella, hae linkki sen Pöytä-valikosta.",
    ],
    invite_used: [
      "Kutsu on jo käytetty",
      "Jos käytit sen toisella laitteella, hae linkki sen Pöytä-valikosta. Muuten pyydä isännältä uusi kutsu.",
    ],
    invite_void: [
      "Kutsu ei toimi",
      "Siinä voi olla väärä merkki, joten kopioi koko linkki uudelleen. Jos se ei auta, paikka on annettu botille tai siihen on tehty uusi kutsu. Pyydä se isännältä.",
    ],
    left: ["Lähdit pöydästä", "Paikallasi pelaa nyt botti. Isäntä voi kutsua sinut takaisin."],
    unauthorized: [
      "Paikka on annettu toiselle",
      "Paikallasi on nyt botti tai toinen pelaaja. Isäntä voi kutsua sinut uudelleen.",
    ],
    watch_void: ["Linkki on vaihdettu", "Pyydä isännältä uusi."],
    game_not_found: [
      "Pöytää ei löydy",
      "Se on poistettu tai vanhentunut, tai linkissä on väärä merkki. Kopioi koko linkki uudelleen tai luo uusi pöytä.",
    ],
    game_finished: ["Peli on päättynyt", "Avaa linkki uudelleen, kun joku on aloittanut uusinnan."],
    no_answer: ["Pöytä ei vastaa", "Yritä hetken kuluttua uudelleen."],
    other: ["Pöytää ei saada auki", "Yritä hetken kuluttua uudelleen."],
  },

  us: "Joukkueesi",
  them: "Vastustajat",
  you: "sinä",
  botOf: (level) => `${levels[level]?.toLowerCase() ?? ""} botti`,
  invited: "kutsuttu",
  away: "poissa",
  dealer: "jakaja",
  clean: "puhdas",
  dirty: "likainen",
  led: "ajo",
  fromStock: "pakasta",
  sent: "lähetetty",
  sending: "Siirtoasi lähetetään…",
  commentary: "Pelin kulku",
  gamePoints: "Pelipisteet",
  theTrick: "Tikki",
  yourHand: "Korttisi",
  stock: "Pakka",
  inBank: "pankki",
  goal: (target) =>
    `Samanarvoinen kortti kaataa, ja viimeinen kaataja vie tikin. Jaon voittaa 61 pisteellä ja pelin ${target} pelipisteellä.`,
  toLead: (name) => (name ? `${name} ajaa.` : "Sinun vuorosi ajaa."),
  toPlay: (name) => (name ? `${name} on vuorossa.` : "Sinun vuorosi."),
  takes: (name, points) =>
    `${name ? `${name} saa` : "Saat"} ${points ? counted(points, "pisteen", "pistettä") : "tikin"}.`,
  holds: (name, points) =>
    `${name ? `${name} on` : "Olet"} viemässä tikkiä${points ? ` (${counted(points, "piste", "pistettä")})` : ""}.`,
  turnedUp: (name, turned) =>
    `${name ? `${name} käänsi` : "Käänsit"} pakasta ${cardAsObject(turned)}. Sitä ei saa nyt pelata, joten se jää käteen.`,
  clockPlayed: (name, played) =>
    `${name ? `${name} ei ehtinyt` : "Et ehtinyt"} ajoissa, joten botti pelasi ${cardAsObject(played)}.`,
  wentAway: (name) => `${name} on poissa, ja botti pelaa hänen puolestaan.`,
  youAreAway: "Olet poissa, ja botti pelaa puolestasi.",
  cameBack: (name) => (name ? `${name} palasi pöytään.` : "Palasit pöytään."),
  satDown: (name) => `${name} istui pöytään.`,
  botTook: (seat) => `${OF_SEAT[seat]} paikalla pelaa nyt botti.`,
  seatOpen: (seat) => `${OF_SEAT[seat]} paikka odottaa pelaajaa.`,
  tokenReplaced: (seat) =>
    `${OF_SEAT[seat]} paikalla on uusi avain, jolla isäntä näkee sen kortit.`,
  youWatch: "Olet vain katsojana.",
  isSecondTry: "Tämä on uusi yritys, jota ei lasketa.",
  backToTheGame: "Takaisin peliin",
  paused: "Isäntä pani pelin tauolle.",
  restored:
    "Peli palautettiin varmuuskopiosta, joten viimeisiä siirtoja voi puuttua. Kuka tahansa pelaaja voi jatkaa tästä.",
  lastRound: "Tämä on viimeinen jako.",
  clockRuns: "Kellosi käy",
  toTheTable: "Pöytään",
  dismiss: "Ei nyt",
  effects: {
    dirtied: (team) =>
      team ? `${team} saivat rouvan ja likaantuivat.` : "Joukkueesi sai rouvan ja likaantui.",
    cleaned: (team) =>
      team ? `${team} saivat kuninkaan ja puhdistuivat.` : "Joukkueesi sai kuninkaan ja puhdistui.",
    king_voided: (team) =>
      `Tikki ajettiin rouvalla, joten kuningas ei puhdistanut: ${team ? `${team} ovat yhä likaisia` : "joukkueesi on yhä likainen"}.`,
  },
  imBack: "Olen taas paikalla",
  hint: "Vihje",
  tryMove: (best) => `Pelaa ${move(best)}.`,
  figures: {
    win_chance: "näin usein voitatte jaon",
    loss_chance: "näin usein vastustajat voittavat",
    cost: "näin paljon parasta huonompi",
  },
  history: "Tikit ja tulokset",
  lastTrick: "Edellinen tikki",
  noTrickYet: "Tässä jaossa ei ole pelattu yhtään tikkiä.",

  waitingFor: (names) => `Vielä ${names.length > 1 ? "puuttuvat" : "puuttuu"} ${list(names)}`,
  inviteFor: (seat) => `Kutsu ${OF_SEAT[seat]} paikalle`,
  inviteElsewhere: (seat) => `Kutsu ${OF_SEAT[seat]} paikalle on toisella laitteella.`,
  spectatorLink: "Linkki katsojille",
  allSeated: "Kaikilla on paikka",
  dealWhenReady: "Kortit voi jakaa, kun kaikki ovat valmiina.",
  deal: "Jaa kortit",
  nextRound: "Seuraava jako",
  winsRound: (team, number) =>
    `${team ? `${team} voittivat` : "Joukkueesi voitti"} ${number}. jaon`,
  nobodyWins: (number) => `Kukaan ei voittanut ${number}. jakoa`,
  winsGame: (team) => `${team ? `${team} voittivat` : "Joukkueesi voitti"} pelin`,
  nobodyWinsGame: "Kukaan ei voittanut peliä",
  winsThisTime: (team) => `Tällä kertaa ${team ? `${team} voittivat` : "joukkueesi voitti"}`,
  nobodyWinsThisTime: "Tällä kertaa kukaan ei voittanut",
  drawn: "Pisteet menivät tasan.",
  oneDirty: (dirty, clean) =>
    `${dirty ? `${dirty} jäivät likaisiksi` : "Joukkueesi jäi likaiseksi"}, ja ${clean ? `${clean} saivat` : "joukkueesi sai"} liian vähän pisteitä.`,
  bothDirty: "Kumpikin joukkue jäi likaiseksi.",
  gamePointsAfter: (count) => (count === 1 ? "pelipiste" : "pelipistettä"),
  yours: (team) => `${team} (te)`,
  endings: {
    time: "Aika loppui.",
    no_show: "Isäntä päätti pelin, koska joku ei saapunut paikalle.",
    forfeit: "Isäntä tuomitsi pelin luovutetuksi.",
    void: "Isäntä mitätöi pelin.",
  },
  resigned: (team) => `${team} luovuttivat.`,
  rematch: "Uusinta",
  joinRematch: "Siirry uusintaan",
  saveCertificate: "Tallenna todistus",
  certificateProves: "Allekirjoitetusta todistuksesta kuka tahansa voi tarkistaa tuloksen.",

  thisTable: "Tämä pöytä",
  deviceLink: "Linkki toiselle laitteellesi",
  deviceAdvice: "Linkin avaaja pelaa sinuna, joten lähetä se vain itsellesi.",
  pause: "Pidä tauko",
  resume: "Jatka peliä",
  alertsOn: "Hälytä vuorollani",
  alertsOff: "Lopeta hälytykset",
  newInvite: "Uusi kutsu",
  useBot: "Anna botille",
  sitHere: "Istu tähän",
  takeFromPerson: (seat) => `Otetaanko ${OF_SEAT[seat]} paikka pois sen pelaajalta?`,
  takeFromBot: (seat) => `Otetaanko ${OF_SEAT[seat]} paikka pois botilta?`,
  voidInvite: "Nykyinen kutsu lakkaa toimimasta. Jatketaanko?",
  replaceLink: "Vaihda",
  newSpectatorLink: "Uusi linkki katsojille",
  voidSpectatorLink: "Nykyisellä linkillä ei enää pääse katsomaan. Jatketaanko?",
  leaveToBot: "Jätä paikkani botille",
  leaveForGood: "Vain isäntä voi kutsua sinut takaisin. Lähdetkö?",
  leaveAsHost: "Pysyt isäntänä. Jätätkö paikkasi?",
  resign: "Luovuta",
  reallyResign: "Annetaanko peli vastustajille?",

  review: "Käy jako läpi",
  reviewOf: (number) => `Jaon ${number} kulku`,
  reviewOfSecondTry: "Uuden yrityksen kulku",
  noCardPlayed: "Tässä jaossa ei pelattu yhtään korttia.",
  openChance: (team, chance) =>
    `Avoimin kortein ${team ? `${team} voittavat` : "joukkueesi voittaa"} jaon ${percent(chance)}:n todennäköisyydellä`,
  move: "Siirto",
  moveOf: (number, count, trick) => `Siirto ${number}/${count}, tikki ${trick}`,
  previous: "Edellinen siirto",
  next: "Seuraava siirto",
  tryAgainFromHere: "Yritä tästä uudelleen",
  played: (name, played, isBlind) =>
    `${name ? `${name} pelasi` : "Pelasit"} ${isBlind ? "pakasta " : ""}${cardAsObject(played)}.`,
  botPlayed: (name, played) =>
    `${name ? `${name} oli` : "Olit"} poissa, joten botti pelasi ${cardAsObject(played)}.`,
  cameWithDeal: "Siirto kuului alkuasetelmaan.",
  better: "parempi",
  took: (name, points) =>
    `${name ? `${name} sai` : "Sait"} ${points ? counted(points, "pisteen", "pistettä") : "tikin"}.`,
  coachTells: (name, reason) => `${name} kuulisi valmentajalta: ”${reason}”`,
  chancesCompared(mover, whose, { best, made }) {
    const chance = `${TO_TEAM[whose] ?? "joukkueellesi"} jäi ${percent(made)}:n mahdollisuus voittaa`;
    const left = mover ? `Hänen näkemiensä korttien perusteella ${chance}` : capitalized(chance);
    return `${left}. Paremmalla siirrolla se olisi ollut ${percent(best)}.`;
  },
  turningPoints: "Jaon käännekohdat",
  turningPoint: ({ number, from, to, isTheirs }) =>
    `Tikki ${number}: ${isTheirs ? "toisella joukkueella " : ""}ensin ${percent(from)}, sitten ${percent(to)}`,
  costliest: "Kalleimmat siirtosi",
  mistake: ({ trick_number, move: played }, { made, best, isTheirs }) =>
    `Tikki ${trick_number}, ${move(played)}: ${isTheirs ? "vastustajilla " : ""}${percent(made)}, parhaalla siirrolla ${percent(best)}`,
  noMistakes: "Näkemiesi korttien perusteella botti ei löytänyt selvästi parempia siirtoja.",
  noOwnMoves: "Et tehnyt tässä jaossa itse yhtään siirtoa.",

  lessonTitle: (number, count, title) => `Harjoitus ${number}/${count}: ${title}`,
  tryAgain: "Yritä uudelleen",
  nextLesson: "Seuraava",
  startPlaying: "Aloita peli",
  lessons: {
    match: {
      title: "Kaataminen",
      task: "Länsi ajoi ässän. Tikin vie viimeinen samanarvoinen kortti, eikä maalla ole väliä. Vie tikki.",
      right:
        "Ässäsi oli viimeinen, joten tikki on sinun. Ässästä saa 11 ja kympistä 10 pistettä, ja jaon voittoon tarvitaan 61.",
      wrong:
        "Kukaan ei kaatanut ässää, joten sen ajanut Länsi vie tikin. Ässän kaataa vain toinen ässä.",
    },
    feed: {
      title: "Syöttäminen",
      task: "Parisi Pohjoinen kaatoi Lännen seiskan. Pelaat viimeisenä, joten tikki on varma. Syötä siihen pisteitä.",
      right:
        "Kymppisi toi joukkueellesi 10 pistettä. Syötä pisteitä parisi tikkeihin, älä vastustajien.",
      wrong: "Parisi vie tikin, mutta siinä ei ole pisteitä. Kympistä saisi 10.",
    },
    dirt: {
      title: "Lika",
      task: "Teillä on 76 pistettä, mutta likaiseksi jäänyt joukkue ei voita. Rouva likaa saajansa, kun pakkaa on jäljellä. Pysy puhtaana.",
      right:
        "Länsi saa rouvan, joten vastustajat likaantuvat. Te pysytte puhtaina, ja jaon voitto on nyt varma.",
      wrong:
        "Kasisi vei rouvan, joten joukkueesi likaantui, ja sen voi puhdistaa enää viimeinen kuningas. Jätä tämä tikki Lännelle.",
    },
    clean: {
      title: "Puhdistus",
      task: "Joukkueesi on likainen. Pakka on lopussa, joten voitettu kuningas puhdistaa. Parisi on viemässä tikkiä.",
      right: "Parisi vie kuninkaasi, ja joukkueesi on taas puhdas. Säästä siis kuningas loppuun.",
      wrong: "Parisi vie tikin, mutta siinä ei ole kuningasta, joten joukkueesi on yhä likainen.",
    },
  },

  help: {
    tricksTitle: "Tikit",
    teams: "Parisi istuu sinua vastapäätä. Jaossa pelataan 13 tikkiä.",
    trick:
      "Yksi pelaaja ajaa eli aloittaa tikin, ja muut lisäävät siihen myötäpäivään kortin kukin. Kortin saa valita vapaasti, eikä mailla ole väliä.",
    match:
      "Ajetun kortin kaataa samanarvoinen kortti, ja viimeinen kaataja vie tikin. Jos kukaan ei kaada, tikin vie ajaja. Tikin viejä ajaa seuraavaksi.",
    feeding: "Kun parisi on viemässä tikkiä, voit syöttää siihen ässän tai kympin.",
    refill: (count) =>
      `Jokaiselle jaetaan kuusi korttia, ja loput jäävät pakkaan. Niin kauan kuin pakkaa riittää, kädet täydennetään joka tikin jälkeen ${count} korttiin.`,
    stock: {
      lead: "Saat ajaa pakan päällimmäisen kortin sitä näkemättä.",
      any: "Saat millä tahansa vuorolla pelata pakan päällimmäisen kortin sitä näkemättä.",
    },
    leadLimit:
      "Samalla arvolla ei saa ajaa neljää tikkiä peräkkäin. Kielletty kortti näkyy himmeänä; valitse se, niin näet syyn.",
    exampleTitle: "Esimerkki",
    example: (hasDirt) =>
      `Pohjoinen ajaa seiskan. Itä kaataa sen, ja Etelä kaataa vielä kerran. Lännellä ei ole seiskaa, ja hän pelaa rouvan. Etelän seiska on viimeinen, joten Etelä vie tikin ja sen 3 pistettä.${hasDirt ? " Jos pakkaa on jäljellä, rouva likaa Pohjoisen ja Etelän, ja juuri sitä Länsi halusi." : ""}`,
    dirtTitle: "Likainen ja puhdas",
    dirt: "Rouva likaa joukkueen, joka saa sen, kun pakkaa on vielä jäljellä. Likaiseksi jäänyt joukkue häviää jaon pisteistä riippumatta.",
    cleaning: "Pakan loputtua voitettu kuningas puhdistaa joukkueen.",
    voiding: "Kuningas ei puhdista, jos tikki ajettiin rouvalla.",
    fourthKing: "Neljännen kuninkaan saa pelata vasta, kun pakka on loppunut.",
    winningTitle: "Voittaminen",
    points:
      "Ässästä saa 11 pistettä, kympistä 10, kuninkaasta 4, rouvasta 3 ja jätkästä 2. Yhteensä pisteitä on 120.",
    scoring: {
      cleanMajority: [
        "Jaon voittaa joukkue, joka saa vähintään 61 pistettä ja on lopussa puhdas.",
        "Moni jako jää ilman voittajaa. Jos enemmän pisteitä saanut joukkue on likainen, toisella ei ole 61:tä, joten kumpikaan ei saa pelipistettä. Samoin käy, jos pisteet ovat 60–60.",
      ],
      minorityWins: [
        "Jos molemmat joukkueet ovat puhtaita, jaon voittaa 61 pisteellä.",
        "Puhdas joukkue voittaa likaisen jo 4 pisteellä.",
        "Jako voi jäädä ilman voittajaa, esimerkiksi jos pisteet ovat 60–60 tai molemmat joukkueet ovat likaisia.",
      ],
      pointsOnly: [
        "Jaon voittaa 61 pisteellä.",
        "Jos pisteet ovat 60–60, jako jää ilman voittajaa.",
      ],
    },
    payout: (least, most) =>
      least === most
        ? `Jaon voitosta saa ${counted(most, "pelipisteen", "pelipistettä")}.`
        : `Jaon voitosta saa ${least}–${most} pelipistettä sen mukaan, miten vastustajat hävisivät.`,
    sweep: (bonus) =>
      `Kaikista 120 pisteestä saa ${counted(bonus, "pelipisteen", "pelipistettä")} lisää.`,
    target: (points) =>
      `Pelin voittaa joukkue, joka saa ensin ${counted(points, "pelipisteen", "pelipistettä")}.`,
    lossesTitle: "Tappioiden nimet",
    honourableLoss: "Pisteillä häviäminen on kunniallinen tappio.",
    pissGame: "Likaiseksi jääminen on kusipeli.",
    lappis:
      "Alle 4 pistettä on lappi. Jos joukkue ei saa yhtään tikkiä, se on kortiton lappi, ja jos sen ainoa pistekortti on rouva, se on kusilappi.",
    keys: "Näppäimet: ← ja → valitsevat kortin, ja Enter pelaa sen.",
  },
};
