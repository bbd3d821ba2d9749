// Sets light or dark before the first paint: the reader's choice, or else the device's.
const chosen = __md_get("__palette")?.color;
const device = matchMedia("(prefers-color-scheme: dark)").matches ? "slate" : "default";
document.body.dataset.mdColorScheme = !chosen || chosen.media === "(prefers-color-scheme)" ? device : chosen.scheme;
