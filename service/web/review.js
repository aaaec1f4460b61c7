// Steps through a round with open cards.
import { cardFace, trickRow } from "./cards.js";
import { chanceChart } from "./chart.js";
import { openDialog } from "./dialogs.js";
import { button, element, paragraph, redraw, row } from "./dom.js";
import { say } from "./language.js";
import { SEATS, playerName, teamOf, whichTeam, who } from "./seats.js";

const NOTICEABLE = 0.03;
const COSTLIEST = 3;

const costOf = (step) => step.best_win_chance - step.win_chance;

export async function openReview(sitting, number) {
  const { game } = sitting;
  const { steps } = await sitting.call("GET", `/rounds/${number}/review`);
  if (!steps.length) return openDialog("review", say.reviewOf(number), paragraph(say.noTrickYet));
  const team = teamOf(game.you?.seat ?? "south");
  const numbered = steps.map((step, index) => ({ ...step, index }));
  const costliest = numbered
    .filter((step) => step.seat === game.you?.seat && costOf(step) >= NOTICEABLE)
    .sort((one, other) => costOf(other) - costOf(one))
    .slice(0, COSTLIEST);

  const title = say.chanceOf(whichTeam(game, team));
  const ours = numbered.filter(({ seat }) => teamOf(seat) === team);
  const chart = chanceChart(title, ours, costliest, steps.length);
  const board = element("div", { id: "board" });
  const verdict = element("p", { id: "verdict", ariaLive: "polite" });
  const slider = element("input", {
    type: "range",
    min: 0,
    max: steps.length - 1,
    ariaLabel: say.move,
  });

  function goToStep(index) {
    slider.value = index;
    const step = steps[slider.value];
    slider.ariaValueText = say.moveOf(slider.valueAsNumber + 1, steps.length);
    chart.pointAt(slider.valueAsNumber);
    redraw(
      board,
      SEATS.map((seat) => handRow(game, seat, step)),
      trickRow(step.trick, game),
    );
    verdict.textContent = [
      say.played(who(game, step.seat), step.card, step.move === "stock"),
      say.chanceAfter(step.win_chance),
      costOf(step) >= NOTICEABLE && say.betterWas(step.best_move, step.best_win_chance),
      `${say.stockOf(step.stock_count)}.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  const stepBy = (label, count) => button(label, () => goToStep(slider.valueAsNumber + count));
  const mistakes = costliest.map((step) =>
    button(say.mistake(step.index + 1, step.move, costOf(step)), () => goToStep(step.index)),
  );
  slider.oninput = () => goToStep(slider.value);
  goToStep(0);
  openDialog(
    "review",
    say.reviewOf(number),
    element("div", {}, board, verdict, row(stepBy(say.previous, -1), stepBy(say.next, 1))),
    element(
      "div",
      {},
      element("h3", {}, title),
      chart.figure,
      slider,
      game.you && element("h3", {}, say.costliest),
      game.you &&
        element("div", { id: "mistakes" }, mistakes.length ? mistakes : paragraph(say.noMistakes)),
    ),
  );
  slider.focus({ preventScroll: true });
}

function handRow(game, seat, step) {
  const cards = step.hands[seat].map((card) => {
    const face = cardFace(card);
    face.classList.toggle("winning", card === step.move);
    return face;
  });
  const properties = {
    className: `open-hand${seat === step.seat ? " moving" : ""}`,
    data: { seat },
  };
  return element("div", properties, element("bdi", {}, playerName(game, seat)), cards);
}
