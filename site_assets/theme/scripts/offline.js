// The page's side of the offline copy: installs the worker, and offers a newer release.
const html = document.documentElement;
const offer = document.querySelector("[data-update]");

export function keepOffline(root, release) {
  const { serviceWorker } = navigator;
  let registration;
  // Only this copy's own worker is asked: one from a copy in a parent folder may control the page.
  const askForRelease = () => registration?.active?.postMessage("release");

  async function check() {
    try {
      registration = await serviceWorker.register(`${root}sw.js`);
      askForRelease();
      if (registration.active && navigator.onLine) await registration.update();
    } catch {
      // No signal, or the browser refuses workers. The page works on, and checks again later.
    }
  }

  // A worker is active only once it has the whole site.
  serviceWorker.onmessage = ({ data: cached }) => {
    html.toggleAttribute("data-offline", true);
    offer.hidden = cached === release;
  };
  serviceWorker.oncontrollerchange = askForRelease;
  offer.querySelector("[data-update-now]").onclick = () => location.reload();
  offer.querySelector("[data-update-later]").onclick = () => (offer.hidden = true);

  // A home-screen app can stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  check();
}
