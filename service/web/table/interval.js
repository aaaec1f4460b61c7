// Draws the panel that stands between rounds.
import { button, element, heading, joined, paragraph, row, subheading } from "../lib/dom.js";
import { inviteField, spectatorField } from "./invites.js";
import { say } from "../words/language.js";
import { confetti, gameResult, roundResult, secondTryResult } from "./results.js";
import { openReview } from "../review/review.js";
import { backToGameButton } from "../review/second-try.js";
import { SEATS, isOver, isYours } from "../lib/seats.js";

/** The text scrolls if it must, and the buttons stay in view below it. */
export function interval(session) {
  const { game, place } = session;
  const [text, buttons] = contents(session);
  const hasWon = !place.isSecondTry && game.winner && isYours(game, game.winner);
  return element(
    "div",
    { id: "interval", className: joined("panel", hasWon && "won"), tabIndex: -1 },
    element("div", { className: "text", tabIndex: 0 }, text),
    row(buttons),
    hasWon && confetti(),
  );
}

function contents(session) {
  const { game, place } = session;
  const { result, number } = game.round ?? {};
  const may = (right) => (game.you ? game.seats_may.includes(right) : place.token === place.host);
  const review = game.round && button(say.review, () => openReview(session, number));

  if (place.isSecondTry && game.round) {
    return [secondTryResult(game), [review, backToGameButton(place, "primary")]];
  }

  if (isOver(game)) {
    const label = game.rematch_id ? say.joinRematch : say.rematch;
    const rematch = button(label, session.rematch, "primary", "rematch");
    return [gameResult(game), [review, (may("rematch") || game.rematch_id) && rematch]];
  }

  const unclaimed = SEATS.filter((seat) => !game.players[seat].claimed);
  if (unclaimed.length) {
    const title = say.waitingFor(unclaimed.map((seat) => say.seats[seat]));
    const invites = place.host && unclaimed.map((seat) => inviteField(session, seat));
    if (result) return [[roundResult(game), subheading(title), invites], [review]];
    return [[heading(title), invites, spectatorField(place)], []];
  }

  // A seat that may not deal can still make the deal that `auto_deal` held back, by returning.
  const next = may("deal")
    ? session.deal
    : game.you && game.auto_deal && result && session.comeBack;
  const deal = next && !game.paused && button(result ? say.nextRound : say.deal, next, "primary");
  if (!result) return [[heading(say.allSeated), paragraph(say.dealWhenReady)], [deal]];
  return [roundResult(game), [review, deal]];
}
