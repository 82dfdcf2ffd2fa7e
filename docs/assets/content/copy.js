// The copy button on each listing.
const words = /** @type {HTMLElement} */ (document.querySelector(".md-header")).dataset;

/**
 * Return text that runs as it is pasted: the program that the build made for the listing, or else
 * the listing without its prompts and output.
 * @param {Element} code
 */
function program(code) {
  const made = code.closest("[data-program]")?.getAttribute("data-program");
  if (made) return made;
  const copy = /** @type {Element} */ (code.cloneNode(true));
  const session = copy.querySelector(".gp");
  for (const prompt of copy.querySelectorAll(".gp")) prompt.replaceWith("\0");
  const lines = `${copy.textContent}`.trimEnd().split("\n");
  const typed = lines.filter((line) => !session || line.startsWith("\0"));
  return typed.join("\n").replaceAll("\0", "");
}

/**
 * @param {Element} button
 * @param {() => string} text
 */
export function copyOnClick(button, text) {
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(text());
    button.setAttribute("data-done", words.copied ?? "");
    setTimeout(() => button.removeAttribute("data-done"), 1500);
  });
}

// A signature is no program. A page served without HTTPS has no clipboard.
const listings = document.querySelectorAll("article :not(.doc-signature) > pre > code");
for (const code of navigator.clipboard ? listings : []) {
  const button = document.createElement("button");
  button.className = "md-code__button";
  button.title = words.copy ?? "";
  button.lang = document.documentElement.lang;
  button.dataset.mdType = "copy";
  copyOnClick(button, () => program(code));
  code.before(button);
}
