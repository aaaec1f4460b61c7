// The same words as en.js. A player's name cannot be inflected, so it is always the subject.
const seats = { north: "Pohjoinen", east: "Itä", south: "Etelä", west: "Länsi" };
const levels = { easy: "Helppo", normal: "Tavallinen", hard: "Vaikea" };
const OF_SEAT = { north: "Pohjoisen", east: "Idän", south: "Etelän", west: "Lännen" };
const SUITS = { S: "pata", H: "hertta", D: "ruutu", C: "risti" };
const RANKS = {
  ...{ A: "ässä", 2: "kakkonen", 3: "kolmonen", 4: "nelonen", 5: "viitonen", 6: "kuutonen" },
  ...{ 7: "seiska", 8: "kasi", 9: "ysi", T: "kymppi", J: "jätkä", Q: "rouva", K: "kuningas" },
};
const RULESETS = {
  ristiklappi: "Ristiklappi",
  ristiklappi_six_card: "Kuuden kortin ristiklappi",
  ristiklappi_strict: "Tiukka ristiklappi",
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
const card = ([rank, suit]) => SUITS[suit] + RANKS[rank];
const move = (move) => (move === "stock" ? "pakan päällimmäinen" : card(move));
const percent = (chance) => `${Math.round(chance * 100)}\u00a0%`;
const ruleset = (name) => RULESETS[name] ?? name;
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
  close: "Sulje",
  cancel: "Peruuta",
  copy: "Kopioi",
  copied: "Kopioitu",
  howToPlay: "Säännöt",
  table: "Pöytä",
  reconnecting: "Palvelimeen ei saada yhteyttä. Yhdistetään uudelleen…",

  tagline: "Suomalainen korttipeli kahdelle parille",
  pitch:
    "Vie tikki samanarvoisella kortilla kuin ajettiin, ja varo rouvia, kun pakkaa on jäljellä.",
  playAlone: "Pelaa kolmen botin kanssa",
  forDevelopers: "Rajapinta kehittäjille",
  yourTables: "Omat pöydät",
  remove: "Poista",
  playingWith: (names) => `Seurana ${names.length ? list(names) : "botit"}`,
  turnOf: (name) => (name ? `Vuorossa ${name}` : "Sinun vuorosi"),
  awaitingDeal: "Odottaa jakoa",
  awaitingPlayers: "Odottaa pelaajia",
  rematchWaits: "Uusinta odottaa",
  gameOver: "Peli on päättynyt",
  setUp: "Tai kokoa oma pöytä",
  yourName: "Nimesi",
  places: { north: "Parisi", west: "Vasemmalla", east: "Oikealla" },
  aBot: "Botti",
  aFriend: "Kaveri",
  botLevel: "Bottien taso",
  clock: "Kello",
  clockOption: (seconds) => (seconds ? `${duration(seconds)} vuorolle` : "Ei kelloa"),
  rules: "Peli",
  createTable: "Luo pöytä",
  apiKey: "Rajapinta-avain",
  apiKeyNeeded:
    "Tällä palvelimella pöydän voi luoda vain rajapinta-avaimella. Anna avain ja yritä uudelleen.",

  invitedBy: (name) => (name ? `${name} kutsuu sinut pöytään` : "Sinut on kutsuttu pöytään"),
  invitedTo: (seat, partner) => `Paikkasi on ${seats[seat]}, ja parisi on ${partner}.`,
  rulesAre: (name) => `Pelinä on ${ruleset(name).toLowerCase()}.`,
  clockIs: (seconds) =>
    seconds
      ? `Miettimisaikaa on ${duration(seconds)}, ja sitten botti pelaa puolestasi.`
      : "Kelloa ei ole.",
  takeTheSeat: "Istu pöytään",
  alreadySeated: (seat) => `Istut jo ${OF_SEAT[seat]} paikalla. Tämä linkki on kaverille.`,
  backToMySeat: "Takaisin omalle paikalle",
  seatKept: "Sinulla on jo paikka tässä pöydässä, joten palasit sille.",
  stillHost: "Sinulla ei ole enää paikkaa, mutta olet yhä isäntä.",
  frontPage: "Etusivulle",
  troubles: {
    cut_short: ["Linkki on katkennut", "Kopioi viestistä koko linkki tai pyydä se uudelleen."],
    no_place: [
      "Tällä selaimella ei ole paikkaa siinä pöydässä",
      "Pyydä isännältä kutsu. Jos pelaat siellä toisella laitteella, hae linkki sen Pöytä-valikosta.",
    ],
    invite_used: [
      "Kutsu on jo käytetty",
      "Jos käytit sen toisella laitteella, hae linkki sen Pöytä-valikosta. Muuten pyydä isännältä uusi kutsu.",
    ],
    invite_void: [
      "Kutsu ei ole enää voimassa",
      "Paikka on annettu botille tai uudemmalle kutsulle. Pyydä isännältä uusi.",
    ],
    unauthorized: [
      "Paikka on annettu toiselle",
      "Paikallasi on nyt botti tai toinen pelaaja. Isäntä voi kutsua sinut uudelleen.",
    ],
    game_not_found: ["Pöytää ei enää ole", "Se on poistettu tai vanhentunut. Voit aloittaa uuden."],
    game_finished: ["Peli on päättynyt", "Avaa linkki uudelleen, kun joku on aloittanut uusinnan."],
    other: ["Pöytää ei saada auki", "Kokeile linkkiä hetken kuluttua uudelleen."],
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
  gamePoints: "Pelipisteet",
  theTrick: "Tikki",
  yourHand: "Korttisi",
  stock: "Pakka",
  stockOf: (count) => `Pakassa ${cards(count)}`,
  toLead: (name) => (name ? `${name} ajaa.` : "Sinun vuorosi ajaa."),
  toPlay: (name) => (name ? `${name} on vuorossa.` : "Sinun vuorosi."),
  takes: (name, points) =>
    `${name ? `${name} saa` : "Saat"} ${counted(points, "pisteen", "pistettä")}.`,
  turnedUp: (turned) => `Pakasta kääntyi ${card(turned)}, jota ei saa nyt pelata.`,
  clockPlayed: (name, played) =>
    `${name ? `${name} ei ehtinyt` : "Et ehtinyt"} ajoissa, joten botti valitsi kortin: ${card(played)}.`,
  wentAway: (name) =>
    name
      ? `${name} on poissa, ja botti pelaa hänen puolestaan.`
      : "Olet poissa, ja botti pelaa puolestasi.",
  cameBack: (name) => (name ? `${name} palasi pöytään.` : "Palasit pöytään."),
  satDown: (name) => `${name} istui pöytään.`,
  botTook: (seat) => `${OF_SEAT[seat]} paikalla pelaa nyt botti.`,
  seatOpen: (seat) => `${OF_SEAT[seat]} paikka odottaa pelaajaa.`,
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
  hintIs: (best, chance) =>
    `Paras kortti on ${move(best)}. Joukkueesi voiton mahdollisuus on silloin ${percent(chance)}.`,
  history: "Tikit ja tulokset",
  lastTrick: "Edellinen tikki",
  noTrickYet: "Tässä jaossa ei ole pelattu yhtään tikkiä.",

  waitingFor: (names) => `Vielä ${names.length > 1 ? "puuttuvat" : "puuttuu"} ${list(names)}`,
  inviteFor: (seat) => `Kutsu ${OF_SEAT[seat]} paikalle`,
  spectatorLink: "Linkki katsojille",
  allSeated: "Kaikilla on paikka",
  dealWhenReady: "Kuka tahansa pelaaja voi jakaa, kun muut ovat valmiina.",
  deal: "Jaa kortit",
  nextRound: "Seuraava jako",
  winsRound: (team, number) =>
    `${team ? `${team} voittavat` : "Joukkueesi voittaa"} jaon ${number}`,
  nobodyWins: (number) => `Kukaan ei voita jakoa ${number}`,
  winsGame: (team) => `${team ? `${team} voittavat` : "Joukkueesi voittaa"} pelin`,
  resigned: (team) => `${team} luovuttivat.`,
  rematch: "Uusinta",
  joinRematch: "Siirry uusintaan",

  thisTable: "Tämä pöytä",
  carryLink: "Linkki toiselle laitteellesi",
  carryAdvice: "Linkin avaaja pelaa sinuna, joten lähetä se vain itsellesi.",
  newInvite: "Uusi kutsu",
  useBot: "Anna botille",
  sitHere: "Istu tähän",
  unseat: (name) => `${name} menettää paikkansa. Jatketaanko?`,
  replaceBot: (name) => `${name} ei ole enää botti. Jatketaanko?`,
  voidInvite: "Nykyinen kutsu lakkaa toimimasta. Jatketaanko?",
  leaveToBot: "Jätä paikkani botille",
  leaveForGood: "Vain isäntä voi kutsua sinut takaisin. Lähdetkö?",
  leaveAsHost: "Pysyt isäntänä. Jätätkö paikkasi?",
  resign: "Luovuta",
  reallyResign: "Annetaanko peli vastustajille?",

  review: "Kertaa",
  reviewOf: (number) => `Jaon ${number} kertaus`,
  chanceOf: (team) => (team ? `Voiton mahdollisuus: ${team}` : "Joukkueesi voiton mahdollisuus"),
  move: "Siirto",
  moveOf: (number, count) => `Siirto ${number}/${count}`,
  previous: "Edellinen",
  next: "Seuraava",
  played: (name, played, isBlind) =>
    `${name ? `${name} pelaa` : "Pelaat"} ${isBlind ? "pakasta " : ""}kortin: ${card(played)}.`,
  chanceAfter: (chance) => `Joukkueen mahdollisuus on sen jälkeen ${percent(chance)}.`,
  betterWas: (best, chance) => `Parempi olisi ollut ${move(best)} (${percent(chance)}).`,
  costliest: "Kalleimmat siirtosi",
  mistake: (number, made, cost) => `Siirto ${number}, ${move(made)}: −${percent(cost)}`,
  noMistakes: "Mikään niistä ei maksanut paljon. Hyvin pelattu!",

  help: {
    trick:
      "Parisi istuu vastapäätä. Jokainen pelaa tikkiin minkä tahansa kortin, ja tikin vie viimeinen kortti, joka on samanarvoinen kuin ajettu. Mailla ei ole väliä.",
    points:
      "Ässä 11, kymppi 10, kuningas 4, rouva 3, jätkä 2. Pisteitä on 120, ja jaon voittaa 61 pisteellä.",
    refill: (count) =>
      `Niin kauan kuin pakkaa riittää, kädet täydennetään joka tikin jälkeen ${count} korttiin.`,
    stock: {
      lead: "Saat ajaa pakan päällimmäisen kortin sitä näkemättä.",
      any: "Saat millä tahansa vuorolla pelata pakan päällimmäisen kortin sitä näkemättä.",
    },
    cleaning:
      "Jos joukkue voittaa rouvan, kun pakkaa on vielä jäljellä, se likaantuu, ja likainen joukkue häviää pisteistä riippumatta. Pakan loputtua voitettu kuningas puhdistaa.",
    voiding: "Kuningas ei puhdista, jos tikki ajettiin rouvalla.",
    minority: "Puhdas joukkue voittaa likaisen jo 4 pisteellä.",
    majority: "Puhdas joukkue tarvitsee 61 pistettä likaistakin vastaan.",
    fourthKing: "Neljännen kuninkaan saa pelata vasta, kun pakka on loppunut.",
    leadLimit:
      "Samalla arvolla ei saa ajaa neljää tikkiä peräkkäin. Kielletty kortti näkyy himmeänä; valitse se, niin näet syyn.",
    losses: (hasDirt) =>
      `Pisteillä häviäminen on kunniallinen tappio, ja alle 4 pistettä on lappi.${hasDirt ? " Likaiseksi jääminen on kusipeli." : ""}`,
    sweep: (bonus) =>
      `Kaikista 120 pisteestä saa ${counted(bonus, "pelipisteen", "pelipistettä")} lisää.`,
    target: (points) =>
      `Pelin voittaa joukkue, joka saa ensin ${counted(points, "pelipisteen", "pelipistettä")}.`,
    keys: "Näppäimet: ← ja → valitsevat kortin, ja rivinvaihto pelaa sen.",
  },
};
