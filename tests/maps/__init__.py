"""Maps for tests: a painted island with edits, and Tiled's own programs to check against."""

import os
import shutil
import subprocess
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import pytest

TEMPLATE = Path(__file__).parent / "painted.tmx"
"""What the tests make their maps from: a plain ring of 20 squares, on land that is painted with tiles."""
RELEASED = Path(__file__).parent / "released"
"""The two islands as version 1.0 had them: painted with tiles, and with no lots, lands or paths."""
needs_tiled = pytest.mark.skipif(
    not (shutil.which("tiled") and shutil.which("tmxrasterizer")), reason="Tiled and tmxrasterizer are not installed"
)


def template() -> Element:
    return fromstring(TEMPLATE.read_bytes())


def squares(root):
    return root.findall(".//object[@type='square']")


def set_property(node, name, value, **attributes):
    """A value of None removes the property."""
    holder = node.find("properties")
    for old in holder.findall(f"property[@name='{name}']"):
        holder.remove(old)
    if value is not None:
        SubElement(holder, "property", attributes, name=name, value=str(value))


def saved(root, folder, name="island.tmx"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(tostring(root, encoding="utf-8", xml_declaration=True))
    return folder / name


def run_tiled(folder, *command):
    """Runs with no display, and keeps Tiled's own settings in `folder`."""
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(folder))
    environment = {**os.environ, **homes, "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(list(map(str, command)), env=environment, check=True, capture_output=True, timeout=120)
