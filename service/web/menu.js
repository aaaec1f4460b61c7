// The table's menu: its links, and who holds its seats.
import { ask, openDialog } from "./dialogs.js";
import { $, button, closeDialogs, element, paragraph, redraw, row } from "./dom.js";
import { say } from "./language.js";
import { linkField } from "./links.js";
import { SEATS, playerName } from "./seats.js";

export function openMenu(sitting) {
  openDialog("menu", say.thisTable);
  drawMenu(sitting);
}

export function drawMenu(sitting) {
  if (!$("#menu")) return;
  const { game, place } = sitting;
  const { id, token, host, spectator, seat } = place;
  const isPlaying = seat && !game.winner;
  const leave = () => sitting.handOver(seat, "bot");
  const resign = () => sitting.resign().then(closeDialogs);
  redraw(
    $("#menu .body"),
    paragraph(`${say.rulesAre(game.ruleset)} ${say.clockIs(game.turn_seconds)}`),
    (seat || host) && [
      linkField(say.carryLink, { game: id, watch: spectator, host, token }),
      paragraph(say.carryAdvice, "aside"),
    ],
    spectatorField(place),
    host &&
      !game.winner &&
      SEATS.filter((other) => other !== seat).map((other) => seatControls(sitting, other)),
    row(
      isPlaying && askFirst(say.leaveToBot, host ? say.leaveAsHost : say.leaveForGood, leave),
      isPlaying &&
        game.seats_may.includes("resign") &&
        askFirst(say.resign, say.reallyResign, resign),
    ),
  );
}

function seatControls(sitting, seat) {
  const { game, place } = sitting;
  const { kind, claimed } = game.players[seat];
  const name = playerName(game, seat);
  const question =
    kind === "bot" ? say.replaceBot(name) : claimed ? say.unseat(name) : say.voidInvite;
  const handTo = (label, to) =>
    askFirst(label, question, () => sitting.handOver(seat, to), `${label} ${seat}`);
  return element(
    "div",
    { className: "seat-controls", role: "group", ariaLabel: say.seats[seat] },
    row(
      element("bdi", {}, name),
      handTo(say.newInvite, "invite"),
      kind !== "bot" && handTo(say.useBot, "bot"),
      !place.seat && handTo(say.sitHere, "token"),
    ),
    !claimed && place.invites?.[seat] && linkField(say.inviteFor(seat), inviteTo(place, seat)),
  );
}

export function inviteField(sitting, seat) {
  const { place } = sitting;
  const useBot = askFirst(say.useBot, say.voidInvite, () => sitting.handOver(seat, "bot"), seat);
  return place.invites?.[seat] && linkField(say.inviteFor(seat), inviteTo(place, seat), useBot);
}

export const spectatorField = ({ id, spectator }) =>
  spectator && linkField(say.spectatorLink, { game: id, watch: spectator });

const inviteTo = ({ id, invites }, seat) => ({ game: id, seat, invite: invites[seat] });

const askFirst = (label, question, run, key = label) =>
  button(label, async () => (await ask(question, label)) && run(), "", key);
