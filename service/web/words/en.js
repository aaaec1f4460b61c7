// These are the table's own words in English. Where a sentence takes a player's or a team's name,
// null stands for the viewer or the viewer's team.
import { wholePercent } from "./percent.js";

const seats = { north: "North", east: "East", south: "South", west: "West" };
const levels = { easy: "Easy", normal: "Normal", hard: "Hard" };
const RANKS = {
  A: "ace",
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
};
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const RULESETS = {
  ristiklappi: "Ristiklappi",
  ristiklappi_six_card: "Six-card Ristiklappi",
  ristiklappi_strict: "Ristiklappi",
  ristikontra: "Ristikontra",
};

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const card = ([rank, suit]) => `${RANKS[rank]} of ${SUITS[suit]}`;
const move = (move) => (move === "stock" ? "the top of the stock" : `the ${card(move)}`);
const percent = (chance) => `${wholePercent(chance)}%`;
const ruleset = (name) => RULESETS[name] ?? name;
const list = (names) => new Intl.ListFormat("en-GB").format(names);
const team = (team) => list(team.split("_").map((seat) => seats[seat]));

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
  team,
  cards: (count) => counted(count, "card"),
  points: (count) => counted(count, "point"),
  moment: (date) => date.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
  close: "Close",
  cancel: "Cancel",
  goOn: "Continue",
  copy: "Copy",
  copied: "Copied",
  howToPlay: "How to play",
  table: "Table",
  reconnecting: "No connection to the server. Reconnecting…",
  notTheReferee: (status) =>
    `No connection to the server: something else answered in its place (${status}). Try again in a moment.`,
  browserRefused: "The browser did not allow that.",

  // The front page uses these.
  tagline: "A Finnish card game for two teams of two",
  pitch: "Match the rank that was led to take the trick, and beware of early queens.",
  takeTheLesson: "Learn the game in four tricks",
  forDevelopers: "The API, for developers",
  yourTables: "Your tables",
  remove: "Remove",
  removeUnfinished:
    "This game is not over, and this browser will forget your place in it. Remove it?",
  withPeople: (names) => `With ${list(names)}`,
  withBots: (level) => `With ${levels[level]?.toLowerCase() ?? ""} bots`,
  secondTry: "Second try",
  secondTryOver: "This second try is over",
  doesNotCount: "does not count",
  turnOf: (name) => (name ? `Waiting for ${name}` : "Your turn"),
  awaitingDeal: "Waiting for a deal",
  awaitingPlayers: "Waiting for players",
  hasRematch: (result) => `${result}, and there is a rematch`,
  isPaused: "Paused",
  isRestored: "Restored, and waiting to go on",
  newTable: "A new table",
  yourName: "Your name",
  nameLimit: "A name has at most 64 characters.",
  badName: "That name cannot be shown. Type another, or leave it empty.",
  seatFields: {
    north: "North, your partner",
    west: "West, on your left",
    east: "East, on your right",
  },
  aBot: "A bot",
  aFriend: "A friend",
  botLevel: "Bots' level",
  clock: "Clock",
  clockOption: (seconds) => (seconds ? `${duration(seconds)} a move` : "None"),
  bank: "Time bank",
  bankOption: (seconds) => (seconds ? `${duration(seconds)} each` : "None"),
  noClockWarning:
    "With no clock, the table waits for anybody who goes away. Only you can give a seat to a bot, so if you go, the game stops.",
  rules: "Rules",
  playAlone: "Play against three bots",
  createTable: "Create the table",
  apiKey: "API key",
  apiKeyNeeded: "This server makes tables only with an API key.",
  apiKeyRefused: "The server did not accept that API key.",

  // Links and invitations use these.
  invitedBy: (name) => (name ? `${name} invites you to a table` : "You are invited to a table"),
  invitedTo: (seat, partner) => `You will sit ${seats[seat]}, and your partner is ${partner}.`,
  rulesAre: (name) => `The game is ${ruleset(name)}.`,
  clockIs({ turn_seconds: turn, bank_seconds: bank }) {
    if (!turn) return "There is no clock.";
    const reserve = bank ? `, and a bank of ${duration(bank)} for the whole game` : "";
    return `You have ${duration(turn)} for a move${reserve}; then a bot makes it.`;
  },
  takeTheSeat: "Take the seat",
  alreadySeated: (seat) => `You already sit ${seats[seat]} here. This link is for a friend.`,
  backToMySeat: "Back to my seat",
  seatKept: "You already have a seat at this table, so you are back in it.",
  seatNotSaved: "This browser cannot save your seat. Keep the link from the Table menu.",
  linkLostRights: "The link was damaged. You have your seat, but not a host's rights.",
  goOnWithoutSeat: "Go on without a seat",
  stillHost: "You no longer have a seat, but you are still the host.",
  frontPage: "To the front page",
  troubles: {
    cut_short: [
      "This link is cut short",
      "Copy the whole link from the message, or ask for it again.",
    ],
    link_void: [
      "This link does not work",
      "A character in it may be wrong, so copy the whole link again. If that does not help, the seat has gone to somebody else, and the host can invite you again.",
    ],
    no_place: [
      "This browser has no seat at that table",
      "If you followed a link, copy all of it again. Ask the host for an invite if you have none. If you play there on another device, get a link from its Table menu.",
    ],
    invite_used: [
      "This invite has been used",
      "If you used it on another device, get a link from the Table menu there. Otherwise ask the host for a new invite.",
    ],
    invite_void: [
      "This invite does not work",
      "A character in it may be wrong, so copy the whole link again. If that does not help, the seat has gone to a bot or to a newer invite. Ask the host for a new one.",
    ],
    left: ["You have left the table", "A bot plays in your place. The host can invite you back."],
    unauthorized: [
      "The seat has changed hands",
      "It has gone to a bot or to another player. The host can invite you again.",
    ],
    watch_void: ["This link has been replaced", "Ask the host for the new one."],
    game_not_found: [
      "This table is gone",
      "It has been deleted or has expired, or a character in the link is wrong. Copy the whole link again, or start a new table.",
    ],
    game_finished: [
      "This game is over",
      "Open the link again once somebody has started a rematch.",
    ],
    no_answer: ["This table does not answer", "Try again in a moment."],
    other: ["The table cannot be opened", "Try again in a moment."],
  },

  // The table uses these.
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
  fromStock: "stock",
  sent: "sent",
  sending: "Sending your move…",
  commentary: "What is happening",
  gamePoints: "Game points",
  theTrick: "The trick",
  yourHand: "Your hand",
  stock: "Stock",
  inBank: "bank",
  goal: (target) =>
    `The last card of the rank led wins the trick. Take 61 points to win a round, and earn ${counted(target, "game point")} to win the game.`,
  toLead: (name) => (name ? `${name} to lead.` : "Your turn to lead."),
  toPlay: (name) => (name ? `${name} to play.` : "Your turn to play."),
  takes: (name, points) =>
    `${name ? `${name} takes` : "You take"} ${points ? counted(points, "point") : "the trick"}.`,
  holds: (name, points) =>
    `${name ? `${name} holds` : "You hold"} the trick${points ? `, with ${counted(points, "point")}` : ""}.`,
  turnedUp: (name, turned) =>
    `${name ?? "You"} turned up the ${card(turned)}, which is barred, so it goes to the hand.`,
  clockPlayed: (name, played) =>
    `Time ran out, so a bot played the ${card(played)} for ${name ?? "you"}.`,
  wentAway: (name) => `${name} is away, and a bot plays for them.`,
  youAreAway: "You are away, and a bot plays for you.",
  cameBack: (name) => (name ? `${name} is back.` : "You are back."),
  satDown: (name) => `${name} sat down.`,
  botTook: (seat) => `A bot now plays ${seats[seat]}.`,
  seatOpen: (seat) => `${seats[seat]} is waiting for a player.`,
  tokenReplaced: (seat) => `${seats[seat]} has a new key, which lets the host see that hand.`,
  youWatch: "You are only watching.",
  isSecondTry: "This is a second try, which does not count.",
  backToTheGame: "Back to the game",
  paused: "The host has paused the game.",
  restored:
    "The game was restored from a backup, so its last moves may be missing. It waits until a player goes on.",
  lastRound: "This is the last round.",
  clockRuns: "Your clock is running",
  toTheTable: "To the table",
  dismiss: "Not now",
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
  tryMove: (best) => `Try ${move(best)}.`,
  figures: {
    win_chance: "your team's chance to win",
    loss_chance: "their chance to win; lower is better",
    cost: "cost against the best; lower is better",
  },
  history: "Tricks and results",
  lastTrick: "The last trick",
  noTrickYet: "No trick has been played in this round.",

  // The panel between rounds uses these.
  waitingFor: (names) => `Waiting for ${list(names)}`,
  inviteFor: (seat) => `Invite for ${seats[seat]}`,
  inviteElsewhere: (seat) => `The invite for ${seats[seat]} is on another device.`,
  spectatorLink: "Link for spectators",
  allSeated: "Everybody has a seat",
  dealWhenReady: "The first round can be dealt once everybody is ready.",
  deal: "Deal",
  nextRound: "Next round",
  winsRound: (team, number) => `${team ? `${team} win` : "Your team wins"} round ${number}`,
  nobodyWins: (number) => `Nobody wins round ${number}`,
  winsGame: (team) => `${team ? `${team} win` : "Your team wins"} the game`,
  nobodyWinsGame: "Nobody wins the game",
  winsThisTime: (team) => `${team ? `${team} win` : "Your team wins"} this time`,
  nobodyWinsThisTime: "Nobody wins this time",
  drawn: "The points were even.",
  oneDirty: (dirty, clean) =>
    `${dirty ?? "Your team"} ended dirty, and ${clean ?? "your team"} took too few points.`,
  bothDirty: "Both teams ended dirty.",
  gamePointsAfter: (count) => (count === 1 ? "game point" : "game points"),
  yours: (team) => `${team} (you)`,
  endings: {
    time: "Time was up.",
    no_show: "The host ended it, as somebody did not come.",
    forfeit: "The host ruled a forfeit.",
    void: "The host ruled it void.",
  },
  resigned: (team) => `${team} resigned.`,
  rematch: "Rematch",
  joinRematch: "Join the rematch",
  saveCertificate: "Save the certificate",
  certificateProves: "A signed certificate lets anybody check this result.",

  // The menu uses these.
  thisTable: "This table",
  deviceLink: "Link for your other device",
  deviceAdvice: "Whoever opens it plays as you, so send it only to yourself.",
  pause: "Pause the game",
  resume: "Resume the game",
  alertsOn: "Alert me on my turn",
  alertsOff: "Stop alerting me",
  newInvite: "New invite",
  useBot: "Use a bot",
  sitHere: "Sit here",
  takeFromPerson: (seat) => `Take ${seats[seat]}'s seat away from its player?`,
  takeFromBot: (seat) => `Take ${seats[seat]}'s seat away from the bot?`,
  voidInvite: "The present invite will stop working. Go on?",
  replaceLink: "Replace",
  newSpectatorLink: "New link for spectators",
  voidSpectatorLink: "Whoever has the present link can no longer watch. Go on?",
  leaveToBot: "Leave my seat to a bot",
  leaveForGood: "Only the host can invite you back. Leave?",
  leaveAsHost: "You will stay on as the host. Leave the seat?",
  resign: "Resign",
  reallyResign: "Give the game to the other team?",

  // The review uses these.
  review: "Review",
  reviewOf: (number) => `Review of round ${number}`,
  reviewOfSecondTry: "Review of the second try",
  noCardPlayed: "No card was played in this round.",
  openChance: (team, chance) =>
    `${team ? `The chance that ${team} win` : "Your team's chance of winning"}, with all cards open: ${percent(chance)}`,
  move: "Move",
  moveOf: (number, count, trick) => `Move ${number} of ${count}, in trick ${trick}`,
  previous: "Previous move",
  next: "Next move",
  tryAgainFromHere: "Try again from here",
  played: (name, played, isBlind) =>
    `${name ?? "You"} played the ${card(played)}${isBlind ? " from the stock" : ""}.`,
  botPlayed: (name, played) => `A bot played the ${card(played)} for ${name ?? "you"}.`,
  cameWithDeal: "This move came with the deal.",
  better: "better",
  took: (name, points) =>
    `${name ?? "You"} took ${points ? counted(points, "point") : "the trick"}.`,
  coachTells: (name, reason) => `A coach would tell ${name}: “${reason}”`,
  chancesCompared(mover, whose, { best, made }) {
    const left = `left ${whose ? team(whose) : "your team"} a chance of ${percent(made)} to win, instead of ${percent(best)}.`;
    return mover ? `From what ${mover} could see, that ${left}` : `That ${left}`;
  },
  turningPoints: "Where the round turned",
  turningPoint: ({ number, from, to, isTheirs }) =>
    `Trick ${number}: ${isTheirs ? "the other team " : ""}from ${percent(from)} to ${percent(to)}`,
  costliest: "Your costliest moves",
  mistake: ({ trick_number, move: played }, { made, best, isTheirs }) =>
    `Trick ${trick_number}, ${move(played)}: ${isTheirs ? "the opponents " : ""}${percent(made)} instead of ${percent(best)}`,
  noMistakes: "From what you could see, the bot found no clearly better move.",
  noOwnMoves: "You made no move yourself in this round.",

  // The lesson uses these.
  lessonTitle: (number, count, title) => `Lesson ${number} of ${count}: ${title}`,
  tryAgain: "Try again",
  nextLesson: "Next lesson",
  startPlaying: "Start playing",
  lessons: {
    match: {
      title: "Matching",
      task: "West led an ace. The last card of that rank wins the trick, whatever its suit. Play the card that wins it.",
      right:
        "Your ace was the last, so you take the trick. Aces are worth 11 and tens 10, and a team needs 61 points to win a round.",
      wrong:
        "Nobody matched the ace, so West, who led it, takes the trick. Only another ace could win it.",
    },
    feed: {
      title: "Feeding",
      task: "North is your partner, and has matched West's seven. You play last, so the trick is safe. Add some points to it.",
      right:
        "Your ten gave your team 10 points. Feed points to your partner's tricks, and keep them out of the others'.",
      wrong: "Your partner takes the trick, but there are no points in it. A ten is worth 10.",
    },
    dirt: {
      title: "Dirt",
      task: "You have 76 points, but a team that ends dirty cannot win. Taking a queen while the stock lasts makes it dirty. Stay clean.",
      right:
        "West takes that early queen, so the opponents are dirty. Your team is clean, and is now sure to win the round.",
      wrong:
        "Your eight took the queen, so your team is dirty, and only the one king that is left could clean it. Leave this trick to West.",
    },
    clean: {
      title: "Cleaning",
      task: "Your team is dirty. The stock is empty, so a king is now a late king, and taking one cleans it. Your partner holds this trick.",
      right: "Your partner takes your king, and your team is clean again. Keep a king for the end.",
      wrong: "Your partner takes the trick, but it has no king in it, so your team is still dirty.",
    },
  },

  help: {
    tricksTitle: "Tricks",
    teams: "You play with the partner who sits opposite. A round has 13 tricks.",
    trick:
      "One player leads a card, and the others each add one, clockwise. You may choose freely, and suits never matter.",
    match:
      "The last card of the rank that was led wins the trick. If nobody matches it, the leader wins. The winner leads next.",
    feeding: "To add an ace or a ten to a trick that your partner takes is to feed it.",
    refill: (count) =>
      `You are dealt six cards, and the rest are the stock. While it lasts, hands are drawn back to ${count} cards after each trick.`,
    stock: {
      lead: "You may lead the top card of the stock, unseen.",
      any: "On any turn you may play the top card of the stock, unseen.",
    },
    leadLimit:
      "No rank may lead four tricks in a row. A barred card is dimmed; choose it to see why.",
    exampleTitle: "An example",
    example: (hasDirt) =>
      `North leads a seven. East matches it, and so does South. West has no seven, and plays a queen. South's seven is the last, so South takes the trick and its 3 points.${hasDirt ? " If the stock has not run out, the queen makes North and South dirty, as West meant it to." : ""}`,
    dirtTitle: "Dirty and clean",
    dirt: "A queen that is taken while the stock lasts is an early queen, and makes its team dirty. If the team is still dirty at the end, it loses the round whatever its points.",
    cleaning:
      "A king that is taken after the stock has run out is a late king, and makes its team clean again.",
    voiding: "A king does not clean in a trick that a queen led.",
    fourthKing: "The fourth king may not be played until the stock has run out.",
    winningTitle: "Winning",
    points:
      "An ace is worth 11 points, a ten 10, a king 4, a queen 3 and a jack 2. That makes 120 in all.",
    scoring: {
      cleanMajority: [
        "To win the round, a team must take 61 points and end it clean.",
        "Many rounds have no winner. If the team with more points is dirty, the other lacks 61, so neither earns anything. Nor does anybody at 60–60.",
      ],
      minorityWins: [
        "If both teams are clean, the one that takes 61 points wins the round.",
        "A clean team beats a dirty one with as few as 4 points.",
        "A round may have no winner, as at 60–60 or when both teams are dirty.",
      ],
      pointsOnly: [
        "The team that takes 61 points wins the round.",
        "At 60–60 the round has no winner.",
      ],
    },
    payout: (least, most) =>
      least === most
        ? `Winning a round earns ${counted(most, "game point")}.`
        : `Winning a round earns ${least} to ${most} game points, by how the other team lost.`,
    sweep: (bonus) => `Taking all 120 points earns ${counted(bonus, "more game point")}.`,
    target: (points) => `The first team to ${counted(points, "game point")} wins the game.`,
    lossesTitle: "Ways to lose",
    honourableLoss: "Losing on points is an honourable loss.",
    pissGame: "Ending the round dirty is a piss game.",
    lappis:
      "Taking fewer than 4 points is a lappi. Taking no trick at all is a kortiton lappi, and taking one queen and no other points is a piss lappi.",
    keys: "Keys: ← and → choose a card, and Enter plays it.",
  },
};
