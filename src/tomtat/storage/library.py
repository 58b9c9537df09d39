"""Where models are found: in the user's folder first, then among those shipped. Each is loaded once."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from tomtat.errors import ModelError
from tomtat.storage.folder import MANIFEST, Model, exists, open_model

SHIPPED = Path(__file__).parent.parent / "models"

_Loaded = TypeVar("_Loaded")


class Library:
    """Models by name ("syntax", "translation", "lm-vi"), each a subfolder. Safe across threads."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._lock = threading.RLock()
        self._models: dict[str, Model] = {}
        self._loaded: dict[tuple[str, Callable[[Model], Any]], Any] = {}
        if folder is not None:
            _check_holds_models(folder)

    def is_users(self, name: str) -> bool:
        return self._folder is not None and exists(self._folder / name)

    def open(self, name: str) -> Model:
        """The user's model of this name, or else the shipped one."""
        if self._folder is None or not self.is_users(name):
            if self is not _shipped:
                return _shipped.open(name)
            if not exists(SHIPPED / name):
                raise ModelError(f"No model {name} is installed. Train one with tomtat train, and pass --models.")
        with self._lock:
            if name not in self._models:
                # A user's model may be trained again while it is open, so it is not mapped.
                self._models[name] = open_model((self._folder or SHIPPED) / name, mapped=self is _shipped)
            return self._models[name]

    def load(self, name: str, build: Callable[[Model], _Loaded]) -> _Loaded:
        """What `build` makes of the model, made on first use. Pass a named function or class, not a lambda."""
        if self is not _shipped and not self.is_users(name):
            return _shipped.load(name, build)
        with self._lock:
            if (name, build) not in self._loaded:
                self._loaded[name, build] = build(self.open(name))
            return cast(_Loaded, self._loaded[name, build])


def _check_holds_models(folder: Path) -> None:
    remedy = "Give the folder that you gave to tomtat train --output."
    if not folder.is_dir():
        raise ModelError(f"The models folder {folder} does not exist. {remedy}")
    if (folder / MANIFEST).exists():
        raise ModelError(f"{folder} is one model. Give the folder above it.")
    if not any(folder.glob(f"*/{MANIFEST}")) and not any(folder.glob("*/*.npy")):
        raise ModelError(f"The folder {folder} holds no model. {remedy}")


_shipped = Library()
