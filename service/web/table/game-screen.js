// Draws a game in progress: the table, with its commentary and its two tools.
import { button, element, joined } from "../lib/dom.js";
import { certificateButton } from "./certificate.js";
import { goalInWords } from "./goal.js";
import { hintInWords, legendOf } from "./hint.js";
import { openHistory } from "./history.js";
import { interval } from "./interval.js";
import { say } from "../words/language.js";
import { drawMenu } from "./menu.js";
import { backToGameButton } from "../review/second-try.js";
import { isOver, playsAlone, who } from "../lib/seats.js";
import { showTable } from "./table.js";

export function drawGame(session) {
  showTable(session, {
    mode: "game",
    words: commentary(session),
    tools: [mainTool(session), secondTool(session)],
    interval: session.game.phase !== "playing" && interval(session),
  });
  drawMenu(session);
}

const isAway = (game) => !isOver(game) && game.players[game.you?.seat]?.away;

function mainTool(session) {
  const { game, place, advice } = session;
  if (isOver(game)) return !place.isSecondTry && certificateButton(session);
  if (mayResume(session)) return button(say.resume, () => session.setPaused(false), "primary");
  if (isAway(game)) return button(say.imBack, session.comeBack, "primary");
  if (game.waiting && !game.paused && (game.you || place.host)) {
    return button(say.resume, session.goOn, "primary");
  }
  if (game.phase !== "playing" || game.unaided || !playsAlone(game)) return null;
  return (advice.hint && legendOf(advice.hint)) || hintTool(session);
}

function secondTool(session) {
  const { game, place } = session;
  if (mayResume(session) && isAway(game)) return button(say.imBack, session.comeBack, "second");
  if (place.isSecondTry) return game.phase === "playing" && backToGameButton(place, "second");
  return game.round && button(say.history, () => openHistory(session), "second");
}

const mayResume = ({ game, place }) => game.paused && place.host;

function hintTool(session) {
  const isOnTurn = session.game.you.legal_moves.length > 0;
  const hint = button(say.hint, () => isOnTurn && session.askForHint());
  return Object.assign(hint, { ariaDisabled: String(!isOnTurn) });
}

/** A phone has room for a few lines, so what the player asked for takes the place of the rest. */
function commentary({ game, place, sent, advice, news }) {
  const { hint, refused, askedAbout } = advice;
  const refusalOf = (isWanted) => refused.find(({ move }) => isWanted(move))?.detail;
  const answer = refusalOf((move) => move === askedAbout) ?? (hint && hintInWords(hint));
  const standing = joined(
    place.isSecondTry && say.isSecondTry,
    !game.you && say.youWatch,
    game.last_round && say.lastRound,
    isOver(game) && !place.isSecondTry && say.certificateProves,
  );
  const lines = {
    standing: !answer && standing,
    away: isAway(game) && say.youAreAway,
    status: sent ? say.sending : !answer && status(game),
    reason: !sent && (answer ?? refusalOf((move) => move !== "stock")),
    news: !answer && joined(news.sentences),
  };
  const hasMoreToSay = lines.standing || lines.reason || lines.news || game.paused || game.waiting;
  lines.goal = !hasMoreToSay && goalInWords(game);
  return Object.entries(lines).map(([id, text]) => element("p", { id }, text));
}

function status(game) {
  if (game.paused) return say.paused;
  if (game.phase !== "playing") return "";
  if (game.waiting) return say.restored;
  const { trick, last_trick: last, turn } = game.round;
  const isLead = !trick.plays.length;
  return joined(
    isLead && last && say.takes(who(game, last.winner), last.card_points),
    trick.holder && say.holds(who(game, trick.holder), trick.card_points),
    turn && (isLead ? say.toLead : say.toPlay)(who(game, turn)),
  );
}
