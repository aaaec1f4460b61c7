// Draws the panel that stands between rounds.
import { button, element, heading, paragraph, row } from "../lib/dom.js";
import { gameTitle, roundTitle } from "./history.js";
import { inviteField, spectatorField } from "./invites.js";
import { say } from "../words/language.js";
import { openReview } from "../review/review.js";
import { backToGameButton } from "../review/second-try.js";
import { SEATS, TEAMS, isOver, isYours } from "../lib/seats.js";

/** The text scrolls if it must, and the buttons stay in view below it. */
export function interval(session) {
  const [text, buttons = []] = contents(session);
  return element(
    "div",
    { id: "interval", className: "panel", tabIndex: -1 },
    element("div", { className: "text", tabIndex: 0 }, text),
    row(buttons),
  );
}

function contents(session) {
  const { game, place } = session;
  const { result, number } = game.round ?? {};
  const may = (right) => (game.you ? game.seats_may.includes(right) : place.token === place.host);
  const review = game.round && button(say.review, () => openReview(session, number));

  if (place.isSecondTry && game.round) {
    const text = result ? resultOf(game) : heading(say.gameOver);
    return [text, [review, backToGameButton(place, "primary")]];
  }

  if (isOver(game)) {
    const label = game.rematch_id ? say.joinRematch : say.rematch;
    const rematch = button(label, session.rematch, "primary", "rematch");
    return [
      [heading(gameTitle(game)), howItEnded(game)],
      [review, (may("rematch") || game.rematch_id) && rematch],
    ];
  }

  const unclaimed = SEATS.filter((seat) => !game.players[seat].claimed);
  if (unclaimed.length) {
    const title = heading(say.waitingFor(unclaimed.map((seat) => say.seats[seat])));
    const invites = place.host && unclaimed.map((seat) => inviteField(session, seat));
    return [[title, invites, spectatorField(place)]];
  }

  // A seat that may not deal can still make the deal that `auto_deal` held back, by returning.
  const next = may("deal")
    ? session.deal
    : game.you && game.auto_deal && result && session.comeBack;
  const deal = next && !game.paused && button(result ? say.nextRound : say.deal, next, "primary");
  if (!result) return [[heading(say.allSeated), paragraph(say.dealWhenReady)], [deal]];
  return [resultOf(game), [review, deal]];
}

/** A game that was played out, or that ran out of time, also tells how its last round went. */
function howItEnded({ ending, resigned_by, round }) {
  const cause = resigned_by ? say.resigned(say.team(resigned_by)) : say.endings[ending];
  const lastRound = ["played", "time"].includes(ending) && round?.result?.explanation;
  return [cause, lastRound].filter(Boolean).map((text) => paragraph(text));
}

/** The referee's explanation names a team by its seats, so the points say whose those are. */
function resultOf(game) {
  const { result, number } = game.round;
  const points = TEAMS.map((team) =>
    element(
      "div",
      { data: { team } },
      element("b", {}, String(result.teams[team].card_points)),
      isYours(game, team) ? say.yours(say.team(team)) : say.team(team),
    ),
  );
  return [
    heading(roundTitle(game, result, number)),
    element("div", { className: "final" }, points),
    paragraph(result.explanation),
  ];
}
