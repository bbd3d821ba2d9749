"""Finds the browsers and the relay that tests drive. Run as a module, it installs any missing."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import rattler
from playwright.sync_api import sync_playwright

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Chromium without its windows, which takes a fifth less time over a test.
HEADLESS_SHELL = "chromium-headless-shell"
# A name for loopback that the browser treats as it does a home network: as insecure.
INSECURE_HOST = "woundbook.test"
# No other name resolves, so nothing that a page does can reach the public relay.
NAMES = f"MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
ONLY_LOOPBACK = ("--no-proxy-server", f"--host-resolver-rules={NAMES}")
# Chromium loads these unseen for each new profile, at a second of processor time each time.
ADDRESS_BAR_POPUPS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
WEBKIT_PROGRAMS = ("WebKitWebDriver", "Xvfb")
WEBKIT_MISSING = "The WebKit tests need Debian's or Ubuntu's webkit2gtk-driver and xvfb."
FIREFOX_NAMES = ("firefox-esr", "firefox")
FIREFOX_MISSING = "The Firefox tests need Firefox, and the geckodriver that `make browsers` gets."
# Where programs that Debian lacks are installed from conda-forge. It goes with the environment.
FROM_CONDA_FORGE = Path(sys.prefix, "conda-forge")


def _on_path(names):
    return next(filter(None, map(shutil.which, names)), None)


def chromium_on_path():
    return _on_path(CHROMIUM_NAMES)


def firefox_on_path():
    return _on_path(FIREFOX_NAMES)


def geckodriver():
    return _on_path([FROM_CONDA_FORGE / "geckodriver/bin/geckodriver", "geckodriver"])


def ntfy():
    # Not from PATH, where `ntfy` may be PyPI's program of that name, which only sends.
    return _on_path([FROM_CONDA_FORGE / "ntfy/bin/ntfy"])


def launch_chromium(playwright, *flags, whole=True):
    """The Chromium or Chrome on PATH, or else Playwright's own. It can reach only loopback.

    Unless it must be the `whole` browser, the headless shell will do.
    """
    program = (not whole and shutil.which(HEADLESS_SHELL)) or chromium_on_path()
    launch = partial(playwright.chromium.launch, executable_path=program)
    # A second --disable-features replaces Playwright's own, so ask a browser what that is.
    with launch() as browser:
        command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    disabled = re.search(r"--disable-features=[\w,]+", command).group()
    # With no graphics card, imitating one costs more than drawing without it.
    ours = [f"{disabled},{ADDRESS_BAR_POPUPS}", "--disable-gpu", *ONLY_LOOPBACK]
    return launch(args=[*ours, *flags])


def has_webkit():
    return all(map(shutil.which, WEBKIT_PROGRAMS))


def _apt_install(*packages):
    """Whether apt is here and installed the packages."""
    if not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if not shutil.which(apt[0]):
        return False
    print(
        f"The browser tests need system packages: {' and '.join(packages)}.\n"
        "About to install them with apt, as root. `make quick` needs none.",
        flush=True,
    )
    if sys.stdin.isatty() and input("Install them? [Y/n] ").strip().lower().startswith("n"):
        return False
    subprocess.run([*apt, "update"], check=False)
    return subprocess.run([*apt, "install", "-y", *packages], check=False).returncode == 0


def _install_chromium():
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if not (_apt_install("chromium", HEADLESS_SHELL) or _apt_install("chromium")):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


async def _install_from_conda_forge(package):
    print(f"Installing {package} from conda-forge into {FROM_CONDA_FORGE}.", flush=True)
    records = await rattler.solve(
        ["conda-forge"], [package], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, FROM_CONDA_FORGE / package, show_progress=False)


def _do_without(engine, message):
    if os.environ.get("CI"):
        sys.exit(message)
    rule = "!" * 79
    print(f"{rule}\n{engine.upper()} WILL NOT BE TESTED.\n{message}\n{rule}", file=sys.stderr)


def main():
    if not chromium_on_path():
        _install_chromium()
    if not has_webkit() and not _apt_install("webkit2gtk-driver", "xvfb"):
        _do_without("WebKit", WEBKIT_MISSING)
    if not firefox_on_path() and not _apt_install("firefox-esr"):
        _do_without("Firefox", FIREFOX_MISSING)
    elif not geckodriver():
        asyncio.run(_install_from_conda_forge("geckodriver"))
    if not ntfy():
        asyncio.run(_install_from_conda_forge("ntfy"))


if __name__ == "__main__":
    main()
