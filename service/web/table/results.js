// Tells how a round or a game ended: who won, then why, and only then the details.
import { element, heading, paragraph, subheading } from "../lib/dom.js";
import { say } from "../words/language.js";
import { TEAMS, isYours, otherTeam, whichTeam } from "../lib/seats.js";

const CONFETTI = "♠♥♣♦".repeat(5);

export const roundTitle = (game, { winner }, number) =>
  winner ? say.winsRound(whichTeam(game, winner), number) : say.nobodyWins(number);

export const gameTitle = (game) =>
  game.winner ? say.winsGame(whichTeam(game, game.winner)) : say.nobodyWinsGame;

export function roundResult(game) {
  const { result, number } = game.round;
  return [
    heading(roundTitle(game, result, number)),
    whyNobodyWon(game, result),
    cardPoints(game, result),
    paragraph(result.explanation),
  ];
}

/** The referee's explanation is left out, as it awards game points that a second try does not get. */
export function secondTryResult(game) {
  const { result } = game.round;
  if (!result) return heading(say.secondTryOver);
  const { winner } = result;
  return [
    heading(winner ? say.winsThisTime(whichTeam(game, winner)) : say.nobodyWinsThisTime),
    whyNobodyWon(game, result),
    cardPoints(game, result),
  ];
}

/** A game that was played out, or that ran out of time, also tells how its last round went. */
export function gameResult(game) {
  const { ending, resigned_by, round } = game;
  const cause = resigned_by ? say.resigned(say.team(resigned_by)) : say.endings[ending];
  const last = ["played", "time"].includes(ending) && round?.result;
  return [
    heading(gameTitle(game)),
    cause && paragraph(cause),
    figures(game, (team) => [
      String(game.game_points[team]),
      say.gamePointsAfter(game.game_points[team]),
    ]),
    last && [subheading(roundTitle(game, last, round.number)), paragraph(last.explanation)],
  ];
}

export function confetti() {
  const piece = (suit) => element("span", { data: { sign: `${suit}\ufe0e` } });
  return element("div", { id: "confetti", ariaHidden: "true" }, [...CONFETTI].map(piece));
}

/** The referee's explanation gives this too, but last, where a phone does not show it. */
export function whyNobodyWon(game, { winner, verdict, teams }) {
  if (winner) return null;
  const [dirty, alsoDirty] = TEAMS.filter((team) => teams[team].dirty);
  if (alsoDirty) return paragraph(say.bothDirty, "why");
  if (!dirty) return verdict === "draw" && paragraph(say.drawn, "why");
  return paragraph(say.oneDirty(whichTeam(game, dirty), whichTeam(game, otherTeam(dirty))), "why");
}

const cardPoints = (game, { teams }) =>
  figures(game, (team) => [String(teams[team].card_points), teams[team].dirty && say.dirty]);

/** The referee names a team by its seats, so these say whose those are. */
function figures(game, figureOf) {
  const boxes = TEAMS.map((team) => {
    const [figure, note] = figureOf(team);
    return element(
      "div",
      { data: { team } },
      element("div", {}, element("b", {}, figure), note && ` ${note}`),
      isYours(game, team) ? say.yours(say.team(team)) : say.team(team),
    );
  });
  return element("div", { className: "final" }, boxes);
}
