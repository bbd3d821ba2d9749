// Material's worker ranks by how often a word occurs. This puts the place that the words name
// ahead of that: on this page first, then a rule, the glossary and the manual.
// builder/postbuild/search.py lists each place's `names`.
const SEARCH_QUERY = 2;
const SEARCH_RESULT = 3;
// A name counts once it makes up this much of what was typed.
const ENOUGH_OF_A_NAME = 0.5;

const singular = (text) => text.replace(/(\w\w[a-rt-z])s\b/g, "$1");
const keyWords = (text) => (text.toLowerCase().replace("no longer", "").match(/[\p{L}\p{N}]+/gu) ?? [])
  .filter((word) => !/^(an?|the|to|for|is|s|amp|\d+)$/.test(word))
  .map(singular);

/** How much of what was typed a name accounts for, from 0 to 1. The last word may be unfinished. */
function nameFit(name, typed) {
  const last = typed.at(-1);
  const words = [...new Set(keyWords(name))];
  const fits = words.map((word) => typed.includes(word) ? 1 : word.startsWith(last) ? last.length / word.length : 0);
  return fits.includes(0) ? 0 : Math.min(1, fits.reduce((sum, fit) => sum + fit, 0) / Math.max(typed.length, words.length));
}

/** `pages` holds a list of results for each page. Material unfolds those with its top score. */
function putNamedFirst(pages, query) {
  const typed = [...new Set(keyWords(query))];
  if (!typed.length) return;
  for (const result of pages.flat()) {
    const names = (result.names ?? "").replace(/<\/?mark>/g, "").split(" | ");
    const fit = Math.max(...names.map((name) => nameFit(name, typed)));
    if (fit < ENOUGH_OF_A_NAME) continue;
    const isHere = new URL(result.location, root).pathname === location.pathname;
    const preference = isHere ? 3 : { glossary: 1, manual: 0 }[result.location.split(/[/.]/)[0]] ?? 2;
    result.score = 1e9 * (1000 * fit + preference);
  }
  for (const results of pages) results.sort((a, b) => b.score - a.score);
  pages.sort((a, b) => b[0].score - a[0].score);
}

// Material has no hook between its worker and its list, so this listens before it does.
globalThis.Worker = class extends Worker {
  constructor(address, options) {
    super(address, options);
    if (!`${address}`.includes("/workers/search.")) return;
    const queries = [];
    this.postMessage = (message) => {
      if (message.type !== SEARCH_QUERY) return super.postMessage(message);
      queries.push(message.data);
      // Outside quotes it finds whatever starts with a word, so the singular finds both.
      super.postMessage({ ...message, data: message.data.includes('"') ? message.data : singular(message.data) });
    };
    this.addEventListener("message", ({ data }) => {
      if (data.type === SEARCH_RESULT) putNamedFirst(data.data.items, queries.shift());
    });
  }
};

// On a phone, Material freezes the page behind its search. When search closes it puts the page
// back where it was, which would undo the jump to a result on the same page.
document.addEventListener("click", (event) => {
  const result = event.target.closest(".md-search-result__link");
  if (result?.pathname !== location.pathname) return;
  const search = document.getElementById("__search");
  if (search.checked) search.click();
  const target = document.getElementById(decodeURIComponent(result.hash.slice(1))) ?? document.body;
  if (!document.body.hasAttribute("data-md-scrolllock")) return;
  new MutationObserver((_, thawed) => {
    thawed.disconnect();
    target.scrollIntoView();
  }).observe(document.body, { attributeFilter: ["data-md-scrolllock"] });
});
