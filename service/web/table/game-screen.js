// Draws a game in progress: the table, with its commentary and its two tools.
import { button, element, joined } from "../lib/dom.js";
import { certificateButton } from "./certificate.js";
import { openHistory } from "./history.js";
import { interval } from "./interval.js";
import { say } from "../words/language.js";
import { drawMenu } from "./menu.js";
import { backToGameButton } from "../review/second-try.js";
import { isOver, playsAlone, who } from "../lib/seats.js";
import { showTable } from "./table.js";

export function drawGame(session) {
  const { game, place } = session;
  const isPlaying = game.phase === "playing";
  const wayBack = isPlaying && place.isSecondTry && backToGameButton(place, "second");
  showTable(session, {
    mode: "game",
    words: commentary(session),
    tools: [mainTool(session), wayBack || (game.round && historyTool(session))],
    interval: !isPlaying && interval(session),
  });
  drawMenu(session);
}

const isAway = (game) => !isOver(game) && game.players[game.you?.seat]?.away;

function mainTool(session) {
  const { game, place } = session;
  if (isOver(game)) return !place.isSecondTry && certificateButton(session);
  if (game.paused && place.host) {
    return button(say.resume, () => session.setPaused(false), "primary");
  }
  if (game.waiting && !game.paused && (game.you || place.host)) {
    return button(say.resume, session.goOn, "primary");
  }
  if (isAway(game)) return button(say.imBack, session.comeBack, "primary");
  if (game.phase !== "playing" || game.unaided || !playsAlone(game)) return null;
  const isOnTurn = game.you.legal_moves.length > 0;
  const hint = button(say.hint, () => isOnTurn && session.askForHint());
  return Object.assign(hint, { ariaDisabled: String(!isOnTurn) });
}

const historyTool = (session) => button(say.history, () => openHistory(session), "second");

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

function hintInWords({ move, moves, decided }) {
  const [best, ...others] = moves;
  if (decided) return joined(best.reason, say.tryMove(move));
  const isToss = others.length && others.every(({ grade }) => ["best", "as_good"].includes(grade));
  if (isToss) return joined(say.littleDifference, say.tryMove(move), best.reason);
  return joined(say.tryMove(move), best.reason, say.chanceThen(best));
}
