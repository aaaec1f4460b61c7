// Reads a stream of Server-Sent Events. EventSource cannot send a header, so with it the token
// would have to go in the URL, which proxies write to their logs.

/** Yields each frame's fields by name, until the stream is refused, ends, breaks or is aborted. */
export async function* frames(url, token, signal) {
  const headers = { Authorization: `Bearer ${token}` };
  try {
    const response = await fetch(url, { headers, signal, cache: "no-store" });
    if (!response.ok) return;
    const chunks = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let read = await chunks.read(); !read.done; read = await chunks.read()) {
      const texts = (unfinished + read.value).split("\n\n");
      unfinished = texts.pop();
      yield* texts.map(fieldsOf);
    }
  } catch {
    // The caller treats a broken stream like one that has ended.
  }
}

function fieldsOf(frame) {
  return Object.fromEntries(frame.split("\n").map((line) => line.split(/: (.*)/s, 2)));
}
