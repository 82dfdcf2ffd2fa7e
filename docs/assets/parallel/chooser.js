// The control that chooses a second language. Everything else loads once one is chosen.
const chooser = /** @type {HTMLElement} */ (document.querySelector(".chooser"));
const status = /** @type {HTMLElement} */ (chooser.querySelector("[role=status]"));
const buttons = [...chooser.querySelectorAll("button")];
const main = chooser.getAttribute("data-language");

// Stored as {"version": 1, "main": "en", "second": "ja"}; `second` is "" for none.
const KEY = "gaussian.side-by-side";
const VERSION = 1;

/** @type {typeof import("./parallel.js") | undefined} */
let parallel;
let latest = 0;
let retry = ""; // a browser remembers a failed import by its address

/** @param {string} language The second language, or "" for none. */
async function choose(language) {
  const turn = ++latest;
  const button = buttons.find(({ value }) => value === language);
  const address = button?.getAttribute("data-address");
  press(address ? language : "");
  status.textContent = "";
  if (!address) return parallel?.hide();
  try {
    parallel ??= await import(`./parallel.js${retry}`);
    const counterpart = await parallel?.load(address);
    if (turn !== latest || !counterpart) return;
    if (!parallel?.show(counterpart)) fail("unmatched");
  } catch {
    retry = `?${turn}`;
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

/** @param {string} second */
function remember(second) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, main, second }));
  } catch {
    // The browser refuses storage: the choice lasts for this page.
  }
}

/** Return the stored choice. A reader who has switched to it gets the two languages swapped. */
function recall() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "");
    const second = stored.second === main ? stored.main : stored.second;
    return stored.version === VERSION ? `${second}` : "";
  } catch {
    return "";
  }
}

function restore() {
  const second = recall();
  if (second) remember(second);
  return choose(second);
}

for (const button of buttons) {
  button.onclick = () => {
    remember(button.value);
    choose(button.value);
  };
}
// Back can bring a page out of the browser's memory, as it was before the choice changed.
addEventListener("pageshow", (event) => event.persisted && restore());
restore().then(() => parallel?.resume());
