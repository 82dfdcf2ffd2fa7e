// Runs in a bare V8. `files` holds MathJax's components; there is no DOM and no file system.
globalThis.global = globalThis;
globalThis.MathJax = {
  loader: {
    paths: { mathjax: "mathjax" },
    load: components,
    require: (path) => globalThis.eval(files[path.replace("mathjax/", "")]),
  },
  tex: {
    // These two packages would draw a typo in red instead of reporting it.
    packages: { "[-]": ["noundefined", "noerrors"] },
    formatError: (_, error) => {
      throw new Error(error.message);
    },
  },
  svg: { fontCache: "global" },
  startup: { typeset: false },
};
globalThis.eval(files["startup.js"]);

/** Return a formula's HTML and the glyphs that it uses, or else the TeX error. */
globalThis.typeset = (tex, display) => {
  const { adaptor, output } = MathJax.startup;
  output.clearFontCache();
  try {
    const html = adaptor.outerHTML(MathJax.tex2svg(tex, { display }));
    const glyphs = adaptor.childNodes(output.fontCache.getCache());
    return JSON.stringify({ html, glyphs: glyphs.map((glyph) => adaptor.outerHTML(glyph)) });
  } catch (error) {
    return JSON.stringify({ error: error.message });
  }
};
