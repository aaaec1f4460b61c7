// Tells the story of a finished round, and lets the player step through it with open cards.
import { chanceChart } from "./chart.js";
import { openDialog } from "../lib/dialogs.js";
import { $, button, element, paragraph, row, subheading } from "../lib/dom.js";
import { say } from "../words/language.js";
import { redraw } from "../lib/redraw.js";
import { board, figureOf, hadBetterMove, verdict } from "./review-step.js";
import { otherTeam, teamOf, whichTeam } from "../lib/seats.js";
import { tryAgain } from "./second-try.js";

const MOST_MISTAKES = 3;

export async function openReview(session, number) {
  const review = await session.call("GET", `/rounds/${number}/review`);
  const title = session.place.isSecondTry ? say.reviewOfSecondTry : say.reviewOf(number);
  const body = openDialog("review", title);
  if (!review.steps.length) return redraw(body, paragraph(say.noCardPlayed));

  const { game } = session;
  const story = storyOf(game, review);
  const draw = (index) => redraw(body, stepPanel(index), storyPanel(game, story, index, controls));
  const controls = {
    slideTo: draw,
    jumpTo(index) {
      draw(index);
      body.scrollTo({ top: 0 }); // On a phone the board is above the list that was pressed.
    },
  };

  function stepPanel(index) {
    const step = review.steps[index];
    const stepTo = (sign, ariaLabel, other) => {
      const arrow = button(sign, () => review.steps[other] && draw(other));
      arrow.dataset.repeats = "";
      return Object.assign(arrow, { ariaLabel, ariaDisabled: String(!review.steps[other]) });
    };
    const retry = button(say.tryAgainFromHere, () => tryAgain(session, review, index), "primary");
    const buttons = row(
      stepTo("←", say.previous, index - 1),
      stepTo("→", say.next, index + 1),
      retry,
    );
    return element("div", { id: "step" }, board(game, step), buttons, verdict(game, step));
  }

  draw(story.start);
  // A slider below the edge gets no focus, as WebKit would scroll to it despite `preventScroll`.
  const slider = $("#review input");
  if (slider.getBoundingClientRect().bottom <= body.getBoundingClientRect().bottom) slider.focus();
}

/** Picks out the turning points and the viewer's mistakes, for the viewer's team. */
function storyOf(game, { opening_chances, steps, turning_points }) {
  const team = teamOf(game.you?.seat ?? "south");
  // `chances[index]` are the chances before that step, and `chances[index + 1]` are after it.
  const chances = [opening_chances, ...steps.map((step) => step.chances)];
  const line = chances.map((each) => each[team]);
  const moves = steps.map((step, index) => ({ ...step, index }));
  /** Returns the change from one step to another, for the team whose chance moved more. */
  const change = (index, last) =>
    widest(
      [team, otherTeam(team)].map((each) => ({
        index,
        isTheirs: each !== team,
        from: chances[index][each],
        to: chances[last + 1][each],
      })),
    );
  const turns = turning_points.map((number) => {
    const inTrick = moves.filter((move) => move.trick_number === number).map((move) => move.index);
    const { index } = widest(inTrick.map((each) => change(each, each)));
    return { ...change(inTrick[0], inTrick.at(-1)), number, index };
  });
  const own = moves.filter(({ seat, by }) => seat === game.you?.seat && by === "player");
  const mistakes = own
    .filter((move) => hadBetterMove(move) && move.figure)
    .sort((one, other) => other.cost - one.cost)
    .slice(0, MOST_MISTAKES);
  const start = (mistakes[0] ?? widest(turns))?.index ?? 0;
  return { team, line, moves, turns, own, mistakes, start };
}

const swing = ({ from, to }) => Math.abs(to - from);
const widest = (changes) => changes.toSorted((one, other) => swing(other) - swing(one))[0];

function storyPanel(game, story, index, { slideTo, jumpTo }) {
  const { team, line, moves, turns, own, mistakes } = story;
  const title = say.openChance(whichTeam(game, team), line[index + 1]);
  const position = say.moveOf(index + 1, moves.length, moves[index].trick_number);
  const slider = element("input", {
    type: "range",
    min: 0,
    max: moves.length - 1,
    value: index,
    ariaLabel: say.move,
    ariaValueText: position,
    oninput: ({ target }) => slideTo(target.valueAsNumber),
  });
  const jumps = (id, items, labelOf) =>
    element(
      "div",
      { id, className: "jumps" },
      items.map((item) => button(labelOf(item), () => jumpTo(item.index))),
    );
  const marked = mistakes.map((mistake) => mistake.index + 1);
  return element(
    "div",
    { id: "story" },
    subheading(title),
    chanceChart(title, line, index + 1, marked),
    slider,
    paragraph(position, "aside"),
    turns.length > 0 && [subheading(say.turningPoints), jumps("turns", turns, say.turningPoint)],
    game.you && [
      subheading(say.costliest),
      jumps("mistakes", mistakes, (step) => say.mistake(step, figureOf(step))),
      !mistakes.length && paragraph(own.length ? say.noMistakes : say.noOwnMoves),
    ],
  );
}
