// Draws a team's chance of winning through a round, as a line.
import { say } from "../words/language.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 110, 38, 8];

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** `cursor` and each of `marked` are indexes into `chances`. */
export function chanceChart(title, chances, cursor, marked) {
  const x = (index) => LEFT + ((WIDTH - LEFT - MARGIN) * index) / (chances.length - 1);
  const y = (chance) => HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * chance;
  const grid = [0, 0.5, 1].flatMap((chance) => [
    shape("line", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(chance), y2: y(chance) }),
    shape("text", { x: LEFT - 4, y: y(chance) + 4 }, say.percent(chance)),
  ]);
  const points = chances.map((chance, index) => `${x(index)},${y(chance)}`).join(" ");
  return shape(
    "svg",
    { id: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    ...grid,
    shape("line", { class: "cursor", x1: x(cursor), x2: x(cursor), y1: 0, y2: HEIGHT }),
    shape("polyline", { points }),
    ...marked.map((index) => shape("circle", { cx: x(index), cy: y(chances[index]), r: 4 })),
  );
}
