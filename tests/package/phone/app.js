// Plays South in a whole game, with only what React Native gives an app.
/* global finish */
import { AbortController } from "abort-controller";
import { Referee } from "ristiklappi-client";

globalThis.AbortController = AbortController;

async function play({ url, id, token }) {
  const referee = new Referee(url);
  const failureOf = (call) =>
    call.then(
      () => null,
      ({ name, message }) => `${name}: ${message}`,
    );
  const { signal } = new AbortController();
  const lacks = [
    globalThis.crypto,
    globalThis.TextDecoder,
    new Response("").body,
    signal.throwIfAborted,
  ];

  const game = referee.join(id, token);
  const [finished, seqs] = [new AbortController(), []];
  const fail = (error) => finish(String(error));
  await game.follow(
    ({ phase, you }, events) => {
      seqs.push(...events.map(({ seq }) => seq));
      if (phase === "finished") finished.abort();
      else if (phase === "awaiting_deal") game.deal().catch(unlessEnded);
      else game.play(you.legal_moves[0]).catch(unlessEnded);
    },
    { signal: finished.signal },
  );
  function unlessEnded(error) {
    if (!finished.signal.aborted) fail(error);
  }

  const impatient = new AbortController();
  setTimeout(() => impatient.abort(), 100);
  const waiting = game.call("GET", `/events?wait=30&after=${game.view.version}`, impatient);
  const insecure = {
    create: await failureOf(referee.create()),
    claim: await failureOf(referee.claim(id, "east", "invite")),
  };
  // This takes the place of react-native-get-random-values, which is native code.
  globalThis.crypto = { getRandomValues: (bytes) => bytes.map(() => 256 * Math.random()) };
  return {
    engine: globalThis.HermesInternal && "Hermes",
    isBare: lacks.every((each) => each === undefined),
    seqs,
    aborted: await failureOf(waiting),
    ...insecure,
    created: (await referee.create()).game.phase,
  };
}

globalThis.start = (seat) => play(seat).then(finish, (error) => finish(error.stack));
