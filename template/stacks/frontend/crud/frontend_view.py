"""An entity as screens show it: names in code, TypeScript types, and what goes in the table, search and form."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from handrail.crud.entity import Entity, Field, Filter, Limit, Value
from handrail.crud.model import Kind
from handrail.crud.names import identifier

# Globals and imports that a row's type would hide.
TAKEN = """Array Boolean Column Date Draft Error Field Fields Form Input List Number Object Page Paging Partial Promise
    Props Record Required String"""
TYPES: dict[Kind, str] = {"integer": "number", "float": "number", "boolean": "boolean", "json": "unknown"}
RUOYI_KINDS: dict[Kind, Kind] = {"instant": "datetime", "json": "text"}

# For columns that schemas seldom comment on, by role or name.
USUAL_LABELS = {
    "zh": {
        "created_at": "创建时间",
        "name": "名称",
        "title": "标题",
        "code": "编码",
        "status": "状态",
        "type": "类型",
        "sort": "排序",
        "description": "描述",
        "content": "内容",
        "remark": "备注",
    },
}
RANGE_ENDS = {"en": {"from": " from", "to": " to"}, "zh": {"from": "（起）", "to": "（止）"}}


@dataclass(frozen=True)
class View:
    entity: Entity
    language: str
    is_ruoyi: bool = False

    @property
    def row(self) -> str:
        """The name of a row's type."""
        name = self.entity.name.pascal
        return f"{name}VO" if self.is_ruoyi else name + "Row" * (name in TAKEN.split())

    @property
    def api(self) -> dict[str, str]:
        """The client's functions and its other types."""
        name = self.entity.name.pascal
        names = {"read": f"get{name}", "save": f"update{name}", "query": f"{name}Query"}
        if self.is_ruoyi:
            return {
                **names,
                "list": f"list{name}",
                "create": f"add{name}",
                "delete": f"del{name}",
                "input": f"{name}Form",
            }
        many = self.entity.name.plural.pascal
        return {
            **names,
            "list": f"list{many}",
            "create": f"create{name}",
            "delete": f"delete{name}",
            "input": f"{name}Input",
        }

    @property
    def columns(self) -> list[Field]:
        """Those worth a cell: no long text, no bookkeeping and no random key."""
        entity = self.entity
        shown = [each for each in entity.having("key", "data", "computed", "created_at") if not each.is_long_text]
        return [each for each in shown if each.role != "key" or entity.key_source != "uuid"] or [*entity.key]

    @property
    def described(self) -> list[Field]:
        return [each for each in self.entity.fields if each.creatable or each in self.columns]

    @property
    def filters(self) -> list[Filter]:
        """Words and choices come before numbers and ranges, since only the first few show at once."""
        shown = [each for each in self.entity.filters if each.field in self.columns and not _is_epoch(each.field)]
        if self.is_ruoyi:  # its query object holds only what clients may set, and `params` for ranges
            shown = [each for each in shown if each.field.creatable or each.test in ("from", "to")]

        def order(each: Filter) -> tuple[bool, bool]:
            is_chosen = each.field.options or self.parent_label(each.field)
            return each.test in ("from", "to"), each.field.kind != "text" and not is_chosen

        return sorted(shown, key=order)

    @property
    def title(self) -> Field:
        """The field that best tells a person which row this is."""
        texts = [each for each in self.columns if each.kind == "text" and not each.options]
        return (
            self.entity.title if self.entity.title in self.columns and self.entity.title else (texts or self.columns)[0]
        )

    @property
    def version(self) -> str:
        """The property that an update sends back, so that a stale one is refused."""
        name = self.entity.version.name if self.entity.version else self.entity.etag
        return name.camel if name else ""

    def parent_label(self, field: Field) -> str:
        """The property that has the parent's name, if the field is picked from a list."""
        return next((each.label.camel for each in self.entity.picked if each.field is field and each.label), "")

    def is_sortable(self, field: Field) -> bool:
        """A column of parents' names would be sorted by their keys, which looks like no order at all."""
        return field in self.entity.sortable and not self.parent_label(field)

    def utc_name(self, field: Field) -> str:
        """RuoYi writes times with no zone, so the server's own come a second time under this name."""
        is_moment = field.is_local_stamp or (field.kind == "instant" and field.role != "data")
        return self.entity.free_name(field.name + "utc").camel if is_moment else ""

    def limits(self, field: Field) -> list[Limit]:
        return [each for each in self.entity.limits if each.field is field]

    def message(self, limit: Limit) -> str:
        text = limit.message.get(self.language, limit.message["en"])
        return text[0].upper() + text[1:]

    def label(self, field: Field, test: str = "") -> str:
        """With a filter's `test`, says which end of a range it is."""
        usual = {} if field.column.comment else USUAL_LABELS.get(self.language, {})
        label = usual.get(field.role) or usual.get(field.name.snake) or field.label
        if self.parent_label(field):
            label = re.sub(r"(?<=.)(?: (?i:id)|(?<![a-zA-Z])(?i:id)|编号|主键)$", "", label)
        return label + RANGE_ENDS.get(self.language, RANGE_ENDS["en"]).get(test, "")

    def kind(self, field: Field) -> Kind:
        if self.is_ruoyi:
            return RUOYI_KINDS.get(field.kind, field.kind)
        return "instant" if field.is_local_stamp or _is_epoch(field) else field.kind

    def type(self, field: Field) -> str:
        """RuoYi writes a long as a number while that is exact."""
        kind = self.kind(field) if self.is_ruoyi else field.kind
        return "string | number" if self.is_ruoyi and kind == "long" else TYPES.get(kind, "string")

    def variable(self, field: Field) -> str:
        return identifier(field.name.camel, "typescript", "values", "send", "request", "path", "url")

    def key_of(self, row: str) -> str:
        """The arguments that name a row."""
        return ", ".join(f"{row}.{each.name.camel}" for each in self.entity.key)

    def update_of(self, row: str) -> str:
        """The body of an update, given `values`."""
        return f"{{ ...values, {self.version}: {row}.{self.version} }}" if self.version else "values"

    def is_amount(self, field: Field) -> bool:
        is_counted = field.kind == "integer" and field.role not in ("key", "created_at") and not field.reference
        return not field.options and (is_counted or field.kind in ("decimal", "float"))

    def width(self, field: Field) -> int:
        """Pixels for a table's column: its heading with a sort mark, or its usual content."""
        is_wide = self.kind(field) in ("datetime", "instant") or (
            field.role == "key" and self.entity.key_source == "snowflake"
        )
        return max(
            _pixels(self.label(field)) + 50, 180 if is_wide else 140 if field is self.title or field.reference else 110
        )

    @property
    def label_width(self) -> int:
        return _widest(map(self.label, self.entity.creatable))

    @property
    def filter_width(self) -> int:
        return _widest(self.label(each.field, each.test) for each in self.filters)

    def pattern(self, field: Field) -> str:
        """A regular expression for a number that is typed as text."""
        declared = field.column.type
        if field.options or self.parent_label(field) or field.kind not in ("long", "decimal"):
            return ""
        if declared.precision is None or field.kind == "long":
            return r"^-?\d{1,20}$" if field.kind == "long" else r"^-?\d+(\.\d+)?$"
        whole, scale = declared.precision - (declared.scale or 0), declared.scale
        return "^-?" + (rf"\d{{1,{whole}}}" if whole > 0 else "0") + (rf"(\.\d{{1,{scale}}})?$" if scale else "$")

    @staticmethod
    def ruoyi_value(field: Field, value: Value) -> Value:
        return int(value) if field.kind == "long" and abs(int(value)) < 2**53 - 1 else value

    def is_required(self, field: Field) -> bool:
        """A constant default is filled in beforehand, so emptying that field is a mistake too."""
        return field.required or (not field.column.nullable and field.default not in (None, ""))

    def rules(self, field: Field) -> dict[str, object]:
        """The properties of `Field` in the generated support, less label and options."""
        declared = field.column.type
        if not field.creatable:
            return {"kind": self.kind(field), "readOnly": True}
        is_free = not field.options
        has_digits = field.kind == "decimal" and declared.precision is not None
        low, high = (
            map(str, declared.bounds) if declared.bounds and is_free and field.kind != "boolean" else (None, None)
        )
        rules = {
            "kind": self.kind(field),
            "required": self.is_required(field) or None,
            "initial": None if field.default in (None, "") else self.text(field.default),
            "blank": "" if field.default == "" and not field.column.nullable else None,
            "trimmed": field.is_free_text or None,
            "multiline": field.is_long_text or None,
            "maxLength": declared.length if field.kind == "text" and is_free else None,
            "min": low,
            "max": high,
            "digits": (declared.precision or 0) - (declared.scale or 0) if has_digits else None,
            "scale": declared.scale or 0 if has_digits else None,
        }
        return {name: value for name, value in rules.items() if value is not None}

    @staticmethod
    def text(value: object) -> str:
        """A value as a form holds it."""
        return str(value).lower() if isinstance(value, bool) else str(value)


def _is_epoch(field: Field) -> bool:
    return field.role == "created_at" and field.kind in ("integer", "long")


def _widest(labels: Iterable[str]) -> int:
    return min(max(map(_pixels, labels), default=0) + 30, 200)


def _pixels(label: str) -> int:
    return min(sum(8 if char.isascii() else 14 for char in label), 200)
