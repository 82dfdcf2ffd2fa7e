// A figure's module is fetched only when the reader comes near the figure.
const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      observer.unobserve(target);
      import(`./${target.getAttribute("data-module")}`).then(
        ({ start }) => start(target),
        () => target.classList.add("failed"),
      );
    }
  },
  { rootMargin: "600px" },
);

for (const widget of document.querySelectorAll(".widget")) observer.observe(widget);
