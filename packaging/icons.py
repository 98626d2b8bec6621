"""The app's icon in each system's format, drawn from its SVG."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from product import SVG_ICON

ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
ICO_HEADER, ICO_ENTRY = struct.Struct("<HHH"), struct.Struct("<BBBBHHII")
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
ICNS_HEADER = struct.Struct(">4sI")


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG_ICON)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    """Qt's own writers put only one size in a file."""
    pictures = [png(size) for size in ICO_SIZES]
    index = ICO_HEADER.pack(0, 1, len(pictures))
    offset = ICO_HEADER.size + ICO_ENTRY.size * len(pictures)
    for size, picture in zip(ICO_SIZES, pictures, strict=True):
        index += ICO_ENTRY.pack(size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return ICNS_HEADER.pack(kind, ICNS_HEADER.size + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in ICNS_SIZES.items()))
