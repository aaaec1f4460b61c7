"""Shows that a runtime hands the client each batch of a compressed stream as it comes."""

MOVES = 20

# This function makes each move only once a spectator has seen the last. No heartbeat pushes a batch
# out meanwhile, and no poll brings it, as the spectator's polls are held back.
LOCKSTEP = f"""async (referee, id, tokens) => {{
    const [realFetch, ended, encodings] = [fetch, new AbortController(), []];
    globalThis.fetch = async (url, request) => {{
        if (url.includes("/events")) return new Promise(() => {{}});
        const response = await realFetch(url, request);
        if (url.includes("/stream")) encodings.push(response.headers.get("Content-Encoding"));
        return response;
    }};
    let onView;
    const nextView = () => new Promise((seen) => (onView = seen));
    const game = referee.join(id, tokens.spectator);
    let [coming, moves] = [nextView(), 0];
    game.follow((view) => onView(view), {{ signal: ended.signal, heartbeat: 30 }});
    for (let view = await coming; moves < {MOVES}; view = await coming, moves++) {{
        const seat = referee.join(id, tokens[view.round.turn]);
        const {{ you }} = await seat.call("GET", "");
        coming = nextView();
        await seat.play(you.legal_moves[0], view.version);
    }}
    ended.abort();
    return {{ moves, encodings }};
}}"""
ALL_BY_ONE_STREAM = {"moves": MOVES, "encodings": ["gzip"]}
