"""Brings the catalogues up to date with the source: `python -m assets.translations.update`."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from desktop.ui.i18n import CONTEXT, LANGUAGES

HERE = Path(__file__).parent
SOURCE = HERE.parents[1] / "desktop"
PLURAL_FORMS = {"en": 2, "es": 2, "zh_CN": 1}

Key = tuple[str, str]  # a source text and its meaning


def run_qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *map(str, arguments)], check=True)


def messages(catalogue: Path) -> dict[Key, Element]:
    found = ElementTree.parse(catalogue).iter("message") if catalogue.exists() else ()
    return {(m.findtext("source", ""), m.findtext("comment", "")): m for m in found}


def extract() -> dict[Key, Element]:
    """Every string in the source. lupdate files them by class; the app has one context."""
    with tempfile.TemporaryDirectory() as folder:
        catalogue = Path(folder) / "source.ts"
        run_qt_tool(
            "lupdate", "-locations", "none", *sorted(SOURCE.rglob("*.py")), "-ts", catalogue
        )
        return messages(catalogue)


def blank(key: Key, plural: bool, language: str) -> Element:
    message = Element("message", {"numerus": "yes"} if plural else {})
    for tag, text in zip(("source", "comment"), key, strict=True):
        if text:
            SubElement(message, tag).text = text
    translation = SubElement(message, "translation", type="unfinished")
    for form in range(PLURAL_FORMS[language] if plural else 0):
        # English starts from "card(s)" as "card" and "cards".
        guess = re.sub(r"\((e?s)\)", r"\1" if form else "", key[0]) if language == "en" else ""
        SubElement(translation, "numerusform").text = guess
    return message


def update(language: str, source: dict[Key, Element]) -> None:
    catalogue = HERE / f"{language}.ts"
    known = messages(catalogue)
    root = Element("TS", version="2.1", language=language)
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for key in sorted(source):
        plural = source[key].get("numerus") == "yes"
        if plural or language != "en":
            context.append(known[key] if key in known else blank(key, plural, language))
    ElementTree.indent(root, " ")
    ElementTree.ElementTree(root).write(catalogue, "utf-8", xml_declaration=True)
    run_qt_tool("lrelease", catalogue, "-qm", catalogue.with_suffix(".qm"))


if __name__ == "__main__":
    strings = extract()
    for code in LANGUAGES:
        update(code, strings)
