// Marks each box that has more text below its edge, as a phone shows no scroll bar until it moves.

/** Every box that can scroll has this attribute, so that the keyboard can reach it. */
const BOXES = '[tabindex="0"]';

export function markHiddenText() {
  for (const box of document.querySelectorAll(BOXES)) {
    box.toggleAttribute("data-more", box.scrollHeight - box.scrollTop - box.clientHeight > 2);
  }
}

addEventListener("scroll", markHiddenText, { capture: true, passive: true });
addEventListener("resize", markHiddenText);
