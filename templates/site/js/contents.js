// Marks the chapter being read in the list of contents, which starts folded on a phone.
(() => {
  const contents = document.querySelector(".contents details");
  if (!contents) return;
  const narrow = matchMedia("(max-width: 56rem)");
  const fold = () => (contents.open = !narrow.matches);
  narrow.addEventListener("change", fold);
  fold();

  const links = [...contents.querySelectorAll("a")];
  const target = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1)));
  function mark() {
    const passed = (link) => target(link).getBoundingClientRect().top < innerHeight / 3;
    const current = links.findLast(passed) ?? links[0];
    for (const link of links) link.ariaCurrent = link === current ? "true" : null;
  }
  addEventListener("scroll", mark, { passive: true });
  mark();
})();
