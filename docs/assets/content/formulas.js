// Formulas are pictures, so copying needs help; and a reference can show its equation in place.
import { copyOnClick } from "./copy.js";

const article = /** @type {HTMLElement} */ (document.querySelector("article"));

// A selection copies with its TeX.
addEventListener("copy", (event) => {
  const selection = getSelection();
  if (!selection?.rangeCount || document.activeElement?.matches("input, textarea")) return;
  const range = selection.getRangeAt(0);
  const shared = range.commonAncestorContainer;
  const within = (shared instanceof Element ? shared : shared.parentElement)?.closest("[data-tex]");
  const copy = document.createElement("div");
  copy.append(within?.cloneNode() ?? range.cloneContents());
  if (!copy.querySelector("[data-tex]")) return;
  for (const formula of copy.querySelectorAll("[data-tex]")) {
    const mark = formula.matches("div") ? "$$" : "$";
    formula.textContent = mark + formula.getAttribute("data-tex") + mark;
  }
  for (const extra of copy.querySelectorAll(".headerlink, .widget, button, script")) extra.remove();
  article.append(copy); // only text that is laid out knows its line breaks
  event.clipboardData?.setData("text/plain", copy.innerText.trim());
  copy.remove();
  event.preventDefault();
});

for (const button of article.querySelectorAll(".equation button")) {
  if (!navigator.clipboard) button.remove(); // as on a page served without HTTPS
  const formula = button.closest(".equation")?.querySelector("[data-tex]");
  copyOnClick(button, () => formula?.getAttribute("data-tex") ?? "");
}

/** @type {Element | null} */
let peeked = null;
let firstTap = false;

/** @param {Event} event */
const reference = ({ target }) =>
  target instanceof Element ? target.closest("article a[href*='#eq-']:not(.number)") : null;

/** @param {Event} event */
async function peek(event) {
  const link = reference(event);
  if (event.target instanceof Element && event.target.closest("#peek")) return;
  if (link === peeked) return;
  peeked = link;
  const { show } = await import("./peek.js");
  await show(/** @type {HTMLAnchorElement | null} */ (peeked));
}

/** @param {Event} event  Offline, a reference is still a link. */
const tryPeek = (event) => peek(event).catch(() => {});

addEventListener("pointerover", (event) => event.pointerType !== "touch" && tryPeek(event));
addEventListener("focusin", tryPeek);
addEventListener("keydown", (event) => event.key === "Escape" && tryPeek(new Event("close")));
addEventListener("hashchange", tryPeek);
// A finger cannot hover, so its first tap shows the equation and its second goes there.
addEventListener("pointerdown", (event) => {
  firstTap = event.pointerType === "touch" && reference(event) !== peeked;
});
addEventListener("click", (event) => {
  if (firstTap && reference(event)) event.preventDefault();
  firstTap = false;
  tryPeek(event);
});
