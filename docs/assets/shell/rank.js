// Ranks the book's sections for a query, by Okapi BM25. A book this size is simply scanned, so
// Japanese and Chinese need no dictionary: each pair of neighbouring characters counts as a word.

/**
 * @typedef {{url: string, page: string, title: string, text: string}} Section
 * @typedef {{sections: Section[], glossary: {url: string, forms: string[]}[]}} Index
 * @typedef {ReturnType<typeof prepare>} Book
 */

const RUN = /[\p{sc=Han}\p{sc=Hiragana}]+|[\p{sc=Katakana}ー]+|\p{sc=Greek}|\d+\.\d+|[a-z\d_]+/gu;
// Words that make a question, and say nothing of its subject.
const FILLER = new RegExp(
  "\\b(a|an|and|are|be|can|do|does|for|get|how|i|in|is|it|my|of|on|or|that|the|to|what|when" +
    "|which|why|with|would)\\b|[为為]什么|是什么|什么|怎么|怎样|如何|[的吗呢]|なぜ|どうして|とは|[でま]すか?",
  "g",
);

/**
 * Remove the differences that a reader does not mean: width, case, dashes and dots in names.
 * @param {string} text
 */
function fold(text) {
  const plain = text.normalize("NFKC").toLowerCase().replaceAll("ü", "u");
  return plain.replace(/(?<=[ァ-ー])[=゠・](?=[ァ-ー])/g, "").replace(/['’]s\b/g, "");
}

/** @param {string} text */
const squeeze = (text) => (fold(text).match(RUN) ?? []).join("");

/** @param {Index} index */
export function prepare({ sections, glossary }) {
  return {
    sections: sections.map((section) => ({
      section,
      title: fold(section.title),
      text: fold(section.text),
      squeezed: squeeze(`${section.title} ${section.text}`),
    })),
    glossary: glossary.map(({ url, forms }) => ({ url, forms, keys: forms.map(squeeze) })),
  };
}

/**
 * Return a pattern for each word of a query.
 * @param {string} query
 */
function split(query) {
  const runs = fold(query).replace(FILLER, " ").match(RUN) ?? fold(query).match(RUN) ?? [];
  const words = runs.flatMap((run) => {
    if (/^[a-z\d_]/.test(run)) {
      // A long word matches by its stem, and a short one such as `sf` only whole.
      const stem = run.replace(/(?<=[a-z]{4})(ing|ed|ies|es|ly|ity|e|s|y)$/, "");
      return `(?<![a-z\\d])${stem.replace(".", "\\.")}${run.length < 3 ? "(?![a-z\\d])" : "[a-z]*"}`;
    }
    // Hiragana beside other words is mostly grammar.
    const pairs = [...run].slice(1).map((last, i) => [...run][i] + last);
    const nouns = run.match(/[^ぁ-ゖ]+/g) ?? [];
    if (!nouns.length && runs.length > 1 && run.length < 3) return [];
    if (!nouns.length && pairs.length) return pairs;
    if (run.length === 1) return run;
    return [
      ...pairs.filter((pair) => !/[ぁ-ゖ]/.test(pair)),
      ...nouns.filter((noun) => noun.length === 1),
    ];
  });
  return [...new Set(words)].map((word) => new RegExp(word, "gi"));
}

/**
 * Return the best sections, best first, and the words to mark in them.
 * @param {Book} book
 * @param {string} query
 */
export function rank({ sections, glossary }, query) {
  const phrase = squeeze(query);
  // Any form of a glossary term also finds the form that the pages use.
  const named = glossary.filter(({ keys }) => keys.includes(phrase));
  const mentioned = glossary.filter(({ keys }) => keys.some((key) => phrase.includes(key)));
  const synonyms = mentioned.filter(({ keys }) => !phrase.includes(keys[0]));
  const words = split([query, ...synonyms.map(({ forms }) => forms[0])].join(" ")).slice(0, 60);

  const usual = sections.reduce((sum, { text }) => sum + text.length, 0) / sections.length;
  const rows = sections.map((entry) => ({ ...entry, score: 0, matched: 0 }));
  let whole = 0;
  for (const word of words) {
    const counts = rows.map(({ title, text }) =>
      [title, text].map((part) => part.match(word)?.length ?? 0),
    );
    const rarity = Math.log(1 + rows.length / (counts.filter(([a, b]) => a + b).length + 0.5));
    whole += rarity;
    rows.forEach((row, i) => {
      const count = 4 * counts[i][0] + counts[i][1] / (0.5 + (0.5 * row.text.length) / usual);
      row.score += (rarity * count) / (count + 1.2);
      if (count) row.matched += rarity;
    });
  }
  for (const row of rows) {
    const here = (/** @type {{url: string}} */ { url }) => url === row.section.url;
    if (row.matched < 0.2 * whole) row.score = 0;
    if (words.length > 1 && row.squeezed.includes(phrase)) row.score *= 1.5;
    if (mentioned.some(here)) row.score *= 1.2;
    // The section that explains a term, or bears the very name, comes before those that use it.
    if (named.some(here)) row.score += 2 * whole;
    if (phrase && squeeze(row.title) === phrase) row.score += 2 * whole;
  }
  const best = rows.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return { sections: best.slice(0, 20).map(({ section }) => section), words };
}

/**
 * Return the passage with the most of the words, in pieces: every second piece is a match.
 * @param {string} text
 * @param {RegExp[]} words
 */
export function excerpt(text, words) {
  const length = /[ぁ-鿿]/.test(text) ? 90 : 170;
  const hits = words.map((word) => [...text.matchAll(word)]);
  /** @param {number} from */
  const richness = (from) =>
    hits.filter((all) => all.some(({ index }) => index >= from && index < from + 0.7 * length))
      .length;
  const places = hits.flat().map(({ index }) => index);
  const [first = 0] = places.sort((a, b) => richness(b) - richness(a) || a - b);
  const start = Math.max(0, first - length / 5);
  const marked = new Set(hits.flat().flatMap((hit) => Array.from(hit[0], (_, i) => hit.index + i)));
  const pieces = [start ? "…" : ""];
  for (let i = start; i < Math.min(text.length, start + length); i++) {
    if (marked.has(i) === (pieces.length % 2 === 1)) pieces.push("");
    pieces[pieces.length - 1] += text[i];
  }
  if (start + length < text.length) pieces.push(...(pieces.length % 2 ? ["", "…"] : ["…"]));
  return pieces;
}
