"""Reading past schema faults, so that one of them does not hide the findings elsewhere."""

from collections.abc import Iterable
from typing import Any, cast

import msgspec

from intel.files.document import Document
from intel.files.schema import Schema, attempt, schema_of, subschema
from intel.findings import Finding, Pointer


class Salvage[T]:
    """A document as a `kind`, with a stand-in for each faulty value. It is for checking only."""

    def __init__(self, document: Document, kind: type[T]) -> None:
        value, faults = attempt(document, kind)
        self.faults = document.duplicates + faults
        self._schema = schema_of(cast(type, kind)) if faults else {}
        self._mended: set[Pointer] = set()
        self.value: T | None = self._mend(document.data, faults, kind) if faults else value
        """None if too little of the document is left."""
        self.damaged = {place[:n] for place in self._mended for n in range(1, len(place) + 1)}
        """The pointers to the stand-ins, and to all that holds one."""

    def unexplained(self, findings: Iterable[Finding]) -> list[Finding]:
        """The findings that are not about a stand-in."""
        return [
            finding
            for finding in findings
            if finding.pointer not in self.damaged and finding.pointer[:-1] not in self._mended
        ]

    def _mend(self, data: Any, faults: list[Finding], kind: type[T]) -> T | None:
        tree: dict[str | int, Any] = {}
        for fault in faults:
            branch = tree
            for key in fault.pointer:
                branch = branch.setdefault(key, {})
        mended = self._mended_copy(data, self._schema, tree, ())
        # Without a whole table, everything that refers to it would be reported.
        if any(len(place) == 1 and mended.get(place[0]) in ([], {}) for place in self._mended):
            return None
        try:
            return msgspec.convert(mended, kind, strict=False) if isinstance(data, dict) else None
        except msgspec.ValidationError:
            return None

    def _mended_copy(
        self, value: Any, schema: Schema, faulty: dict[str | int, Any], pointer: Pointer
    ) -> Any:
        is_object = isinstance(value, dict) and schema.get("type") == "object"
        if not is_object and not faulty:
            self._mended.add(pointer)
            return self._stand_in(schema)
        copy = value.copy()
        for key in [*faulty, *(key for key in schema.get("required", ()) if key not in value)]:
            expected = subschema(self._schema, schema, key)
            if is_object and not expected:
                self._mended.add((*pointer, key))
                del copy[key]
            else:
                inner = value.get(key) if is_object else value[key]
                copy[key] = self._mended_copy(inner, expected, faulty.get(key, {}), (*pointer, key))
        return copy

    def _stand_in(self, schema: Schema) -> Any:
        def under(key: str | int) -> Any:
            return self._stand_in(subschema(self._schema, schema, key))

        match schema.get("type"):
            case _ if "enum" in schema:
                return schema["enum"][0]
            case "object":
                return {key: under(key) for key in schema.get("required", ())}
            case "array":
                return [under(position) for position in range(schema.get("minItems", 0))]
            case "integer" | "number":
                return 1
            case "boolean":
                return False
        return "unknown"
