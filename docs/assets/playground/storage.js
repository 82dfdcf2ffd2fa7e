// The reader's edits: one localStorage entry for each example or exercise, shared by all languages.
//   key    gaussian-tutorial:code:NAME     NAME is "example:ID", "exercise:FOLDER"
//                                          or "script:PATH"
//   value  {"version": 1, "code": "…"}
const PREFIX = "gaussian-tutorial:code:";
const VERSION = 1;

/**
 * Return the saved code. An entry of another version is left alone, and counts as none.
 * @param {string} name
 * @returns {string | null}
 */
export function recall(name) {
  try {
    const { version, code } = JSON.parse(localStorage.getItem(PREFIX + name) ?? "");
    return version === VERSION && typeof code === "string" ? code : null;
  } catch {
    return null;
  }
}

/**
 * Save the code, or forget it for null. Return whether the browser let us.
 * @param {string} name
 * @param {string | null} code
 */
export function remember(name, code) {
  try {
    if (code === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, code }));
    return true;
  } catch {
    return false;
  }
}

/**
 * Call back when another tab saves this code, so that a stale copy here does not overwrite it.
 * @param {string} name
 * @param {() => void} changed
 */
export function watch(name, changed) {
  addEventListener("storage", (event) => event.key === PREFIX + name && changed());
  addEventListener("pageshow", (event) => event.persisted && recall(name) !== null && changed());
}
