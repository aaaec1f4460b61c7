// Changes what is on the page into what should be there, and leaves the rest alone. A control that
// is drawn again is the same element afterwards, so it keeps its focus and a press in progress.
import { markHiddenText } from "./scrolling.js";

const HANDLERS = ["onclick", "onsubmit", "oninput", "onfocus"];

/** Two nodes are the same thing if they have one tag, and one id, `data-key` or first class. */
const identity = (node) =>
  `${node.nodeName} ${node.id || node.dataset?.key || node.classList?.[0]}`;

/** Makes the container hold these children, which may be elements, strings or lists of them. */
export function redraw(container, ...children) {
  const wanted = document.createElement("div");
  wanted.append(...children.flat(Infinity).filter(Boolean));
  const focused = document.activeElement;
  const around = focused?.parentElement?.closest("[tabindex]");
  updateChildren(container, wanted);
  // If the focused control has gone, the focus rests where a stray Enter does nothing.
  if (focused && !focused.isConnected) around?.focus({ preventScroll: true });
  markHiddenText();
}

function updateChildren(parent, wanted) {
  const unused = [...parent.childNodes];
  const children = [...wanted.childNodes].map((child) => {
    const index = unused.findIndex((old) => identity(old) === identity(child));
    return index < 0 ? child : update(unused.splice(index, 1)[0], child);
  });
  for (const old of unused) old.remove();
  children.forEach((child, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

function update(node, wanted) {
  if (node instanceof Text) {
    // A live region is read out whenever it is written to, even with the same words.
    if (node.data !== wanted.data) node.data = wanted.data;
    return node;
  }
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  for (const name of HANDLERS) node[name] = wanted[name];
  const { value } = wanted;
  updateChildren(node, wanted);
  if (node.matches("input, select") && node.value !== value) node.value = value;
  return node;
}
