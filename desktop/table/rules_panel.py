"""The panel for choosing a game's house rules: presets, and each option."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy

from core.options import Options
from desktop.parts.kind import GameKind, RuleOption, seated_as
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, Segmented, column, label, row

CUSTOM = ""  # in place of a preset's name


class RulesPanel(QFrame):
    chosen = Signal(object)  # the rules, at every change
    closed = Signal()

    def __init__(self, kind: GameKind, rules: Options) -> None:
        super().__init__()
        self.setObjectName("rules")
        self.setProperty("role", "panel")
        self.setProperty("tone", "brass")
        title = tr("Rules of {game}").format(game=kind.title())
        self.setAccessibleName(title)
        self._kind, self._rules = kind, rules
        names = {name: kind.preset_name(name) for name in kind.presets()} | {CUSTOM: tr("Custom")}
        self.presets = Segmented(names, kind.preset_of(rules) or CUSTOM, tr("Preset"))
        self.presets.chosen.connect(self._choose_preset)
        self.controls: dict[str, Segmented] = {}
        self._options = QGridLayout()
        self._options.setVerticalSpacing(3)
        self._options.setHorizontalSpacing(16)
        self._options.setColumnStretch(1, 1)
        for name, option in kind.rule_options().items():
            self._add(name, option)
        self.done = Button(tr("Done", "finish"), self.closed.emit, "brass")
        note = tr(
            "For new tables. One in progress keeps its rules, and Dailies are always classic."
        )
        foot = row(label(note, "small", wrap=True), self.done)
        foot.setStretch(0, 1)
        parts = label(title, "heading"), self.presets, self._options, STRETCH, foot
        self.setLayout(column(*parts, spacing=7, margin=(24, 12)))
        self._show_rules()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            event.ignore()

    def _add(self, name: str, option: RuleOption) -> None:
        line, named = self._options.rowCount(), option.values
        named = named or {False: tr("Off", "a rule"), True: tr("On", "a rule")}
        values = {str(value): value for value in named}
        texts = {key: named[value] for key, value in values.items()}
        control = Segmented(texts, str(getattr(self._rules, name)), option.title)
        control.chosen.connect(lambda key: self._change(self._rules.changed(**{name: values[key]})))
        self._options.addWidget(label(option.title, "strong"), line, 0)
        self._options.addWidget(control, line, 1)
        if option.note:
            control.setAccessibleDescription(option.note)
            note = label(option.note, "small", wrap=True)
            note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._options.addWidget(note, line + 1, 0, 1, 2)
        self.controls[name] = control

    def _choose_preset(self, name: str) -> None:
        if name != CUSTOM:
            self._change(seated_as(self._rules.presets()[name], self._rules))

    def _change(self, rules: Options) -> None:
        if rules != self._rules:
            self._rules = rules
            self._show_rules()
            self.chosen.emit(rules)

    def _show_rules(self) -> None:
        self.presets.select(self._kind.preset_of(self._rules) or CUSTOM)
        for name, control in self.controls.items():
            control.select(str(getattr(self._rules, name)))
