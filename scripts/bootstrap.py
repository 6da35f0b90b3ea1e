"""Run a command in the project's locked environment, on a machine that has only Python and pip."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OWN_UV = ROOT / ".uv"


def uv() -> str:
    """The machine's uv, or else a copy installed into the checkout."""
    search = os.pathsep.join([str(OWN_UV / "bin"), str(OWN_UV / "Scripts"), os.environ.get("PATH", "")])
    if not shutil.which("uv", path=search):
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", str(OWN_UV), "uv"], check=True)
    return shutil.which("uv", path=search) or sys.exit("uv could not be installed.")


def run(*command: str) -> None:
    """Exit with the command's status."""
    with subprocess.Popen([uv(), "run", "--frozen", *command, *sys.argv[1:]], cwd=ROOT) as process:
        while process.poll() is None:
            try:
                process.wait()
            except KeyboardInterrupt:  # the command has it too, and ends in its own time
                continue
    sys.exit(process.returncode)
