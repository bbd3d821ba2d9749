// The 404 page of a site built with no address: home is the nearest folder with the manifest.
(async () => {
  for (let folder = new URL("./", location); folder.pathname !== "/"; folder = new URL("../", folder)) {
    const { ok } = await fetch(new URL("manifest.webmanifest", folder), { method: "HEAD" });
    if (ok) return document.querySelector("a").setAttribute("href", folder.pathname);
  }
})();
