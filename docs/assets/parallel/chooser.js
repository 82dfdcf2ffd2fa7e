// The control that chooses a second language. Everything else loads once one is chosen.
const chooser = /** @type {HTMLElement} */ (document.querySelector(".chooser"));
const status = /** @type {HTMLElement} */ (chooser.querySelector("[role=status]"));
const buttons = [...chooser.querySelectorAll("button")];

/** @type {typeof import("./parallel.js") | undefined} */
let parallel;
let latest = 0;

/** @param {string} language The second language, or "" for none. */
async function choose(language) {
  const turn = ++latest;
  const button = buttons.find(({ value }) => value === language);
  const address = button?.getAttribute("data-address");
  press(address ? language : "");
  status.textContent = "";
  if (!address) return parallel?.hide();
  try {
    // A browser remembers a failed import by its address, so each attempt has its own.
    parallel ??= await import(turn > 1 ? `./parallel.js?${turn}` : "./parallel.js");
    const counterpart = await parallel?.load(address);
    if (turn !== latest || !counterpart) return;
    if (!parallel?.show(counterpart)) fail("unmatched");
  } catch {
    if (turn === latest) fail("failed");
  }
}

/** @param {"failed" | "unmatched"} reason */
function fail(reason) {
  parallel?.hide();
  if (reason === "failed") press("");
  status.textContent = chooser.getAttribute(`data-${reason}`);
}

/** @param {string} language */
function press(language) {
  for (const button of buttons) button.setAttribute("aria-pressed", `${button.value === language}`);
}

for (const button of buttons) button.onclick = () => choose(button.value);
