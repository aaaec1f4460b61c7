import { Refusal, call, newKey } from "./api.js";
import { action, button, element, heading, paragraph, showScreen } from "./dom.js";
import { say } from "./language.js";
import { goTo, recall, rememberClaim } from "./places.js";
import { SEATS } from "./seats.js";
import { nameField, nameIn } from "./set-up.js";
import { showTrouble } from "./trouble.js";

/** Gives the game, if an invitation to it is now showing. `held` is the browser's place there. */
export async function openInvitation({ game: id, seat, invite }, held) {
  // The claim is kept, so that the same link leads back to the seat by replaying it.
  const earlier = recall(invite);
  if (earlier) return claim(earlier.id ?? id, seat, invite);

  const game = await call("GET", `/v1/games/${id}`, { token: invite }).catch(asInvitesFault);
  if (game.rematch_id) return openInvitation({ game: game.rematch_id, seat, invite });
  if (game.phase === "finished") throw new Refusal({ code: "game_finished" });
  const open = SEATS.filter((each) => !game.players[each].claimed);
  seat = open.length === 1 ? open[0] : open.find((each) => each === seat);

  const onsubmit = action(({ target }) => {
    rememberClaim(invite, recall(invite) ?? { id, key: newKey(), name: nameIn(target) });
    return claim(id, seat, invite).catch((error) => showTrouble(error.code));
  });
  const form = element(
    "form",
    { id: "invitation", className: "panel", onsubmit },
    heading(say.invitedBy(game.players.south.name)),
    seat && paragraph(say.invitedTo(seat, partnerOf(game, seat))),
    paragraph(`${say.rulesAre(game.ruleset)} ${say.clockIs(game.turn_seconds)}`),
    held?.seat && paragraph(say.alreadySeated(held.seat)),
    held?.seat && button(say.backToMySeat, () => goTo(held, { replace: true }), "primary"),
    nameField(),
    element("button", { className: held?.seat ? "" : "primary" }, say.takeTheSeat),
  );
  showScreen(form);
  form.querySelector("button, input").focus();
  return game;
}

/** An invite claims only its own seat, so a link that has lost its `seat` can try each. */
async function claim(id, seat, invite) {
  const { key, name } = recall(invite);
  for (const tried of new Set([seat ?? SEATS[0], ...SEATS])) {
    try {
      const options = { token: invite, key, body: { name } };
      const { token } = await call("POST", `/v1/games/${id}/seats/${tried}/claim`, options);
      return goTo({ id, token, seat: tried }, { replace: true });
    } catch (error) {
      if (error.code !== "forbidden") asInvitesFault(error);
    }
  }
  throw new Refusal({ code: "invite_void" });
}

function asInvitesFault(error) {
  throw error.code === "unauthorized" ? new Refusal({ code: "invite_void" }) : error;
}

function partnerOf(game, seat) {
  const partner = SEATS[(SEATS.indexOf(seat) + 2) % 4];
  const { name, kind } = game.players[partner];
  return name ?? (kind === "bot" ? say.aBot.toLowerCase() : say.seats[partner]);
}
