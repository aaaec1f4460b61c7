import { say } from "./language.js";

export const SEATS = ["north", "east", "south", "west"];
export const TEAMS = ["north_south", "east_west"];

export const seatsOf = (team) => team.split("_");
export const teamOf = (seat) => TEAMS.find((team) => seatsOf(team).includes(seat));
export const isYours = (game, team) => seatsOf(team).includes(game.you?.seat);
export const playerName = (game, seat) => game.players[seat].name ?? say.seats[seat];

/** The name to put in a sentence, or null for the viewer, of whom sentences say "you". */
export const who = (game, seat) => (seat === game.you?.seat ? null : playerName(game, seat));
export const whichTeam = (game, team) => (isYours(game, team) ? null : say.team(team));

export const playsAlone = (game) =>
  Boolean(game.you) &&
  SEATS.every((seat) => (game.players[seat].kind === "bot") !== (seat === game.you?.seat));
