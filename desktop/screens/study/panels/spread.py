"""The layout of the study screens: a board over a strip, and the coach beside them."""

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from desktop.ui.widgets import column, frame, row

GAP = 10
ROOMY_HEIGHT = 640


def is_roomy(page: QWidget) -> bool:
    return page.height() >= ROOMY_HEIGHT


def spread(heading: QWidget, board: QWidget, strip: QWidget, side: QWidget) -> QHBoxLayout:
    """The widths never depend on what is shown, so nothing jumps from one turn to the next."""
    table = column(heading, board, spacing=2, margin=8)
    table.setStretchFactor(board, 1)
    left = column(frame(table, "panel"), strip, spacing=GAP)
    left.setStretch(0, 1)
    layout = row(spacing=GAP, margin=(14, GAP))
    for part in (frame(left), side):
        part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout.addWidget(part, 1)
    return layout
