"""Chromium's profiles for the tests: new ones, and ones that are wiped and lent again."""

from contextlib import contextmanager

from site_assets.builder.runtime.bundles import SIGNATURE

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False, "is_mobile": False}
# Puts a profile's tabs in one process, so that an idle tab keeps it warm for the next test.
SHARED_PROCESS = ("--process-per-site", "--renderer-process-limit=1")

# Every page indexes the whole book for search. Here that waits until search is opened.
INDEX_WHEN_SEARCHED = """{
  const post = Worker.prototype.postMessage;
  const opened = new Promise((resolve) => {
    const check = ({ target }) => target.matches?.("#__search, [name=query]") && resolve();
    for (const event of ["change", "focusin"]) addEventListener(event, check, true);
  });
  Worker.prototype.postMessage = function (message, ...rest) {
    const send = () => post.call(this, message, ...rest);
    message?.data?.docs ? opened.then(send) : send();
  };
}"""

# Material's script and whole stylesheet come this long after Python, in the middle of a test.
# In a lent profile they come only as the header is used, as `with_material` does.
MATERIAL_WHEN_ASKED = """{
  const set = setTimeout;
  window.setTimeout = (work, ms, ...rest) => (ms === 700 ? 0 : set(work, ms, ...rest));
}"""

# While a process holds a module, its pages reuse the machine code that was made for it.
HOLD_INTERPRETER = """async ([path, skip]) => {
  const packed = (await (await fetch(path)).blob()).slice(skip).stream();
  const wasm = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  window.held = await WebAssembly.compile(await wasm.arrayBuffer());
}"""


class Profiles:
    def __init__(self, browser, site_url, site_dir):
        self._browser = browser
        self._defaults = PHONE | {"base_url": site_url, "service_workers": "block"}
        (interpreter,) = site_dir.glob("assets/micropython.*.bin")
        self._interpreter = f"assets/{interpreter.name}"
        self._idle_tabs = []

    def new(self, **options):
        profile = self._browser.new_context(**self._defaults | options)
        profile.add_init_script(INDEX_WHEN_SEARCHED)
        return profile

    @contextmanager
    def lent(self):
        """A profile with nothing stored, in which Python starts sooner than in a new one."""
        idle = self._idle_tabs.pop() if self._idle_tabs else self._new_idle_tab()
        profile = idle.context
        yield profile
        for page in profile.pages:
            if page is not idle:
                page.close()
        profile.clear_permissions()
        profile.set_offline(False)
        idle.evaluate("localStorage.clear()")
        self._idle_tabs.append(idle)

    def _new_idle_tab(self):
        idle = self.new().new_page()
        idle.context.add_init_script(MATERIAL_WHEN_ASKED)
        idle.goto("licenses.txt")
        idle.evaluate(HOLD_INTERPRETER, [self._interpreter, len(SIGNATURE)])
        return idle
