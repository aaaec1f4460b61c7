import { element } from "./dom.js";
import { say } from "./language.js";
import { playerName } from "./seats.js";

const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const AS_TEXT = "\ufe0e"; // Keeps a phone from drawing the suit as an emoji.

const place = (card) => "A23456789TJQK".indexOf(card[0]) * 4 + "SHDC".indexOf(card[1]);

export const sorted = (cards) => [...cards].sort((one, other) => place(one) - place(other));

export function cardFace(card, tag = "div") {
  const [rank, suit] = card;
  const face = element(
    tag,
    { className: "card", ariaLabel: say.card(card), data: { card, suit } },
    element("span", { className: "rank", data: { sign: rank === "T" ? "10" : rank } }),
    element("span", { className: "pip", data: { sign: SUITS[suit] + AS_TEXT } }),
  );
  if (tag === "div") face.role = "img";
  return face;
}

/** In the order played, each with its player's name. */
export function trickRow({ plays, winner }, game) {
  const played = plays.map(({ seat, card }) => {
    const face = cardFace(card);
    face.classList.toggle("winning", seat === winner);
    return element("div", {}, face, element("bdi", {}, playerName(game, seat)));
  });
  return element("div", { className: "trick-row" }, played);
}
