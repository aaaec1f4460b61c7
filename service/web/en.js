// The table's own words. In a sentence about a player or a team, null stands for the viewer's.
const seats = { north: "North", east: "East", south: "South", west: "West" };
const levels = { easy: "Easy", normal: "Normal", hard: "Hard" };
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const RULESETS = {
  ristiklappi: "Ristiklappi",
  ristiklappi_six_card: "Six-card Ristiklappi",
  ristiklappi_strict: "Strict Ristiklappi",
  ristikontra: "Ristikontra",
};

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const card = ([rank, suit]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
const move = (move) => (move === "stock" ? "the top of the stock" : `the ${card(move)}`);
const percent = (chance) => `${Math.round(chance * 100)}%`;
const ruleset = (name) => RULESETS[name] ?? name;
const list = (names) => new Intl.ListFormat("en-GB").format(names);

function duration(seconds) {
  const units = { day: 86400, hour: 3600, minute: 60, second: 1 };
  const [unit, size] = Object.entries(units).find(([, size]) => seconds % size === 0);
  return counted(seconds / size, unit);
}

export default {
  other: { tag: "fi", label: "FI, suomeksi" },
  seats,
  levels,
  card,
  percent,
  ruleset,
  team: (team) => list(team.split("_").map((seat) => seats[seat])),
  cards: (count) => counted(count, "card"),
  points: (count) => counted(count, "point"),
  close: "Close",
  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied",
  howToPlay: "How to play",
  table: "Table",
  reconnecting: "No connection to the server. Reconnecting…",

  // The front page.
  tagline: "A Finnish card game for two teams of two",
  pitch: "Match the rank that was led to take the trick, and beware of early queens.",
  playAlone: "Play against three bots",
  forDevelopers: "The API, for developers",
  yourTables: "Your tables",
  remove: "Remove",
  playingWith: (names) => (names.length ? `With ${list(names)}` : "With bots"),
  turnOf: (name) => (name ? `Waiting for ${name}` : "Your turn"),
  awaitingDeal: "Waiting for a deal",
  awaitingPlayers: "Waiting for players",
  rematchWaits: "A rematch is waiting",
  gameOver: "The game is over",
  setUp: "Or set up a table",
  yourName: "Your name",
  places: { north: "Your partner", west: "On your left", east: "On your right" },
  aBot: "A bot",
  aFriend: "A friend",
  botLevel: "Bots' level",
  clock: "Clock",
  clockOption: (seconds) => (seconds ? `${duration(seconds)} a move` : "None"),
  rules: "Rules",
  createTable: "Create the table",
  apiKey: "API key",
  apiKeyNeeded: "This server makes tables only with an API key. Enter one and try again.",

  // Links.
  invitedBy: (name) => (name ? `${name} invites you to a table` : "You are invited to a table"),
  invitedTo: (seat, partner) => `You will sit ${seats[seat]}, and your partner is ${partner}.`,
  rulesAre: (name) => `The game is ${ruleset(name)}.`,
  clockIs: (seconds) =>
    seconds
      ? `You have ${duration(seconds)} for a move; then a bot makes it.`
      : "There is no clock.",
  takeTheSeat: "Take the seat",
  alreadySeated: (seat) => `You already sit ${seats[seat]} here. This link is for a friend.`,
  backToMySeat: "Back to my seat",
  seatKept: "You already have a seat at this table, so you are back in it.",
  stillHost: "You no longer have a seat, but you are still the host.",
  frontPage: "To the front page",
  troubles: {
    cut_short: [
      "This link is cut short",
      "Copy the whole link from the message, or ask for it again.",
    ],
    no_place: [
      "This browser has no seat at that table",
      "Ask the host for an invite. If you play there on another device, get a link from its Table menu.",
    ],
    invite_used: [
      "This invite has been used",
      "If you used it on another device, get a link from the Table menu there. Otherwise ask the host for a new invite.",
    ],
    invite_void: [
      "This invite no longer works",
      "The seat has gone to a bot or to a newer invite. Ask the host for a new one.",
    ],
    unauthorized: [
      "The seat has changed hands",
      "It has gone to a bot or to another player. The host can invite you again.",
    ],
    game_not_found: [
      "This table is gone",
      "It has been deleted, or it has expired. You can start a new one.",
    ],
    game_finished: [
      "This game is over",
      "Open the link again once somebody has started a rematch.",
    ],
    other: ["The table cannot be opened", "Try the link again in a moment."],
  },

  // At the table.
  us: "Your team",
  them: "Opponents",
  you: "you",
  botOf: (level) => `${levels[level]?.toLowerCase() ?? ""} bot`,
  invited: "invited",
  away: "away",
  dealer: "dealer",
  clean: "clean",
  dirty: "dirty",
  led: "led",
  gamePoints: "Game points",
  theTrick: "The trick",
  yourHand: "Your hand",
  stock: "Stock",
  stockOf: (count) => `Stock: ${counted(count, "card")}`,
  toLead: (name) => (name ? `${name} to lead.` : "Your turn to lead."),
  toPlay: (name) => (name ? `${name} to play.` : "Your turn to play."),
  takes: (name, points) => `${name ? `${name} takes` : "You take"} ${counted(points, "point")}.`,
  turnedUp: (turned) => `The stock turned up the ${card(turned)}, which is barred.`,
  clockPlayed: (name, played) =>
    `Time ran out, so a bot played the ${card(played)} for ${name ?? "you"}.`,
  wentAway: (name) =>
    name ? `${name} is away, and a bot plays for them.` : "You are away, and a bot plays for you.",
  cameBack: (name) => (name ? `${name} is back.` : "You are back."),
  satDown: (name) => `${name} sat down.`,
  botTook: (seat) => `A bot now plays ${seats[seat]}.`,
  seatOpen: (seat) => `${seats[seat]} is waiting for a player.`,
  effects: {
    dirtied: (team) =>
      team
        ? `${team} took an early queen, and are dirty.`
        : "Your team took an early queen, and is dirty.",
    cleaned: (team) => `A late king cleaned ${team ?? "your team"}.`,
    king_voided: (team) => `A queen led, so the king did not clean ${team ?? "your team"}.`,
  },
  imBack: "I'm back",
  hint: "Hint",
  hintIs: (best, chance) =>
    `Try ${move(best)}. Your team's chance of winning is then ${percent(chance)}.`,
  history: "Tricks and results",
  lastTrick: "The last trick",
  noTrickYet: "No trick has been played in this round.",

  // Between rounds.
  waitingFor: (names) => `Waiting for ${list(names)}`,
  inviteFor: (seat) => `Invite for ${seats[seat]}`,
  spectatorLink: "Link for spectators",
  allSeated: "Everybody has a seat",
  dealWhenReady: "Any player may deal, once the others are ready.",
  deal: "Deal",
  nextRound: "Next round",
  winsRound: (team, number) => `${team ? `${team} win` : "Your team wins"} round ${number}`,
  nobodyWins: (number) => `Nobody wins round ${number}`,
  winsGame: (team) => `${team ? `${team} win` : "Your team wins"} the game`,
  resigned: (team) => `${team} resigned.`,
  rematch: "Rematch",
  joinRematch: "Join the rematch",

  // The menu.
  thisTable: "This table",
  carryLink: "Link for your other device",
  carryAdvice: "Whoever opens it plays as you, so send it only to yourself.",
  newInvite: "New invite",
  useBot: "Use a bot",
  sitHere: "Sit here",
  unseat: (name) => `Take the seat from ${name}?`,
  replaceBot: (name) => `Take ${name} from the bot?`,
  voidInvite: "The present invite will stop working. Go on?",
  leaveToBot: "Leave my seat to a bot",
  leaveForGood: "Only the host can invite you back. Leave?",
  leaveAsHost: "You will stay on as the host. Leave the seat?",
  resign: "Resign",
  reallyResign: "Give the game to the other team?",

  // The review.
  review: "Review",
  reviewOf: (number) => `Review of round ${number}`,
  chanceOf: (team) => (team ? `The chance that ${team} win` : "Your team's chance of winning"),
  move: "Move",
  moveOf: (number, count) => `Move ${number} of ${count}`,
  previous: "Previous",
  next: "Next",
  played: (name, played, isBlind) =>
    `${name ? `${name} plays` : "You play"} the ${card(played)}${isBlind ? " from the stock" : ""}.`,
  chanceAfter: (chance) => `That team's chance is then ${percent(chance)}.`,
  betterWas: (best, chance) => `With ${move(best)} it would be ${percent(chance)}.`,
  costliest: "Your costliest moves",
  mistake: (number, made, cost) => `Move ${number}, ${move(made)}: −${percent(cost)}`,
  noMistakes: "None cost your team much. Well played!",

  help: {
    trick:
      "Your partner sits opposite. Each player adds any one card to a trick, and the last card of the rank that was led wins it. Suits never matter.",
    points: "Ace 11, ten 10, king 4, queen 3, jack 2. Take 61 of the 120 points to win a round.",
    refill: (count) =>
      `While the stock lasts, hands are drawn back to ${count} cards after each trick.`,
    stock: {
      lead: "You may lead the top card of the stock, unseen.",
      any: "On any turn you may play the top card of the stock, unseen.",
    },
    cleaning:
      "Winning a queen while the stock lasts makes your team dirty, and a dirty team loses whatever its points. Winning a king once the stock is gone cleans it.",
    voiding: "A king does not clean in a trick that a queen led.",
    minority: "A clean team beats a dirty one with as few as 4 points.",
    majority: "Even against a dirty team, a clean one needs 61 points.",
    fourthKing: "The fourth king must wait until the stock is gone.",
    leadLimit:
      "No rank may lead four tricks in a row. A barred card is dimmed; choose it to see why.",
    losses: (hasDirt) =>
      `Losing on points is an honourable loss, and taking fewer than 4 is a lappi.${hasDirt ? " Ending dirty is a piss game." : ""}`,
    sweep: (bonus) => `Taking all 120 earns ${counted(bonus, "more game point")}.`,
    target: (points) => `The first team to ${counted(points, "game point")} wins the game.`,
    keys: "Keys: ← and → choose a card, and Enter plays it.",
  },
};
