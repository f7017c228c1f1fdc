"""Set up a private environment in .venv, then play or test.

    python tools/run.py play [game flags]
    python tools/run.py test [--quick] [pytest flags]

--quick leaves out the end-to-end tests.
This needs only the standard library, and keeps to the syntax of Python 3.6, so that an old Python gets a clear message.
"""

import hashlib
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = 3, 11
ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = ENVIRONMENT / "installed-requirements"
"""Holds a fingerprint for each requirements file that is installed."""

USAGE = "usage: python tools/run.py play [game flags]\n       python tools/run.py test [--quick] [pytest flags]"
NO_VENV = (
    "This Python cannot make an environment with pip in it: the cause is above. It needs its venv and ensurepip "
    "modules (on Debian and Ubuntu: sudo apt install python3-venv), and the right to write to {folder}."
)


def main(words: "list[str]") -> int:
    command, flags = words[:1], words[1:]
    if command == ["play"]:
        return run_with("requirements.txt", [str(ROOT / "main.py"), *flags], Path.cwd())
    if command == ["test"]:
        flags = [word for flag in flags for word in (["-m", "not e2e"] if flag == "--quick" else [flag])]
        return run_with("requirements-dev.txt", ["-m", "pytest", "-n", "logical", "--dist", "worksteal", *flags], ROOT)
    if command in (["-h"], ["--help"]):
        print(USAGE)
        return 0
    print(USAGE, file=sys.stderr)
    return 2


def run_with(requirements: str, arguments: "list[str]", folder: Path) -> int:
    """Runs the environment's Python in the folder, once the requirements are installed. Returns its exit status."""
    if sys.version_info[:2] < OLDEST_PYTHON:
        needed, found = (".".join(map(str, version)) for version in (OLDEST_PYTHON, sys.version_info[:3]))
        sys.exit(f"Fortune Isle needs Python {needed} or newer, and this is {found}. See https://www.python.org.")
    try:
        _install(ROOT / requirements, _environment_version() or _make_environment())
    except KeyboardInterrupt:
        return 130
    # Ctrl+C reaches the child too, which must be left to end in its own way.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([str(PYTHON), *arguments], cwd=folder)


def _environment_version() -> str:
    """Empty when there is no usable environment, as after its Python was removed."""
    probe = f"import sys; print(sys.version if sys.version_info >= {OLDEST_PYTHON} else '')"
    try:
        return subprocess.check_output([str(PYTHON), "-c", probe], stderr=subprocess.DEVNULL).decode().strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


def _make_environment() -> str:
    print(f"Making {ENVIRONMENT} ...", file=sys.stderr)
    if not _succeeds(sys.executable, "-m", "venv", "--clear", "--without-pip", ENVIRONMENT):
        sys.exit(NO_VENV.format(folder=ROOT))
    return _environment_version()


def _install(requirements: Path, python_version: str) -> None:
    files = _with_included(requirements)
    installed = set(INSTALLED.read_text("ascii").split()) if INSTALLED.exists() else set()
    if _fingerprint(requirements, python_version) in installed:
        return
    print(f"Installing {requirements.name} ...", file=sys.stderr)
    if not _has_pip() and not _succeeds(PYTHON, "-m", "ensurepip", "--default-pip"):
        sys.exit(NO_VENV.format(folder=ROOT))
    if not _succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", requirements):
        sys.exit(
            f"{requirements.name} could not be installed: the cause is above. "
            f"Check the internet connection and run this again. To start afresh, delete {ENVIRONMENT}."
        )
    # Fingerprints of older contents are dropped, so that going back to them installs again.
    installed &= {_fingerprint(file, python_version) for file in ROOT.glob("requirements*.txt")}
    installed |= {_fingerprint(file, python_version) for file in files}
    INSTALLED.write_text("\n".join(sorted(installed)), "ascii")


def _with_included(requirements: Path) -> "list[Path]":
    lines = requirements.read_text("utf-8").splitlines()
    included = [requirements.parent / line[3:].strip() for line in lines if line.startswith("-r ")]
    return [requirements, *(file for each in included for file in _with_included(each))]


def _fingerprint(requirements: Path, python_version: str) -> str:
    contents = [file.read_bytes() for file in _with_included(requirements)]
    return hashlib.sha256(b"\0".join([python_version.encode(), *contents])).hexdigest()


def _has_pip() -> bool:
    return subprocess.call([str(PYTHON), "-c", "import pip"], stderr=subprocess.DEVNULL) == 0


def _succeeds(*command: "str | Path") -> bool:
    """Only errors are shown: standard output belongs to the game, which may print JSON there."""
    return subprocess.call([str(word) for word in command], stdout=subprocess.DEVNULL) == 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
