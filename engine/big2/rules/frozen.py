"""Frozen dataclasses for the values that are made anew at every move."""

from dataclasses import MISSING, dataclass, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def frozen(declared: type[T]) -> type[T]:
    """`dataclass(frozen=True, slots=True)`, with a constructor that takes half the time.

    The usual one looks each field up by name in `object.__setattr__`. This one sets the slots
    directly. It knows plain defaults, but neither factories nor `__post_init__`.
    """
    cls: Any = dataclass(frozen=True, slots=True, init=False)(declared)
    names = [field.name for field in fields(cls)]
    scope = {f"set_{name}": getattr(cls, name).__set__ for name in names}
    body = "; ".join(f"set_{name}(self, {name})" for name in names) or "pass"
    exec(f"def __init__(self, {', '.join(names)}): {body}", scope)
    cls.__init__ = init = scope["__init__"]
    init.__qualname__ = f"{cls.__qualname__}.__init__"
    init.__annotations__ = {field.name: field.type for field in fields(cls)}
    init.__defaults__ = tuple(f.default for f in fields(cls) if f.default is not MISSING)
    made: type[T] = cls
    return made
