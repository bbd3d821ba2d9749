// A cached page arrives whole, and laying all of it out would keep Python waiting as long again.
// So one that opens at its top shows its first sections, and then gains another with each frame.
// base.css hides what follows a heading that is not yet `data-unfolded`.
const opensAtTop = !location.hash && performance.getEntriesByType("navigation")[0]?.type === "navigate";

async function unfold() {
  await Promise.race([pythonSettled, once(document, "scroll")]);
  for (const heading of document.querySelectorAll(".md-content__inner > h2")) {
    await painted();
    heading.toggleAttribute("data-unfolded", true);
  }
}

if (isCached && opensAtTop) {
  html.toggleAttribute("data-folded", true);
  const needsWholePage = new Promise((resolve) => {
    for (const type of ["keydown", "hashchange", "beforeprint"]) addEventListener(type, resolve);
    addEventListener("click", (event) => event.target.closest("a") && resolve(), { capture: true });
  });
  Promise.race([unfold(), needsWholePage]).then(() => html.removeAttribute("data-folded"));
}
