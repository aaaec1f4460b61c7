// Draws what stands between rounds, and the table's menu.
import { $, action, element } from "./dom.js";
import { linkTo } from "./places.js";
import { SEATS, TEAMS, isYours, seatName, teamName } from "./words.js";

export function drawPanels(sitting) {
  const { game } = sitting;
  const panel = $("#interval");
  panel.hidden = game.phase === "playing";
  panel.replaceChildren(...(panel.hidden ? [] : interval(sitting).filter(Boolean)));
  if (!$("dialog[open]")) {
    panel.querySelector(".primary")?.focus({ preventScroll: true });
  }
  $("#open-menu").onclick = () => {
    $("#menu-items").replaceChildren(...menu(sitting).filter(Boolean));
    $("#menu").showModal();
  };
}

function interval(sitting) {
  const { game } = sitting;
  const result = game.round?.result;
  if (game.phase === "finished") {
    const label = game.rematch_id ? "Join the rematch" : "Rematch";
    return [
      heading(`${winners(game, game.winner)} the game`),
      game.resigned_by && paragraph(`${teamName(game.resigned_by)} resigned.`),
      !game.resigned_by && paragraph(result.explanation),
      (game.you || game.rematch_id) && button(label, () => sitting.rematch(), "primary"),
    ];
  }
  const unclaimed = SEATS.filter((seat) => !game.players[seat].claimed);
  if (unclaimed.length) {
    return [
      heading(`Waiting for ${unclaimed.map(seatName).join(", ")}`),
      ...unclaimed.map((seat) => invitation(sitting, seat)),
      spectatorLink(sitting.place),
    ];
  }
  const deal = game.you && button(result ? "Next round" : "Deal", sitting.deal, "primary");
  if (!result) return [heading("Everybody is seated"), deal];
  const title = result.winner ? winners(game, result.winner) : "Nobody wins";
  return [
    heading(`${title} round ${game.round.number}`),
    element("p", { className: "final" }, TEAMS.map((t) => result.teams[t].card_points).join(" – ")),
    paragraph(result.explanation),
    deal,
  ];
}

function menu(sitting) {
  const { game, place } = sitting;
  const isPlaying = game.you && game.phase !== "finished";
  const others = SEATS.filter(
    (seat) => seat !== game.you?.seat && game.players[seat].kind !== "bot",
  );
  const choice = (label, question, run) =>
    button(label, () => {
      $("#menu").close();
      return confirm(question) && run();
    });
  return [
    heading("This table"),
    paragraph(`Rules: ${game.ruleset.replaceAll("_", " ")}.`),
    spectatorLink(place),
    ...(isPlaying && place.host ? others : []).map((seat) =>
      choice(`Give ${seatName(seat)} to a bot`, "Its player loses the seat.", () =>
        sitting.giveToBot(seat),
      ),
    ),
    isPlaying && choice("Leave my seat to a bot", "Leave for good?", () => sitting.leaveToBot()),
    isPlaying && choice("Resign", "Give the game to the other team?", sitting.resign),
  ];
}

function invitation(sitting, seat) {
  const { id, invites } = sitting.place;
  const invite = invites?.[seat];
  const useBot = button("Use a bot", () => sitting.giveToBot(seat));
  return invite && link(`Invite for ${seatName(seat)}`, { game: id, seat, invite }, useBot);
}

function spectatorLink({ id, spectator }) {
  return spectator && link("Link for spectators", { game: id, watch: spectator });
}

function link(label, parts, extra) {
  const value = linkTo(parts);
  const input = element("input", { value, readOnly: true, onfocus: () => input.select() });
  const copy = button("Copy", async () => {
    await navigator.clipboard.writeText(value);
    copy.textContent = "Copied";
  });
  const field = element("label", {}, label, input);
  return element("div", { className: "link" }, field, navigator.clipboard && copy, extra);
}

const winners = (game, team) => (isYours(game, team) ? "Your team wins" : `${teamName(team)} win`);
const heading = (text) => element("h2", {}, text);
const paragraph = (text) => element("p", {}, text);
const button = (text, run, className = "") =>
  element("button", { className, onclick: action(run) }, text);
