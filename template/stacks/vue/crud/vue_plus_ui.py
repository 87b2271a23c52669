"""The controls that RuoYi's generator picks by the last word of a column's name, where this plus-ui has them."""

from __future__ import annotations

import re

from frontend_app import App

from handrail.crud.entity import Field

# By last word: the tag, and its folder in `components/`.
COMPONENTS = {
    "image": ("image-upload", "ImageUpload"),
    "file": ("file-upload", "FileUpload"),
    "content": ("editor", "Editor"),
}
ID_WIDTH = 20  # an upload is stored as an id of 19 digits, with a comma before the next
MOST_UPLOADS = 5  # the components' own default


class Controls:
    def __init__(self, app: App) -> None:
        self.app = app

    def tag(self, field: Field) -> str:
        """Empty for a field whose type alone decides its control."""
        word = field.name.words[-1]
        if field.options or field.kind == "boolean":
            # A radio cannot be cleared, so a status that starts empty and may stay so keeps its select.
            has_value = field.required or field.default is not None
            return "el-radio-group" if word == "status" and has_value and self._radios_take_values else ""
        if word not in COMPONENTS or field.kind != "text" or field.role != "data" or field.reference:
            return ""
        tag, folder = COMPONENTS[word]
        return tag if self._has(folder) and (tag == "editor" or self.upload_limit(field)) else ""

    def having(self, *tags: str) -> list[Field]:
        return [field for field in self.app.request.entity.creatable if self.tag(field) in tags]

    @property
    def previewed(self) -> list[Field]:
        """The images whose address the back end adds to each row, as `<name>Url`."""
        taken = {field.name.camel for field in self.app.request.entity.fields}
        images = self.having("image-upload") if self._has("ImagePreview") else []
        return [field for field in images if f"{field.name.camel}Url" not in taken]

    @staticmethod
    def upload_limit(field: Field) -> int:
        """As many as the column can hold."""
        length = field.column.type.length
        return MOST_UPLOADS if length is None else min((length + 1) // ID_WIDTH, MOST_UPLOADS)

    def _has(self, folder: str) -> bool:
        return self.app.repository.exists(f"{self.app.src}components/{folder}/index.vue")

    @property
    def _radios_take_values(self) -> bool:
        """Before Element Plus 2.6, a radio had no `value`."""
        return not re.match(r"\D*(1\.|2\.[0-5]\.)", self.app.version("element-plus") or "")
