// The controls around a chapter. The page reads whole without them.
const header = /** @type {HTMLElement} */ (document.querySelector(".md-header"));
const article = /** @type {HTMLElement} */ (document.querySelector("article"));
/** @param {string} id */
const toggle = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

// The section being read is marked in the contents, and kept by the links to other languages.
function followReader() {
  /** @param {Element} element */
  const top = (element) => element.getBoundingClientRect().top;
  const headings = [...article.querySelectorAll("h2[id], h3[id]")];
  const target = article.querySelector(":target");
  const inView = target && top(target) >= 0 && top(target) < innerHeight;
  const passed = headings.findLast((heading) => scrollY > 0 && top(heading) < innerHeight / 4);
  const place = inView ? target : passed;
  for (const link of header.querySelectorAll("a")) if (link.hreflang) link.hash = place?.id ?? "";
  for (const list of document.querySelectorAll(".md-nav--secondary, .contents .sections")) {
    const links = [...list.querySelectorAll("a")];
    const reached = links.findLast(({ hash }) => {
      const heading = document.getElementById(decodeURIComponent(hash.slice(1)));
      return place && heading && top(heading) <= top(place);
    });
    for (const link of links) link.classList.toggle("md-nav__link--active", link === reached);
  }
}
addEventListener("scroll", followReader);
addEventListener("hashchange", followReader);
for (const type of ["pointerover", "focusin"]) header.addEventListener(type, followReader);

document.querySelector(".contents")?.addEventListener("click", (event) => {
  if (event.target instanceof HTMLAnchorElement) toggle("__drawer").checked = false;
});

// Search. Its code and its index are fetched when the box first has the focus.
const box = /** @type {HTMLElement} */ (header.querySelector(".md-search"));
const input = /** @type {HTMLInputElement} */ (box.querySelector("input"));
const opened = toggle("__search");
let retry = ""; // a browser remembers a failed import by its address

async function search() {
  opened.checked = true;
  try {
    await (await import(`./search.js${retry}`)).update();
  } catch {
    retry = `?${Date.now()}`;
    box.querySelector("[role=status]")?.replaceChildren(box.dataset.failed ?? "");
  }
}
input.onfocus = input.oninput = search;
addEventListener("focusin", () => {
  opened.checked &&= box.contains(document.activeElement);
});
opened.onchange = () => opened.checked && input.focus();
box.addEventListener("submit", async (event) => {
  event.preventDefault();
  await search();
  box.querySelector("a")?.click();
});
addEventListener("keydown", (event) => {
  const typing = document.activeElement?.matches("input, textarea");
  if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  input.focus();
});

// book.css unfolds solutions on paper, but older browsers need them opened.
addEventListener("beforeprint", () => {
  const folded = article.querySelectorAll("details:not([open])");
  const flip = (/** @type {boolean} */ open) => {
    for (const details of folded) details.toggleAttribute("open", open);
  };
  flip(true);
  addEventListener("afterprint", () => flip(false), { once: true });
});
// Printing does not wait for an image, so the figures for paper are fetched once the page is up.
addEventListener("load", () => {
  for (const image of document.images) {
    if (image.src.endsWith("#only-light")) image.loading = "eager";
  }
});
