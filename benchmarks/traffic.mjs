// Prints the bytes of HTTP, both ways, that the client takes for each card: node traffic.mjs PORT ROUNDS
//
// It plays South through a relay that counts, from its first read of each game to the round's end.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Referee, pause } from "ristiklappi-client";

const [port, rounds] = process.argv.slice(2).map(Number);
let bytes = 0;

const relay = createServer({ noDelay: true }, (phone) => {
  const server = connect({ port, host: "127.0.0.1", noDelay: true });
  for (const [from, to] of [
    [phone, server],
    [server, phone],
  ]) {
    from
      .on("data", (data) => (bytes += data.length))
      .on("error", () => to.destroy())
      .pipe(to);
  }
});
await once(relay.listen(0, "127.0.0.1"), "listening");
const [direct, counted] = [port, relay.address().port].map(
  (each) => new Referee(`http://127.0.0.1:${each}`),
);

for (let round = 0; round < rounds; round++) {
  const { game, tokens } = await direct.create({ seed: `traffic ${round}` });
  const south = counted.join(game.id, tokens.south);
  let onView;
  const nextView = () => new Promise((seen) => (onView = seen));
  const stop = south.subscribe((view) => onView(view));
  await nextView();

  let [view] = await Promise.all([nextView(), direct.join(game.id, tokens.host).deal()]);
  while (view.phase === "playing") {
    await pause(20); // Each card then has a batch of its own, as it has among people.
    const { turn } = view.round;
    const seat = turn === "south" ? south : direct.join(game.id, tokens[turn]);
    const { you } = turn === "south" ? view : await seat.call("GET", "");
    [view] = await Promise.all([nextView(), seat.play(you.legal_moves[0], view.version)]);
  }
  stop();
}
console.log(String(bytes / rounds / 52));
process.exit();
