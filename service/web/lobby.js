import { call, newKey } from "./api.js";
import { cardFace } from "./cards.js";
import { $, action, element, show } from "./dom.js";
import { goTo, recall, remember } from "./places.js";

export async function openLobby() {
  show("lobby");
  $("#fan").replaceChildren(...["7C", "QH", "AS", "7D"].map((card) => cardFace(card)));
  $("#quick-start").onclick = action(() => {
    const bot = { kind: "bot" };
    return create({ players: { north: bot, east: bot, west: bot } });
  });
  $("#set-up").onsubmit = action(({ target }) => create(optionsIn(new FormData(target))));

  const { rulesets } = await call("GET", "/v1/rulesets");
  const choice = $("#set-up").elements.ruleset;
  choice.replaceChildren(
    ...rulesets.map(({ name }) => element("option", { value: name }, name.replaceAll("_", " "))),
  );
  choice.onchange = () => {
    $("#ruleset-description").textContent = rulesets[choice.selectedIndex].description;
  };
  choice.onchange();
}

export async function openInvitation(id, seat, invite) {
  const path = `/v1/games/${id}`;
  // The claim is kept, so that the same link leads back to the seat by replaying it.
  const claim = async ({ key, name }) => {
    const options = { token: invite, key, body: { name } };
    const { token } = await call(
      "POST",
      `${path}/seats/${encodeURIComponent(seat)}/claim`,
      options,
    );
    goTo({ id, token }, { replace: true });
  };
  if (recall(invite)) return claim(recall(invite));

  await call("GET", path, { token: invite });
  show("invitation");
  $("#invitation input").focus();
  $("#invitation form").onsubmit = action(({ target }) => {
    remember(invite, recall(invite) ?? { key: newKey(), name: nameIn(new FormData(target)) });
    return claim(recall(invite));
  });
}

const nameIn = (form) => form.get("name").trim() || null;

function optionsIn(form) {
  const others = ["north", "east", "west"].map((seat) => [seat, { kind: form.get(seat) }]);
  return {
    ruleset: form.get("ruleset"),
    turn_seconds: Number(form.get("turn_seconds")) || null,
    players: { south: { name: nameIn(form) }, ...Object.fromEntries(others) },
  };
}

async function create(body) {
  try {
    const apiKey = $("#api-key input").value.trim();
    const { game, tokens, invites } = await call("POST", "/v1/games", { body, apiKey });
    const { south: token, host, spectator } = tokens;
    goTo({
      id: game.id,
      token,
      host,
      spectator,
      invites,
      dealsFirst: !Object.keys(invites).length,
    });
  } catch (error) {
    if (error.code !== "api_key_required") throw error;
    $("#api-key").hidden = false;
    $("#api-key input").focus();
    throw new Error("This server makes tables only with an API key. Enter one and try again.");
  }
}
