import { element } from "./dom.js";

const SUITS = { S: ["♠", "spades"], H: ["♥", "hearts"], D: ["♦", "diamonds"], C: ["♣", "clubs"] };
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const AS_TEXT = "\ufe0e"; // Keeps a phone from drawing the suit as an emoji.

const place = (card) => "A23456789TJQK".indexOf(card[0]) * 4 + "SHDC".indexOf(card[1]);

export const sorted = (cards) => [...cards].sort((one, other) => place(one) - place(other));

export const spoken = ([rank, suit]) => `${RANKS[rank] ?? rank} of ${SUITS[suit][1]}`;

export function cardFace(card, tag = "div") {
  const [rank, suit] = card;
  const symbol = SUITS[suit][0] + AS_TEXT;
  const face = element(
    tag,
    { className: "card", ariaLabel: spoken(card), data: { card, suit } },
    element("span", { className: "rank" }, rank === "T" ? "10" : rank),
    element("span", { className: "pip" }, symbol),
  );
  if (tag === "div") face.role = "img";
  return face;
}
