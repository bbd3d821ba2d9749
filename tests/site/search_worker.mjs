// Runs a built site's search as a page does: Material's worker, behind theme/scripts/search.js.
// For each line of [page, query], it prints the places that each page found shows unfolded.
import { readFileSync, readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import vm from "node:vm";

const [site, script] = process.argv.slice(2);
const root = "https://example.org/book/";
const workers = "assets/javascripts/workers";
const read = (path) => readFileSync(path, "utf8");

class Worker {
  listeners = [];

  constructor(address) {
    const scope = {
      addEventListener: (_, listener) => (this.receive = listener),
      postMessage: (data) => this.listeners.forEach((listener) => listener({ data })),
    };
    // Not in a context of its own, where each use of a global is slow.
    Object.assign(globalThis, scope, { self: globalThis });
    vm.runInThisContext(read(`${site}/${address.slice(root.length)}`));
  }

  addEventListener(_, listener) {
    this.listeners.push(listener);
  }

  postMessage(data) {
    this.receive({ data });
  }
}

const page = { Worker, URL, root, location: {}, document: { addEventListener() {} } };
vm.runInNewContext(read(script), page);
const worker = new page.Worker(`${root}${workers}/${readdirSync(`${site}/${workers}`)[0]}`);
let answered;
worker.addEventListener("message", ({ data }) => answered(data.data));
const ask = (message) => new Promise((resolve) => {
  answered = resolve;
  worker.postMessage(message);
});

const index = JSON.parse(read(`${site}/search/search_index.json`));
await ask({ type: 0, data: { ...index, options: { suggest: false } } });
for await (const line of createInterface({ input: process.stdin })) {
  const [address, query] = JSON.parse(line);
  page.location = new URL(address, root);
  const { items } = await ask({ type: 2, data: query });
  const unfolded = (results) => results.filter(({ score }) => score === results[0].score);
  console.log(JSON.stringify(items.map((results) => unfolded(results).map(({ location }) => location))));
}
