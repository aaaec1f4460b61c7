// A team's chance of winning, after each of its moves.
import { say } from "./language.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 120, 38, 8];

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function chanceChart(title, steps, marked, stepCount) {
  const x = (index) => LEFT + ((WIDTH - LEFT - MARGIN) * index) / Math.max(stepCount - 1, 1);
  const y = (chance) => HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * chance;
  const grid = [0, 0.5, 1].flatMap((chance) => [
    shape("line", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(chance), y2: y(chance) }),
    shape("text", { x: LEFT - 4, y: y(chance) + 4 }, say.percent(chance)),
  ]);
  const points = steps.map(({ index, win_chance }) => `${x(index)},${y(win_chance)}`).join(" ");
  const cursor = shape("line", { class: "cursor", y1: 0, y2: HEIGHT });
  const figure = shape(
    "svg",
    { id: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    ...grid,
    cursor,
    shape("polyline", { points }),
    ...marked.map(({ index, win_chance }) =>
      shape("circle", { cx: x(index), cy: y(win_chance), r: 4 }),
    ),
  );
  const pointAt = (index) => ["x1", "x2"].forEach((name) => cursor.setAttribute(name, x(index)));
  return { figure, pointAt };
}
