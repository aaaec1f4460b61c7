import { $, notify } from "./dom.js";
import { openInvitation, openLobby } from "./lobby.js";
import { goTo, recall } from "./places.js";
import { Sitting } from "./sitting.js";

let sitting;

async function route() {
  const link = new URLSearchParams(location.hash.slice(1));
  const id = link.get("game");
  sitting?.leave();
  notify();
  try {
    if (!id) return await openLobby();
    if (!/^\w+$/.test(id)) throw new Error("This link is broken. Ask for it again.");
    if (link.has("invite")) return await openInvitation(id, link.get("seat"), link.get("invite"));
    if (link.has("watch")) return goTo({ id, token: link.get("watch") }, { replace: true });
    const place = recall(id);
    if (!place) throw new Error("This browser has no seat at that table. Ask for an invite link.");
    sitting = new Sitting(place);
    await sitting.join();
  } catch (error) {
    notify(error.message);
    await openLobby();
  }
}

$("#open-help").onclick = () => $("#help").showModal();
for (const button of document.querySelectorAll("[data-close]")) {
  button.onclick = () => button.closest("dialog").close();
}
addEventListener("hashchange", route);
route();
