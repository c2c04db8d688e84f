"""Copies the listed public programs into a folder with git. It builds and runs nothing.

The programs are their authors', so keep the folder outside this repository.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from public_programs import Program, listed


def fetch(program: Program, address: str) -> bytes:
    with tempfile.TemporaryDirectory() as clone:

        def git(*words: str) -> bytes:
            command = ["git", "-C", clone, *words]
            return subprocess.run(command, capture_output=True, check=True).stdout

        git("init", "--bare")
        git("remote", "add", "origin", address.format(*program.repository.split("/")))
        git("fetch", "--depth=1", "--filter=blob:none", "origin", program.commit)
        return git("cat-file", "blob", f"{program.commit}:{program.path}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--address",
        default="https://github.com/{}/{}",
        help="where a repository is, with {} for its owner and then for its name",
    )
    args, missing = parser.parse_args(), 0
    for program in listed() + listed("programs/java"):
        path = program.file(args.folder)
        if path.exists():
            continue
        try:
            text = fetch(program, args.address)
        except subprocess.CalledProcessError as error:
            print(f"{program.name}: {error.stderr.decode().strip()}", file=sys.stderr)
            missing += 1
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text)
    if missing:
        sys.exit(f"{missing} programs were not fetched")


if __name__ == "__main__":
    main()
