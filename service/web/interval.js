// Draws the panel that stands between rounds.
import { button, element, heading, paragraph, row } from "./dom.js";
import { roundTitle } from "./history.js";
import { inviteField, spectatorField } from "./invites.js";
import { say } from "./language.js";
import { openReview } from "./review.js";
import { SEATS, TEAMS, whichTeam } from "./seats.js";

/** The text scrolls if it must, and the buttons stay in view below it. */
export function interval(sitting) {
  const [text, buttons = []] = contents(sitting);
  return element(
    "div",
    { id: "interval", className: "panel", tabIndex: -1 },
    element("div", { className: "text", tabIndex: 0 }, text),
    row(buttons),
  );
}

function contents(sitting) {
  const { game, place } = sitting;
  const { result, number } = game.round ?? {};
  const may = (right) => (game.you ? game.seats_may.includes(right) : place.token === place.host);
  const review = game.round && button(say.review, () => openReview(sitting, number));

  if (game.winner) {
    const label = game.rematch_id ? say.joinRematch : say.rematch;
    const rematch = button(label, sitting.rematch, "primary", "rematch");
    const how = game.resigned_by ? say.resigned(say.team(game.resigned_by)) : result.explanation;
    return [
      [heading(say.winsGame(whichTeam(game, game.winner))), paragraph(how)],
      [review, (may("rematch") || game.rematch_id) && rematch],
    ];
  }

  const unclaimed = SEATS.filter((seat) => !game.players[seat].claimed);
  if (unclaimed.length) {
    const title = heading(say.waitingFor(unclaimed.map((seat) => say.seats[seat])));
    const invites = place.host && unclaimed.map((seat) => inviteField(sitting, seat));
    return [[title, invites, spectatorField(place)]];
  }

  // A seat that may not deal can still make the deal that `auto_deal` held back, by returning.
  const next = may("deal")
    ? sitting.deal
    : game.you && game.auto_deal && result && sitting.comeBack;
  const deal = next && button(result ? say.nextRound : say.deal, next, "primary");
  if (!result) return [[heading(say.allSeated), paragraph(say.dealWhenReady)], [deal]];
  const points = TEAMS.map((team) => result.teams[team].card_points).join(" – ");
  const title = heading(roundTitle(game, result, number));
  return [
    [title, paragraph(points, "final"), paragraph(result.explanation)],
    [review, deal],
  ];
}
