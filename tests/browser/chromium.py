"""Find a Chrome or Chromium: the machine's own first, then Playwright's."""

import shutil
import subprocess
import sys

from playwright.sync_api import Error

# Browsers trust localhost, which would hide all that plain HTTP lacks on a school's network.
HOST = "school.test"
_ARGUMENTS = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
# The headless shell opens no window, so it is much the quickest.
_PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]


def _try(playwright, **which):
    try:
        return playwright.chromium.launch(args=_ARGUMENTS, **which)
    except Error:
        return None


def launch(playwright):
    paths = filter(None, map(shutil.which, _PROGRAMS))
    for which in [*({"executable_path": path} for path in paths), {"channel": "chrome"}, {}]:
        if browser := _try(playwright, **which):
            return browser
    install = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    try:
        subprocess.run(install, capture_output=True, timeout=180, check=True)
    except subprocess.SubprocessError:
        return None
    return _try(playwright)
