// Draws the cards, the seats and the score.
import { serverTime } from "./api.js";
import { cardFace, spoken } from "./cards.js";
import { $, action, element } from "./dom.js";
import {
  SEATS,
  TEAMS,
  counted,
  isYours,
  playerName,
  seatName,
  seatsOf,
  timeLeft,
} from "./words.js";

const SIDES = ["bottom", "left", "top", "right"];

export function drawTable(sitting) {
  const { game } = sitting;
  const focused = document.activeElement.dataset.move;
  $("#table").dataset.version = game.version;
  $("#scores").replaceChildren(...TEAMS.map((team) => score(game, team)));
  $("#seats").replaceChildren(...SEATS.map((seat) => seatPlate(game, seat)));
  $("#status").textContent = status(game);
  drawTrick(game);
  drawMoves(sitting);
  tickClock();
  const target = $(`[data-move="${focused}"]`) ?? (!$("dialog[open]") && $("#hand .legal"));
  if (target) target.focus({ preventScroll: true });
}

/** The viewer sits at the bottom. */
function sideOf(game, seat) {
  return SIDES[(SEATS.indexOf(seat) - SEATS.indexOf(game.you?.seat ?? "south") + 4) % 4];
}

function score(game, team) {
  const tally = game.round?.teams[team];
  const label = seatsOf(team).map(seatName).join("–");
  const state = tally?.dirty ? "dirty" : "clean";
  return element(
    "div",
    { className: "score", data: { team } },
    element("span", { className: "team" }, label, isYours(game, team) && " (you)"),
    element(
      "span",
      { className: "game-points", title: "Game points" },
      element("b", {}, String(game.game_points[team])),
      ` of ${game.rules.target}`,
    ),
    element(
      "span",
      { className: "tally" },
      counted(tally?.card_points ?? 0, "card point"),
      game.rules.cleaning && element("span", { className: `badge ${state}` }, state),
    ),
  );
}

function seatPlate(game, seat) {
  const { round } = game;
  const player = game.players[seat];
  const isYou = seat === game.you?.seat;
  const isOnTurn = round?.turn === seat;
  const notes = [
    player.name && seatName(seat),
    isYou && "you",
    player.kind === "bot" && "bot",
    !player.claimed && "invited",
    round?.dealer === seat && "dealer",
  ];
  const backs = Array.from({ length: isYou ? 0 : (round?.hand_counts[seat] ?? 0) }, () =>
    element("span", { className: "back" }),
  );
  const team = TEAMS.find((each) => seatsOf(each).includes(seat));
  return element(
    "div",
    {
      className: `seat${isOnTurn ? " on-turn" : ""}`,
      data: { seat, team, side: sideOf(game, seat) },
    },
    element(
      "div",
      { className: "plate" },
      element("bdi", { className: "name" }, playerName(game, seat)),
      element("span", { className: "notes" }, notes.filter(Boolean).join(" · ")),
      isOnTurn && round.deadline && element("time", { id: "clock", dateTime: round.deadline }),
    ),
    element(
      "div",
      { className: "backs", role: "img", ariaLabel: counted(backs.length, "card") },
      ...backs,
    ),
  );
}

/** Cards already on the table are kept, so that only a new one is animated. */
function drawTrick(game) {
  const { plays = [], winner } = game.round?.trick ?? {};
  const trick = $("#trick");
  for (const face of [...trick.children]) {
    if (!plays.some(({ card }) => card === face.dataset.card)) face.remove();
  }
  for (const { seat, card } of plays) {
    const face = $(`#trick [data-card="${card}"]`) ?? trick.appendChild(cardFace(card));
    face.dataset.side = sideOf(game, seat);
    face.ariaLabel = `${playerName(game, seat)}: ${spoken(card)}`;
    face.classList.toggle("led", card === plays[0].card);
    face.classList.toggle("winning", seat === winner);
  }
  trick.classList.toggle("gathered", Boolean(winner && game.round.turn));
}

function drawMoves({ game, refused, play }) {
  const legal = game.you?.legal_moves ?? [];
  const send = action(({ currentTarget }) => play(currentTarget.dataset.move));
  const barredCard = refused.find(({ move }) => move !== "stock");
  const explain = (refusal) => ($("#reason").textContent = refusal?.detail ?? "");

  function offer(button, move) {
    const isLegal = legal.includes(move);
    const refusal = refused.find((each) => each.move === move);
    Object.assign(button, { ariaDisabled: String(!isLegal), title: refusal?.detail ?? "" });
    button.dataset.move = move;
    button.classList.toggle("legal", isLegal);
    button.classList.toggle("barred", legal.length > 0 && !isLegal);
    button.onclick = isLegal ? send : () => explain(refusal);
    return button;
  }

  const hand = game.you?.hand ?? [];
  const count = game.round?.stock_count ?? 0;
  const pile = element(
    "button",
    {
      className: `card ${count ? "back" : "empty"}`,
      ariaLabel: `Stock, ${counted(count, "card")}`,
    },
    element("span", {}, String(count)),
  );
  $("#hand").replaceChildren(...hand.map((card) => offer(cardFace(card, "button"), card)));
  $("#stock").replaceChildren(...(game.round ? [offer(pile, "stock"), "Stock"] : []));
  explain(barredCard);
}

function status(game) {
  const { round, you } = game;
  if (game.phase !== "playing") return "";
  const { winner, card_points, plays } = round.trick;
  const news = [];
  if (round.turned_up) {
    news.push(`The stock turned up the ${spoken(round.turned_up)}, which is barred.`);
  } else if (winner) {
    const who = winner === you?.seat ? "You take" : `${playerName(game, winner)} takes`;
    news.push(`${who} ${counted(card_points, "point")}.`);
  }
  if (round.turn) {
    const verb = winner || !plays.length ? "lead" : "play";
    const isYou = round.turn === you?.seat;
    news.push(isYou ? `Your turn to ${verb}.` : `${playerName(game, round.turn)} to ${verb}.`);
  }
  return news.join(" ");
}

function tickClock() {
  const clock = $("#clock");
  if (clock) clock.textContent = timeLeft(Date.parse(clock.dateTime) - serverTime());
}

setInterval(tickClock, 250);

addEventListener("keydown", ({ key }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step || $("#table").hidden || $("dialog[open]")) return;
  if (document.activeElement instanceof HTMLInputElement) return;
  const moves = [...document.querySelectorAll("[data-move]")];
  moves.at((moves.indexOf(document.activeElement) + step) % moves.length)?.focus();
});
