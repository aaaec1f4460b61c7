// Draws cards.
import { element, joined } from "./dom.js";
import { say } from "../words/language.js";

const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const AS_TEXT = "\ufe0e"; // This keeps a phone from drawing the suit as an emoji.

const position = (card) => "A23456789TJQK".indexOf(card[0]) * 4 + "SHDC".indexOf(card[1]);

/** Sorts a hand as the API does, so that no card jumps when the next view comes. */
export const sorted = (cards) => cards.toSorted((one, other) => position(one) - position(other));

/** `marks` are more classes, and `note` is a few words on a label at the card's edge. */
export function cardFace(card, { tag = "div", marks = [], note } = {}) {
  const [rank, suit] = card;
  return element(
    tag,
    {
      className: joined("card", marks),
      ariaLabel: [say.card(card), note].filter(Boolean).join(", "),
      ...(tag === "div" && { role: "img" }),
      data: { key: card, card, suit, ...(note && { note }) },
    },
    element("span", { className: "rank", data: { sign: rank === "T" ? "10" : rank } }),
    element("span", { className: "pip", data: { sign: SUITS[suit] + AS_TEXT } }),
  );
}

/** Draws the stock with its count. It takes what `cardFace` takes. */
export function stockFace(count, { tag = "div", marks = [], note } = {}) {
  const className = joined("card", "stock", count ? "back" : "empty", marks);
  const label = element("small", {}, say.stock);
  return element(tag, { className, data: note ? { note } : {} }, label, ` ${count}`);
}

/** Draws a trick's cards in the order played, each with its player's name. */
export function trickRow({ plays, holder }, nameOf) {
  const played = plays.map(({ seat, card, from_stock }) => {
    const looks = { marks: [seat === holder && "holding"], note: from_stock && say.fromStock };
    return element("div", {}, cardFace(card, looks), element("bdi", {}, nameOf(seat)));
  });
  return element("div", { className: "trick-row" }, played);
}
