// A seeded cloud of points, and its statistics.
/** @import { Point, RadiusLaw } from "./formula.js" */
import { boxMuller } from "./formula.js";

/**
 * Draw points. Every law gets the same uniforms, from a Lehmer generator, which never gives 0.
 * @param {RadiusLaw} law
 * @param {number} length
 */
export function cloud(law, length) {
  const modulus = 2 ** 31 - 1;
  let state = 1958;
  const uniform = () => {
    state = (state * 48271) % modulus;
    return state / modulus;
  };
  return Array.from({ length }, () => boxMuller(uniform(), uniform(), law));
}

/**
 * Return the correlation of f(x) with f(y).
 * @param {Point[]} points
 * @param {(value: number) => number} f
 */
export function correlation(points, f) {
  const xs = points.map((point) => f(point[0]));
  const ys = points.map((point) => f(point[1]));
  const products = points.map((point) => f(point[0]) * f(point[1]));
  return (mean(products) - mean(xs) * mean(ys)) / (deviation(xs) * deviation(ys));
}

/** @param {number[]} values */
export function deviation(values) {
  return Math.sqrt(mean(values.map((value) => value * value)) - mean(values) ** 2);
}

/**
 * Return the height of a histogram's bar from `low` to `high`; all the bars have area 1.
 * @param {number[]} values
 * @param {number} low
 * @param {number} high
 */
export function density(values, low, high) {
  const inside = values.filter((value) => low <= value && value < high);
  return inside.length / values.length / (high - low);
}

/** @param {number[]} values */
function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
