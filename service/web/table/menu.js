// Draws the table's menu: its links, and who holds its seats.
import { alertsButton } from "./alerts.js";
import { openDialog } from "../lib/dialogs.js";
import { $, button, closeDialogs, element, paragraph, row } from "../lib/dom.js";
import { askingButton, handOverButton, linkField, spectatorField } from "./invites.js";
import { say } from "../words/language.js";
import { deviceLink, inviteLink } from "../lib/links.js";
import { redraw } from "../lib/redraw.js";
import { SEATS, isOver, playerName } from "../lib/seats.js";

export function openMenu(session) {
  openDialog("menu", say.thisTable);
  drawMenu(session);
  if (session.place.host) session.checkLinks().catch(() => {});
}

/** Does nothing unless the menu is open. */
export function drawMenu(session) {
  if (!$("#menu")) return;
  const { game, place } = session;
  const { seat, host } = place;
  const others = SEATS.filter((other) => other !== seat);
  redraw(
    $("#menu .body"),
    row(
      seat && alertsButton(() => drawMenu(session)),
      host && !isOver(game) && pauseButton(session),
    ),
    seat && !isOver(game) && waysOut(session),
    paragraph(`${say.rulesAre(game.ruleset)} ${say.clockIs(game)}`),
    (seat || host) && [
      linkField(say.deviceLink, deviceLink(place)),
      paragraph(say.deviceAdvice, "aside"),
    ],
    host ? spectatorControls(session) : spectatorField(place),
    host && others.map((other) => seatControls(session, other)),
  );
}

function pauseButton({ game, setPaused }) {
  const run = () => setPaused(!game.paused).then(closeDialogs);
  return button(game.paused ? say.resume : say.pause, run);
}

/** The link is missing if another device has replaced it. */
function spectatorControls(session) {
  const replace = (label) =>
    askingButton(label, say.voidSpectatorLink, () => session.replaceSpectatorLink());
  return (
    spectatorField(session.place, replace(say.replaceLink)) || row(replace(say.newSpectatorLink))
  );
}

function seatControls(session, seat) {
  const { game, place } = session;
  const { kind, claimed, name } = game.players[seat];
  const label = name ? `${say.seats[seat]}: ${playerName(game, seat)}` : say.seats[seat];
  return element(
    "div",
    { className: "seat-controls", role: "group", ariaLabel: say.seats[seat], data: { key: seat } },
    row(
      element("b", {}, label),
      handOverButton(session, seat, "invite"),
      kind !== "bot" && handOverButton(session, seat, "bot"),
      !place.seat && handOverButton(session, seat, "token"),
    ),
    !claimed && place.invites[seat] && linkField(say.inviteFor(seat), inviteLink(place, seat)),
  );
}

function waysOut(session) {
  const { game, place } = session;
  const leaving = place.host ? say.leaveAsHost : say.leaveForGood;
  const resign = () => session.resign().then(closeDialogs);
  return row(
    (place.host || !game.unaided) && askingButton(say.leaveToBot, leaving, () => session.leave()),
    game.seats_may.includes("resign") && askingButton(say.resign, say.reallyResign, resign),
  );
}
