// Draws the links that a table offers, and the host's buttons for giving a seat away.
import { ask } from "../lib/dialogs.js";
import { button, element, paragraph } from "../lib/dom.js";
import { say } from "../words/language.js";
import { inviteLink, spectatorLink } from "../lib/links.js";

let copiedLink;

export function linkField(label, link, ...buttons) {
  const onfocus = ({ target }) => target.select();
  const copy = async () => {
    await navigator.clipboard.writeText(link);
    copiedLink = link;
  };
  return element(
    "div",
    { className: "link", data: { key: label } },
    element("label", {}, label, element("input", { value: link, readOnly: true, onfocus })),
    navigator.clipboard && button(link === copiedLink ? say.copied : say.copy, copy, "", "copy"),
    buttons,
  );
}

export const spectatorField = (place, ...buttons) =>
  place.spectator && linkField(say.spectatorLink, spectatorLink(place), buttons);

/** Offers the invite to a seat that is waiting, or a new one if another device has it. */
export function inviteField(session, seat) {
  const { place } = session;
  const useBot = handOverButton(session, seat, "bot");
  if (place.invites[seat]) return linkField(say.inviteFor(seat), inviteLink(place, seat), useBot);
  return element(
    "div",
    { className: "link", data: { key: say.inviteFor(seat) } },
    paragraph(say.inviteElsewhere(seat), "aside"),
    handOverButton(session, seat, "invite"),
    useBot,
  );
}

export function handOverButton(session, seat, kind) {
  const player = session.game.players[seat];
  const label = { invite: say.newInvite, bot: say.useBot, token: say.sitHere }[kind];
  const fromPerson = player.claimed ? say.takeFromPerson(seat) : say.voidInvite;
  const question = player.kind === "bot" ? say.takeFromBot(seat) : fromPerson;
  const isNewInvite = kind === "invite" && !player.claimed;
  const run = () => (isNewInvite ? session.replaceInvite(seat) : session.handOver(seat, kind));
  return askingButton(label, question, run);
}

export const askingButton = (label, question, run) =>
  button(label, async () => (await ask(question, label)) && run());
