// Names seats, teams and players.
import { say } from "../words/language.js";

export const SEATS = ["north", "east", "south", "west"];
export const TEAMS = ["north_south", "east_west"];

export const seatsOf = (team) => team.split("_");
export const otherTeam = (team) => TEAMS.find((each) => each !== team);
export const teamOf = (seat) => TEAMS.find((team) => seatsOf(team).includes(seat));
export const isYours = (game, team) => seatsOf(team).includes(game.you?.seat);

/** Isolates a name that may run from right to left, which would reorder the words around it. */
export const nameInSentence = (name) =>
  /[\u0590-\uffff]/.test(name) ? `\u2068${name}\u2069` : name;

export const playerName = (game, seat) =>
  nameInSentence(game.players[seat].name ?? say.seats[seat]);

/** These two return null for the viewer and the viewer's team, whom sentences call "you". */
export const who = (game, seat) => (seat === game.you?.seat ? null : playerName(game, seat));
export const whichTeam = (game, team) => (isYours(game, team) ? null : say.team(team));

export function teamLabel(game, team) {
  if (game.you) return isYours(game, team) ? say.us : say.them;
  return seatsOf(team)
    .map((seat) => say.seats[seat])
    .join("–");
}

export const isOver = (game) => game.phase === "finished";

export const playsAlone = (game) =>
  Boolean(game.you) &&
  SEATS.every((seat) => (game.players[seat].kind === "bot") !== (seat === game.you.seat));

/** Returns the level of the table's bots, or of those that its host chose if it has none now. */
export const levelAt = (game, place) =>
  SEATS.map((seat) => game.players[seat].level).find(Boolean) ?? place.level;
