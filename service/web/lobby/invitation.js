// Shows an invitation, and claims its seat.
import { Refusal, newKey } from "../client.js";
import { call, referee, thisVisit } from "../lib/api.js";
import { blameName, choices, nameField } from "./choices.js";
import {
  $,
  action,
  button,
  element,
  heading,
  keepDrawn,
  paragraph,
  showPanels,
} from "../lib/dom.js";
import { say } from "../words/language.js";
import { claimOf, forgetClaim, goTo, rememberClaim } from "../lib/places.js";
import { SEATS, isOver, nameInSentence, playerName, seatsOf, teamOf } from "../lib/seats.js";
import { showTrouble } from "./trouble.js";

/** Returns the game, if an invitation to it is now showing. `held` is the browser's place there. */
export async function openInvitation({ id, seat, invite }, held) {
  const earlier = claimOf(invite);
  if (earlier) return claim(earlier.id ?? id, seat, invite);

  const game = await gameInPlay(id, invite);
  const open = SEATS.filter((each) => !game.players[each].claimed);
  seat = open.length === 1 ? open[0] : open.find((each) => each === seat);

  keepDrawn(() => showPanels(form(game, seat, invite, held)));
  $("#invitation :is(button, input)").focus();
  return game;
}

/** Returns the game, or the rematch that has taken its place. An unused invite works there too. */
async function gameInPlay(id, invite) {
  const game = await call("GET", `/v1/games/${id}`, { token: invite }).catch(blameInvite);
  if (game.rematch_id) return gameInPlay(game.rematch_id, invite);
  if (isOver(game)) throw new Refusal({ code: "game_finished" });
  return game;
}

function form(game, seat, invite, held) {
  const hostName = game.players.south.name;
  return element(
    "form",
    { id: "invitation", className: "panel", onsubmit: action(() => accept(game.id, seat, invite)) },
    heading(say.invitedBy(hostName && nameInSentence(hostName))),
    seat && paragraph(say.invitedTo(seat, partnerOf(game, seat))),
    paragraph(`${say.rulesAre(game.ruleset)} ${say.clockIs(game)}`),
    held?.seat && paragraph(say.alreadySeated(held.seat)),
    held?.seat && button(say.backToMySeat, () => goTo(held, { replace: true }), "primary"),
    nameField(),
    element("button", { className: held?.seat ? "" : "primary" }, say.takeTheSeat),
  );
}

async function accept(id, seat, invite) {
  const name = choices().name.trim() || null;
  rememberClaim(invite, claimOf(invite) ?? { id, key: newKey(), name });
  try {
    await claim(id, seat, invite);
  } catch (error) {
    // If only the name was refused, the form stays, and says why.
    if (!(error instanceof Refusal) || error.status === 422) blameName(error);
    showTrouble(error);
  }
}

/** An invite claims only its own seat, so a link that has lost its `seat` can try each one. */
async function claim(id, seat, invite) {
  const { key, name } = claimOf(invite);
  for (const tried of new Set([seat ?? SEATS[0], ...SEATS])) {
    try {
      const { token } = await referee.claim(id, tried, invite, { name, key, signal: thisVisit() });
      return goTo({ id, token, seat: tried }, { replace: true });
    } catch (error) {
      if (error.code === "game_finished") return claimInRematch(id, seat, invite);
      if (error.status === 422) forgetClaim(invite);
      if (error.code !== "forbidden") blameInvite(error);
    }
  }
  throw new Refusal({ code: "invite_void" });
}

async function claimInRematch(id, seat, invite) {
  const rematch = await gameInPlay(id, invite);
  rememberClaim(invite, { ...claimOf(invite), id: rematch.id });
  return claim(rematch.id, seat, invite);
}

function blameInvite(error) {
  throw error.code === "unauthorized" ? new Refusal({ code: "invite_void" }) : error;
}

function partnerOf(game, seat) {
  const partner = seatsOf(teamOf(seat)).find((each) => each !== seat);
  const { name, kind } = game.players[partner];
  return kind === "bot" && !name ? say.aBot.toLowerCase() : playerName(game, partner);
}
