export const SEATS = ["north", "east", "south", "west"];
export const TEAMS = ["north_south", "east_west"];

const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const seatsOf = (team) => team.split("_");
export const teamName = (team) => seatsOf(team).map(capital).join(" and ");
export const isYours = (game, team) => seatsOf(team).includes(game.you?.seat);
export const seatName = capital;
export const playerName = (game, seat) => game.players[seat].name ?? capital(seat);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function timeLeft(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds >= 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
