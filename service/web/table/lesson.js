// Teaches the game in four tricks. The API deals each position and judges the learner's card.
import { call, quietReferee } from "../lib/api.js";
import { button, element, inWords, keepDrawn } from "../lib/dom.js";
import { noteGoalIsKnown } from "./goal.js";
import { say } from "../words/language.js";
import { navigate } from "../lib/navigation.js";
import { createGame } from "../lobby/new-game.js";
import { playAlone } from "../lobby/set-up.js";
import { tabStore } from "../lib/storage.js";
import { showTable } from "./table.js";

const GAME_LEFT = "ristiklappi-left-for-the-lesson";

const cards = (text) => text.trim().split(/\s+/);

/** West, North and East open the round with these cards, and South holds that hand. */
function firstTrick(played, hand) {
  const moves = cards(played);
  const hands = { west: [moves[0]], north: [moves[1]], east: [moves[2]], south: cards(hand) };
  return { dealer: "south", position: { hands, moves } };
}

// North and South take 76 points and three kings, and the stock has four cards left.
const SEVEN_TRICKS = `2S AS 3S KS  3H AH 4S KH  4H AD 5S KD  5H TS 6S TH
                      6H AC 7S 2H  7H 2D 9S 3D  9H 4D 5D 9D`;
const AFTER_SEVEN = "3C QD 8H 8S 5C 6C 2C 7C 8D 8C 4C 9C TD TC 6D JS JH JD JC 7D QS QH QC KC";

// North and South take a queen in the first trick. Seven more tricks then empty the stock.
const EIGHT_TRICKS = `2S QS 4S 5S  3S 4H 5H 6S  4D 5D 6H 7S  5C 6D 7H 8S
                      6C 7D 8H 9S  7C 8D 9H 2H  8C 9D 2D 3H  TS 2C 3D TH`;
const THE_REST = "JH 9C KS JS  AS AH 3C AC  AD KH 4C TC  JD JC TD QD  QC KD QH KC";

const isClean = ({ teams }) => !teams.north_south.dirty;

// South plays last in every position, so the result of the card is seen at once.
const LESSONS = [
  {
    name: "match",
    ...firstTrick("AS 5H TD", "AH 2C 3D 4S 6H 9C"),
    isLearned: ({ last_trick }) => last_trick.winner === "south",
  },
  {
    name: "feed",
    ...firstTrick("7H 7C 2D", "3C 4D 5S 6H 9C TH"),
    isLearned: ({ teams }) => teams.north_south.card_points > 0,
  },
  {
    name: "dirt",
    dealer: "west",
    position: {
      deck: cards(`${SEVEN_TRICKS} ${AFTER_SEVEN}`),
      moves: cards(`${SEVEN_TRICKS} 8S 3C QD`),
    },
    isLearned: isClean,
  },
  {
    name: "clean",
    dealer: "west",
    position: {
      deck: cards(`${EIGHT_TRICKS} ${THE_REST}`),
      moves: cards(`${EIGHT_TRICKS} JS JH 9C`),
    },
    isLearned: isClean,
  },
];

export const lessonButton = () => button(say.takeTheLesson, beginLesson);

function beginLesson() {
  const [, gameId] = location.hash.match(/^#game=(\w+)$/) ?? [];
  if (!lessonInAddress()) tabStore.set(GAME_LEFT, gameId ?? null);
  navigate("lesson=1");
}

/** Returns the number of the lesson that the page's address names, or null. */
export function lessonInAddress() {
  const number = Number(location.hash.match(/^#lesson=(\d+)/)?.[1]);
  return LESSONS[number - 1] ? number : null;
}

export async function openLesson(number, signal) {
  const { name, dealer, position, isLearned } = LESSONS[number - 1];
  const setUp = { ruleset: "ristiklappi", first_dealer: dealer };
  const { id, token, host } = await createGame("south", setUp, position);
  const path = `/v1/games/${id}`;
  signal.addEventListener("abort", () =>
    quietReferee.call("DELETE", path, { token: host }).catch(() => {}),
  );

  const game = await call("GET", path, { token });
  const learner = { game, sent: null, advice: { refused: [] }, askAbout() {}, play };
  let outcome = "task"; // It becomes "right", "wrong" or "failed".
  let failure;

  function draw() {
    const lesson = say.lessons[name];
    const again = () => navigate(`lesson=${number}`, { replace: true });
    const hasLearned = outcome === "right";
    const words = [
      element("p", { id: "status" }, say.lessonTitle(number, LESSONS.length, lesson.title)),
      element("p", { id: "teaching" }, lesson[outcome] ?? inWords(failure)),
    ];
    const tools = outcome !== "task" && [
      button(say.tryAgain, again, hasLearned ? "" : "primary"),
      !failure && nextButton(number, hasLearned ? "second primary" : "second"),
    ];
    showTable(learner, { mode: "lesson", words, tools });
  }

  async function play(move) {
    learner.sent = move;
    draw();
    try {
      const { game } = await call("POST", `${path}/plays`, { token, body: { move } });
      outcome = isLearned(game.round) ? "right" : "wrong";
      if (number === LESSONS.length) noteGoalIsKnown();
      Object.assign(learner, { game: stopped(game), sent: null });
    } catch (error) {
      [outcome, failure] = ["failed", error];
    }
    if (!signal.aborted) draw();
  }

  keepDrawn(draw);
}

/** A lesson ends with its trick, so nobody is shown as being on turn. */
const stopped = (game) => ({
  ...game,
  round: { ...game.round, turn: null },
  you: { ...game.you, legal_moves: [] },
});

function nextButton(number, className) {
  const next = () => navigate(`lesson=${number + 1}`);
  if (number < LESSONS.length) return button(say.nextLesson, next, className);
  const gameId = tabStore.get(GAME_LEFT);
  if (gameId) return button(say.backToTheGame, () => navigate(`game=${gameId}`), className);
  return button(say.startPlaying, playAlone, className);
}
