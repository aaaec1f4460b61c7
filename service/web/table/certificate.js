// Saves a finished game's certificate, as a file that `ristiklappi verify` reads.
import { button, element } from "../lib/dom.js";
import { say } from "../words/language.js";

export const certificateButton = (session) => button(say.saveCertificate, () => save(session));

/** The session asks with the seat's token if it has one, so the certificate names that seat. */
async function save(session) {
  const { certificate } = await session.call("GET", "/certificate");
  const href = URL.createObjectURL(new Blob([certificate], { type: "application/jose" }));
  element("a", { href, download: `ristiklappi-${session.game.id}.jws` }).click();
}
