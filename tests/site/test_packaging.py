"""An installed package builds the site, away from any checkout."""

import os
import shutil
import subprocess
import sys

from tests.hosting import ROOT


def run(*command, cwd, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_an_install_from_git_builds_the_site_anywhere(tmp_path):
    # What a clone would hold, with edits that are not yet committed.
    clone = tmp_path / "clone"
    listing = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.splitlines():
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", "-c", "user.name=GM", "-c", "user.email=gm@example.org", "commit", "-m.", cwd=clone)

    # pip builds a wheel from the URL and installs that. The dependencies are this environment's.
    installed = tmp_path / "installed"
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", installed]
    # The pip that comes with Python 3.11 refuses such a URL unless it names a host.
    run(*install, f"woundlib[site] @ git+file://localhost{clone}", cwd=tmp_path)
    shutil.rmtree(clone)
    with (installed / "site_assets/docs/grot.md").open("a") as page:
        page.write("\nFrom the installed copy.\n")

    out = tmp_path / "public"
    (out / ".git").mkdir(parents=True)
    for _ in ("an empty folder", "an earlier build"):
        command = installed / "bin/woundlib"
        run(command, "build", "--out", "public", cwd=tmp_path, PYTHONPATH=str(installed))
    assert "From the installed copy." in (out / "grot/index.html").read_text("utf-8")
    assert list(out.glob("assets/micropython.*.bin"))
    assert (out / ".git").is_dir()
