"""How a message is declared: a frozen dataclass whose annotations tell pydantic what it may hold.

The first frame needs these classes and must not wait for pydantic. So the annotations are plain
markers, and they import it only when `codec` first builds a validator from them.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")

MESSAGE_TYPES: dict[type, str] = {}
INLINE_FIELDS: dict[type, str] = {}


class WireError(ValueError):
    """A message that is not what the protocol says. Its text never quotes the message."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def message(type_name: str, inline: str | None = None) -> Callable[[type[T]], type[T]]:
    """Declares a message, which is sent as an object with this `type` and a key for each field.

    The field named by `inline` has no key: its own fields go at the end of the object. If the
    class has a method `check`, the codec calls it after reading, and it may raise `WireError`.
    """

    def declare(cls: type[T]) -> type[T]:
        cls = dataclass(frozen=True, slots=True)(cls)
        MESSAGE_TYPES[cls] = type_name
        if inline:
            INLINE_FIELDS[cls] = inline
        return cls

    return declare


class Marker:
    """Goes in `Annotated`. `build` gets pydantic's `core_schema`, the type and pydantic's hook."""

    def __init__(self, build: Callable[[Any, Any, Any], Any]) -> None:
        self._build = build

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        return self._build(core_schema, source, handler)


def limits(**constraints: object) -> Marker:
    """Pydantic's constraints, such as `ge`, `max_length` and `pattern`."""
    return Marker(lambda _, source, handler: handler(source) | constraints)


def if_absent(default: object) -> Marker:
    return Marker(lambda core, source, to: core.with_default_schema(to(source), default=default))


def before(mend: Callable[[Any], Any]) -> Marker:
    """Changes the JSON value before it is validated."""
    return Marker(lambda core, source, to: core.no_info_before_validator_function(mend, to(source)))


def after(read: Callable[[Any, Any], Any]) -> Marker:
    """`read` gets the valid value and pydantic's info. It returns one, or raises `ValueError`."""
    return Marker(
        lambda core, source, to: core.with_info_after_validator_function(read, to(source))
    )


def sent_as(form: Any, read: Callable[[Any, Any], Any], write: Callable[[Any], Any]) -> Marker:
    """For a value that has another type, `form`, on the wire. `read` is as for `after`."""

    def build(core: Any, _: Any, handler: Any) -> Any:
        schema = handler.generate_schema(form)
        writer = core.plain_serializer_function_ser_schema(write, return_schema=schema)
        return core.with_info_after_validator_function(read, schema, serialization=writer)

    return Marker(build)


def fields_as_in(annotated: type) -> Marker:
    """Annotates every field of a dataclass from `big2.rules`, which knows nothing of the wire.

    A field with a default came after the first release, and is left out while it has that value.
    """
    types, defaults = annotated.__annotations__, vars(annotated)

    def declare(core: Any, name: str, schema: Any) -> Any:
        if name not in defaults:
            return core.dataclass_field(name, schema)
        return core.dataclass_field(
            name,
            core.with_default_schema(schema, default=defaults[name]),
            serialization_exclude_if=lambda value: value == defaults[name],
        )

    def build(core: Any, cls: Any, handler: Any) -> Any:
        fields = [declare(core, k, handler.generate_schema(t)) for k, t in types.items()]
        arguments = core.dataclass_args_schema(cls.__name__, fields)
        return core.dataclass_schema(cls, arguments, list(types), slots=True, ref=cls.__name__)

    return Marker(build)
