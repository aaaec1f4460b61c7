// Draws what stands between rounds.
import { $, button, heading, paragraph, redraw, row } from "./dom.js";
import { roundTitle } from "./history.js";
import { say } from "./language.js";
import { inviteField, spectatorField } from "./menu.js";
import { openReview } from "./review.js";
import { SEATS, TEAMS, whichTeam } from "./seats.js";

export function drawInterval(sitting) {
  const panel = $("#interval");
  const isPlaying = sitting.game.phase === "playing";
  const hasChanged = panel.hidden !== isPlaying;
  const hadFocus = document.activeElement.matches(
    "body, #hand, #hand *, #stock *, #interval, #interval *",
  );
  panel.hidden = isPlaying;
  redraw(panel, isPlaying ? [] : contents(sitting));
  // Never to a button, which the Enter that was meant for the last card would press.
  if (hasChanged && hadFocus) (isPlaying ? $("#hand") : panel).focus({ preventScroll: true });
}

function contents(sitting) {
  const { game, place } = sitting;
  const { result, number } = game.round ?? {};
  const mayAct = game.you || place.token === place.host;
  const may = (right) => mayAct && (!game.you || game.seats_may.includes(right));
  const review = game.round && button(say.review, () => openReview(sitting, number));
  if (game.winner) {
    const label = game.rematch_id ? say.joinRematch : say.rematch;
    return [
      heading(say.winsGame(whichTeam(game, game.winner))),
      paragraph(game.resigned_by ? say.resigned(say.team(game.resigned_by)) : result.explanation),
      row(review, (may("rematch") || game.rematch_id) && button(label, sitting.rematch, "primary")),
    ];
  }
  const unclaimed = SEATS.filter((seat) => !game.players[seat].claimed);
  if (unclaimed.length) {
    return [
      heading(say.waitingFor(unclaimed.map((seat) => say.seats[seat]))),
      ...unclaimed.map((seat) => inviteField(sitting, seat)),
      spectatorField(place),
    ];
  }
  const deal = may("deal") && button(result ? say.nextRound : say.deal, sitting.deal, "primary");
  if (!result) return [heading(say.allSeated), paragraph(say.dealWhenReady), row(deal)];
  return [
    heading(roundTitle(game, result, number)),
    paragraph(TEAMS.map((team) => result.teams[team].card_points).join(" – "), "final"),
    paragraph(result.explanation),
    row(review, deal),
  ];
}
