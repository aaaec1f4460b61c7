import { Refusal, beginVisit } from "./api.js";
import { arrive } from "./arrival.js";
import { $, action, closeDialogs, notify, show } from "./dom.js";
import { openHelp } from "./help.js";
import { say, switchLanguage } from "./language.js";
import { readLink } from "./links.js";
import { openLobby } from "./lobby.js";
import { Sitting } from "./sitting.js";
import { showTrouble } from "./trouble.js";

let rulesOnScreen;

async function route() {
  const signal = beginVisit();
  const link = readLink();
  drawHeader();
  closeDialogs();
  notify();
  show(null);
  rulesOnScreen = () => null;
  try {
    if (link.game || link.isCutShort) {
      const { place, game } = await arrive(link);
      rulesOnScreen = () => game?.rules;
      if (place) await new Sitting(place, game, signal).begin();
    } else {
      rulesOnScreen = await openLobby();
    }
  } catch (error) {
    if (error instanceof Refusal) showTrouble(error.code);
    else if (!signal.aborted) throw error;
  }
}

function drawHeader() {
  document.title = "Ristiklappi";
  $("#open-help").textContent = say.howToPlay;
  $("#open-menu").textContent = say.table;
  Object.assign($("#language"), {
    textContent: say.other.tag.toUpperCase(),
    ariaLabel: say.other.label,
  });
}

$("#open-help").onclick = action(() => openHelp(rulesOnScreen()));
$("#language").onclick = () => {
  switchLanguage();
  route();
};
addEventListener("hashchange", route);
route();
