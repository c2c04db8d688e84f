"""The lists in programs/, which give public programs' addresses and labels."""

from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

import tomllib

HALVES = ("open", "held-out")


@dataclass
class Program:
    name: str
    repository: str
    commit: str
    path: str
    judge: str
    held_out: bool
    verdict: str = ""
    lines: list[int] = field(default_factory=list)
    draft: bool = False
    fault: str = ""

    @property
    def half(self) -> str:
        return HALVES[self.held_out]

    def file(self, folder: Path) -> Path:
        """Where a folder of the programs keeps it."""
        return folder / self.half / self.name / PurePosixPath(self.path).name


def listed(folder: str = "programs") -> list[Program]:
    lists = sorted((Path(__file__).parent / folder).glob("*.toml"))
    tables = (tomllib.loads(path.read_text("utf-8")) for path in lists)
    return [Program(name, **entry) for table in tables for name, entry in table.items()]
