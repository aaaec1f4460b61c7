// Plays a game's four seats to its end with the client, and returns what each was told and did.

export async function playFourSeats({ Referee, Refusal }, url, id, tokens) {
  const referee = new Referee(url);

  async function playSeat(seat) {
    const game = referee.join(id, tokens[seat]);
    const finished = new AbortController();
    const [batches, calls] = [[], []];

    async function attempt(call, run) {
      try {
        await run();
        return { ...call, code: null };
      } catch (error) {
        if (error instanceof Refusal) return { ...call, code: error.code };
        if (error.name === "AbortError") return { ...call, code: "aborted" };
        throw error;
      }
    }

    function listen(view, events, isRewound) {
      const { version, phase, you } = view;
      batches.push({ version, events, isRewound });
      if (phase === "finished") Promise.all(calls).then(() => finished.abort());
      if (phase === "awaiting_deal" && seat === "north") {
        calls.push(attempt({}, () => game.deal({ expected_version: version })));
      }
      // Now and then the player taps two cards at once.
      for (const move of you.legal_moves.slice(0, version % 5 ? 1 : 2)) {
        calls.push(attempt({ version, move }, () => game.play(move)));
      }
    }

    await game.follow(listen, { signal: finished.signal, heartbeat: 1 });
    return [seat, { batches, calls: await Promise.all(calls) }];
  }

  return Object.fromEntries(await Promise.all(["north", "east", "south", "west"].map(playSeat)));
}
