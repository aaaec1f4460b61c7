// Links to a table. Their secrets go in the fragment, which a browser sends to no server.
import { button, element } from "./dom.js";
import { say } from "./language.js";

const SECRET = "rk_[\\w-]{32}";
const SHAPES = {
  game: "[0-9a-f]{32}",
  seat: "north|east|south|west",
  ...Object.fromEntries(["invite", "watch", "token", "host"].map((name) => [name, SECRET])),
};

/** Chat apps encode links and add full stops to them, so each part is found by its shape. */
export function readLink() {
  const text = (location.pathname.slice(1) + location.hash).replace(/%(?:25)*(\w\w)/g, (_, code) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  const link = {};
  for (const [name, shape] of Object.entries(SHAPES)) {
    link[name] = text.match(`\\b${name}=(${shape})`)?.[1];
  }
  const hasSecret = link.invite ?? link.watch ?? link.token;
  link.isCutShort = link.game ? text.includes("&") && !hasSecret : text.length > 1;
  return link;
}

export function linkField(label, parts, ...extras) {
  const given = Object.entries(parts).filter(([, value]) => value);
  const value = `${location.origin}/#${new URLSearchParams(given)}`;
  const input = element("input", { value, readOnly: true, data: { key: label } });
  input.onfocus = () => input.select();
  const copy = async ({ target }) => {
    await navigator.clipboard.writeText(value);
    target.textContent = say.copied;
  };
  return element(
    "div",
    { className: "link" },
    element("label", {}, label, input),
    navigator.clipboard && button(say.copy, copy, "", `copy ${label}`),
    ...extras,
  );
}
