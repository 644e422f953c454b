"""What `big2-server doctor` has to say of one part."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Finding:
    part: str
    seen: str
    remedy: str = ""
    """What to change. Without one, the part is well."""

    def __str__(self) -> str:
        line = f"{'FIX' if self.remedy else 'ok':<5}{self.part:<13}{self.seen}"
        return f"{line}\n{'':<18}{self.remedy}" if self.remedy else line
