// What the figures need from the page.
/** @import { Point } from "./formula.js" */

/**
 * Return the first match, which must be of the given kind.
 * @template {Element} T
 * @param {Element} widget
 * @param {string} selector
 * @param {new () => T} kind
 */
export function find(widget, selector, kind) {
  const element = widget.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`the figure has no ${selector}`);
}

/**
 * Set attributes on every match.
 * @param {Element} widget
 * @param {string} selector
 * @param {Record<string, string | number>} attributes
 */
export function set(widget, selector, attributes) {
  for (const element of widget.querySelectorAll(selector)) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  }
}

/**
 * Write each text into the element whose `data-show` names it.
 * @param {Element} widget
 * @param {Record<string, string>} texts
 */
export function show(widget, texts) {
  for (const [name, text] of Object.entries(texts)) {
    find(widget, `[data-show=${name}]`, Element).textContent = text;
  }
}

/**
 * Round a number for display, with a true minus sign and no "−0.00".
 * @param {number} number
 */
export function fixed(number, digits = 2) {
  return Number(number.toFixed(digits)).toFixed(digits).replace("-", "−");
}

/**
 * Return the SVG path through points, at `scale` to the unit. SVG's y runs down.
 * @param {Point[]} points
 * @param {number} scale
 */
export function path(points, scale) {
  return `M${points.map(([x, y]) => `${x * scale} ${-y * scale}`).join("L")}`;
}

/**
 * Follow a mouse, pen or finger, in the picture's own coordinates.
 * @param {SVGSVGElement} picture
 * @param {(from: DOMPoint) => (to: DOMPoint) => void} grab
 *   Called on a press; what it returns is called for each position, the first included.
 *   Where a finger may scroll the page instead, nothing moves until it taps or goes sideways.
 */
export function onDrag(picture, grab) {
  /** @param {PointerEvent} event */
  const position = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());

  picture.onpointerdown = (press) => {
    if (press.button !== 0 || !press.isPrimary) return;
    const move = grab(position(press));
    let waiting = press.pointerType === "touch" && getComputedStyle(picture).touchAction !== "none";
    picture.setPointerCapture(press.pointerId);
    picture.onpointermove = (event) => {
      waiting &&= Math.abs(event.x - press.x) < 6 + Math.abs(event.y - press.y);
      if (event.isPrimary && !waiting) move(position(event));
    };
    picture.onpointerup = (event) => event.isPrimary && waiting && move(position(event));
    if (!waiting) move(position(press));
  };
  picture.onlostpointercapture = () => {
    picture.onpointermove = picture.onpointerup = null;
  };
}
