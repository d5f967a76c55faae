"""The programs that are not Python packages."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from testbed.install.steps import SetupError, locked, output_of, run_step
from testbed.paths import CACHE

UV_VERSION = "0.13.15"
OLDEST_NODE = 20
TOOLS = CACHE / "tools"
# Daemons are often installed outside an ordinary user's PATH.
SBIN = ("/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin")
APT = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=300")
MAC_BROWSERS = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


@cache
def uv() -> Path:
    """Return uv, which makes every Python environment."""
    home = TOOLS / "uv"

    def with_pip() -> None:
        pip = (sys.executable, "-m", "pip", "install", "--upgrade", "--target", home)
        run_step("Installing uv", *pip, f"uv=={UV_VERSION}")

    def in_a_venv() -> None:
        run_step("Making a place for uv", sys.executable, "-m", "venv", "--clear", home)
        run_step("Installing uv", home / "bin" / "pip", "install", f"uv=={UV_VERSION}")

    return _provide(
        "uv",
        lambda: _which("uv", home / "bin" / "uv"),
        [with_pip, in_a_venv, lambda: _conda(home, "uv")],
        _advice(apt="python3-pip", brew="uv"),
    )


@cache
def python(version: str, oldest_patch: int = 0) -> Path:
    """Return a Python of the given minor version, such as "3.14"."""
    home = TOOLS / f"python-{version}"
    wanted = f">={version}.{oldest_patch},=={version}.*"
    installer = uv()

    def find() -> Path | None:
        found = output_of(installer, "python", "find", "--system", "--no-project", wanted)
        return _which(home / "bin" / f"python{version}", *([found] if found else []))

    def with_uv() -> None:
        command = (installer, "python", "install", "--no-bin", wanted)
        run_step(f"Downloading Python {version} with uv", *command)

    return _provide(
        f"Python {version}",
        find,
        [with_uv, lambda: _conda(home, f"python={version}")],
        f"Install Python {version}.{oldest_patch} or a later {version} from python.org or your "
        "package manager, or install micromamba, and run this again.",
    )


@cache
def mosquitto() -> Path:
    """Return the Mosquitto broker."""
    home = TOOLS / "mosquitto"
    places = [Path(folder, "mosquitto") for folder in (*SBIN, home / "sbin")]
    return _provide(
        "Mosquitto",
        lambda: _which("mosquitto", *places),
        [lambda: _conda(home, "mosquitto"), lambda: _apt("mosquitto")],
        _advice(apt="mosquitto", brew="mosquitto"),
    )


@cache
def node() -> Path:
    """Return Node.js, with npm beside it."""
    home = TOOLS / "node"

    def find() -> Path | None:
        found = _which(home / "bin" / "node", "node")
        if found is None or not found.with_name("npm").exists():
            return None
        version = output_of(found, "--version") or "v0"
        return found if int(version[1:].split(".")[0]) >= OLDEST_NODE else None

    return _provide(
        f"Node.js {OLDEST_NODE} or newer",
        find,
        [lambda: _conda(home, "nodejs"), lambda: _apt("nodejs", "npm")],
        "Install it, with npm, from nodejs.org or your package manager and run this again.",
    )


@cache
def chromium() -> Path:
    """Return Chromium or Chrome. The CHROMIUM environment variable names one elsewhere."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return _provide(
        "Chromium",
        lambda: _which(*names, *MAC_BROWSERS),
        [lambda: _apt("chromium", "fonts-noto-color-emoji")],
        _advice(apt="chromium", brew="--cask google-chrome"),
    )


@cache
def light_chromium() -> Path:
    """Return Chromium's headless shell if it can be had, and else `chromium()`.

    The whole browser spends a second of processor time on the toolbar of every new window.
    """
    if "CHROMIUM" not in os.environ:
        with suppress(SetupError):
            return _provide(
                "Chromium's headless shell",
                lambda: _which("chromium-headless-shell"),
                [lambda: _apt("chromium-headless-shell", "fonts-noto-color-emoji")],
                advice="",
            )
    return chromium()


@cache
def old_firefox() -> Path:
    """Return Firefox 102, which lacks what old tablets lack. Its driver is `geckodriver()`."""
    home = TOOLS / "firefox-102"
    program = home / "bin" / "FirefoxApp" / "firefox"

    def with_conda() -> None:
        _conda(home, "firefox=102", "geckodriver=0.32")

    return _provide(
        "Firefox 102",
        # It prints its version only if it finds its libraries.
        lambda: program if output_of(program, "--version") else None,
        [with_conda, lambda: _apt("libdbus-glib-1-2", "libgtk-3-0", "libasound2", "libxtst6")],
        "Install micromamba, run `sudo apt install libdbus-glib-1-2`, and run this again on Linux.",
    )


def geckodriver() -> Path:
    """Return the driver that comes with `old_firefox()`."""
    return old_firefox().parents[1] / "geckodriver"


@cache
def webkit_driver() -> Path:
    """Return the driver of WebKitGTK, which is Safari's engine."""
    return _provide(
        "WebKit",
        lambda: _which("WebKitWebDriver"),
        [lambda: _apt("webkit2gtk-driver")],
        "Run `sudo apt install webkit2gtk-driver`, and run this again on Linux.",
    )


@cache
def xvfb() -> Path:
    """Return a display without a screen, since WebKitGTK has no headless mode."""
    return _provide(
        "Xvfb",
        lambda: _which("Xvfb"),
        [lambda: _apt("xvfb")],
        "Run `sudo apt install xvfb`, and run this again on Linux.",
    )


@cache
def compiler() -> Path:
    """Return the C++ compiler that builds the firmware for this computer."""
    return _provide(
        "g++",
        lambda: _which("g++"),
        [lambda: _apt("g++")],
        _advice(apt="g++", brew="gcc"),
    )


@cache
def ffmpeg() -> Path:
    """Return FFmpeg, with which Home Assistant converts speech."""
    home = TOOLS / "ffmpeg"
    return _provide(
        "FFmpeg",
        lambda: _which("ffmpeg", home / "bin" / "ffmpeg"),
        [lambda: _conda(home, "ffmpeg"), lambda: _apt("ffmpeg")],
        _advice(apt="ffmpeg", brew="ffmpeg"),
    )


@cache
def actionlint() -> Path:
    """Return the checker of GitHub workflows."""
    return _from_conda("actionlint")


@cache
def compose() -> Path:
    """Return Docker Compose, which can check a compose file without Docker."""
    return _from_conda("docker-compose")


@cache
def systemd_analyze() -> Path:
    """Return the checker of systemd units."""
    return _provide(
        "systemd-analyze",
        lambda: _which("systemd-analyze"),
        [lambda: _apt("systemd")],
        "It comes with systemd, so run this check on Linux.",
    )


def _from_conda(name: str) -> Path:
    home = TOOLS / name
    return _provide(
        name,
        lambda: _which(name, home / "bin" / name),
        [lambda: _conda(home, name)],
        f"Install {name}, or install micromamba, and run this again.",
    )


def _provide(
    name: str, find: Callable[[], Path | None], ways: list[Callable[[], None]], advice: str
) -> Path:
    failures = []
    with locked(name):
        if found := find():
            return found
        for obtain in ways:
            try:
                obtain()
            except SetupError as failure:
                failures.append(f"{failure}\n")
            if found := find():
                return found
    raise SetupError("\n".join([*failures, f"{name} is needed and was not found. {advice}"]))


def _which(*candidates: str | Path) -> Path | None:
    return next((Path(found) for name in candidates if (found := shutil.which(name))), None)


def _conda(home: Path, *packages: str) -> None:
    if conda := _which("micromamba", "mamba", "conda"):
        shutil.rmtree(home, ignore_errors=True)
        create = (conda, "create", "--yes", "--prefix", home, "--override-channels")
        with locked("conda"):
            title = f"Installing {packages[0]} from conda-forge"
            run_step(title, *create, "-c", "conda-forge", *packages)


def _apt(*packages: str) -> None:
    """Install system packages, but only for root: nobody is asked for a password."""
    if os.geteuid() == 0 and _which("apt-get"):
        with locked("apt"):
            _update_package_list()
            install = (*APT, "install", "--yes", "--no-install-recommends")
            run_step(f"Installing {packages[0]} with apt", *install, *packages)


@cache
def _update_package_list() -> None:
    run_step("Updating the package list", *APT, "update")


def _advice(*, apt: str, brew: str) -> str:
    if sys.platform == "darwin":
        return f"Run `brew install {brew}`, then run this again."
    return f"Run `sudo apt install {apt}` (or your system's equivalent), then run this again."
