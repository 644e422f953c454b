"""Frozen dataclasses for the values that are made anew at every move.

The usual constructor sets each field by name through `object.__setattr__`, which for such small
values is most of their cost.
"""

from dataclasses import MISSING, dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(declared: type[T]) -> type[T]:
    """`dataclass(frozen=True, slots=True)`, made in half the time."""
    return with_quick_init(dataclass(frozen=True, slots=True, init=False)(declared))


def with_quick_init(declared: type[T]) -> type[T]:
    """Gives a dataclass a constructor that fills its slots, or its dictionary, directly."""
    cls: Any = declared
    every, scope = fields(cls), dict[str, Any]()
    if hasattr(cls, "__post_init__") or any(f.default_factory is not MISSING for f in every):
        raise TypeError(f"{cls.__name__} needs the usual constructor")
    by_place, by_name = ["self"], list[str]()
    for each in every:
        name, default = each.name, "" if each.default is MISSING else f"=default_{each.name}"
        (by_name if each.kw_only else by_place).append(name + default)
        scope[f"default_{name}"] = each.default
    names = [each.name for each in every]
    if "__slots__" in vars(cls):
        scope |= {f"set_{name}": getattr(cls, name).__set__ for name in names}
        body = "; ".join(f"set_{name}(self, {name})" for name in names) or "pass"
    else:
        body = f"self.__dict__.update({', '.join(f'{name}={name}' for name in names)})"
    parameters = [*by_place, "*", *by_name] if by_name else by_place
    exec(f"def __init__({', '.join(parameters)}): {body}", scope)
    cls.__init__ = init = scope["__init__"]
    init.__qualname__ = f"{cls.__qualname__}.__init__"
    init.__annotations__ = {each.name: each.type for each in every}
    return declared
