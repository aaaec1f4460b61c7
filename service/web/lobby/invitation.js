// Shows an invitation, and claims its seat.
import { Refusal, call, newKey } from "../lib/api.js";
import { choices, nameField } from "./choices.js";
import { $, action, button, element, heading, paragraph, showPanels } from "../lib/dom.js";
import { say } from "../words/language.js";
import { claimOf, forgetClaim, goTo, rememberClaim } from "../lib/places.js";
import { SEATS, nameInSentence, playerName, seatsOf, teamOf } from "../lib/seats.js";
import { showTrouble } from "./trouble.js";

/** Returns the game, if an invitation to it is now showing. `held` is the browser's place there. */
export async function openInvitation({ id, seat, invite }, held) {
  const earlier = claimOf(invite);
  if (earlier) return claim(earlier.id ?? id, seat, invite);

  const game = await call("GET", `/v1/games/${id}`, { token: invite }).catch(blameInvite);
  if (game.rematch_id) return openInvitation({ id: game.rematch_id, seat, invite });
  if (game.phase === "finished") throw new Refusal({ code: "game_finished" });
  const open = SEATS.filter((each) => !game.players[each].claimed);
  seat = open.length === 1 ? open[0] : open.find((each) => each === seat);

  const hostName = game.players.south.name;
  const form = element(
    "form",
    { id: "invitation", className: "panel", onsubmit: action(() => accept(id, seat, invite)) },
    heading(say.invitedBy(hostName && nameInSentence(hostName))),
    seat && paragraph(say.invitedTo(seat, partnerOf(game, seat))),
    paragraph(`${say.rulesAre(game.ruleset)} ${say.clockIs(game.turn_seconds)}`),
    held?.seat && paragraph(say.alreadySeated(held.seat)),
    held?.seat && button(say.backToMySeat, () => goTo(held, { replace: true }), "primary"),
    nameField(),
    element("button", { className: held?.seat ? "" : "primary" }, say.takeTheSeat),
  );
  showPanels(form);
  $("#invitation :is(button, input)").focus();
  return game;
}

async function accept(id, seat, invite) {
  const name = choices().name.trim() || null;
  rememberClaim(invite, claimOf(invite) ?? { id, key: newKey(), name });
  try {
    await claim(id, seat, invite);
  } catch (error) {
    // If only the name was refused, the form stays, and says why.
    if (!(error instanceof Refusal) || error.status === 422) throw error;
    showTrouble(error);
  }
}

/** An invite claims only its own seat, so a link that has lost its `seat` can try each one. */
async function claim(id, seat, invite) {
  const { key, name } = claimOf(invite);
  for (const tried of new Set([seat ?? SEATS[0], ...SEATS])) {
    try {
      const options = { token: invite, key, body: { name } };
      const { token } = await call("POST", `/v1/games/${id}/seats/${tried}/claim`, options);
      return goTo({ id, token, seat: tried }, { replace: true });
    } catch (error) {
      if (error.status === 422) forgetClaim(invite);
      if (error.code !== "forbidden") blameInvite(error);
    }
  }
  throw new Refusal({ code: "invite_void" });
}

function blameInvite(error) {
  throw error.code === "unauthorized" ? new Refusal({ code: "invite_void" }) : error;
}

function partnerOf(game, seat) {
  const partner = seatsOf(teamOf(seat)).find((each) => each !== seat);
  const { name, kind } = game.players[partner];
  return kind === "bot" && !name ? say.aBot.toLowerCase() : playerName(game, partner);
}
