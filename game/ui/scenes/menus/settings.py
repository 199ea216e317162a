"""The settings."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.languages import languages
from game.settings import SCALES, SKINS, TUNES
from game.storage.archive import archive_of
from game.storage.exports import export
from game.ui.commands import Command
from game.ui.graphics import sprites
from game.ui.graphics.layout import cut_right, cut_top, inset, table
from game.ui.graphics.theme import BUTTON, GAP, PAD, skinned
from game.ui.locales import choose_language
from game.ui.scenes.base.pages import Page
from game.ui.scenes.menus.restore import BACKUP_PREFIX, RestoreScene
from game.ui.sounds import Sound
from game.ui.widgets.buttons import Style, button, choice, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import slider, switch
from game.words import Words, _, pgettext, verbatim

_THEMES = {"light": _("Light"), "dark": _("Dark"), "contrast": _("High contrast")}
_SKINS = dict(zip(SKINS, (_("Classic"), _("Parchment"), _("Garden"), _("Harbour"), _("Plum"), _("Brass"))))
_TUNES = dict(zip(TUNES, (_("The town's"), _("Music box"), _("Festival"), _("Dawn"))))
_VOLUMES = {
    "music_volume": (_("Music"), None),
    "volume": (_("Effects"), Sound.PLACE),
    "tick_volume": (_("Clock tick"), Sound.TICK),
}
_LOOK_SWITCHES = {
    "full_screen": Command.FULL_SCREEN.label,
    "reduced_motion": _("Reduced motion"),
    "calm": _("No colours until the win"),
    "starts_on_board": _("Start on a puzzle, not the title"),
}
_PLAY_SWITCHES = {
    "live_errors": _("Show broken rules at once"),
    "mark_neighbours": _("Mark beside shaded cells for me"),
    "left_handed": _("Left-handed: swap the buttons"),
    "hold_to_mark": _("Hold the button to mark empty"),
    "hide_clock": _("Hide the clock"),
}


class SettingsScene(Page):
    def _change(self, field: str, value: object) -> None:
        self.context.store.change_settings(**{field: value})
        if field in _VOLUMES and (sample := _VOLUMES[field][1]):
            self.context.sound(sample)

    def _choose_language(self, code: str) -> None:
        self._change("language", code)
        choose_language(code)

    def update(self) -> None:
        """A tune is heard as soon as it is chosen."""
        self.tune = self.context.settings.tune

    def _back_up(self) -> None:
        store = self.context.store
        name = f"{BACKUP_PREFIX}-{self.context.clock.today}.zip"

        def write() -> Path:
            store.flush()
            return export(store.export_folder, name, archive_of(store.folder, store.folder.notices.append))

        store.io_tasks.run(write, lambda path: self.context.tell(_("Saved as {file}", file=path)))

    def _draw_switches(self, frame: Frame, space: FRect, labels: dict[str, Words]) -> None:
        for field, label in labels.items():
            is_on = getattr(self.context.settings, field)
            switch(frame, cut_top(space, BUTTON - 8, 2), field, label, is_on, partial(self._change, field))

    def draw(self, frame: Frame) -> None:
        head, body = self.draw_head(frame, Command.SETTINGS.label, 900)
        button(frame, Control(Command.RESTORE, cut_right(head, 140), self.context.link(RestoreScene)), Style.NIGHT)
        button(frame, Control(Command.BACK_UP, cut_right(head, 160), self._back_up), Style.NIGHT)
        settings = self.context.settings
        cards = table(body.move_to(h=min(body.h, 460)), 2, gap=PAD)
        for card in cards:
            frame.card(card)
        left, right = (inset(card, PAD) for card in cards)

        def row(space: FRect, command: Command) -> tuple[Frame, FRect, Command]:
            frame.text(command.label, (space.x + GAP, cut_top(space, 20, 4).centery), width=space.w - GAP)
            return frame, cut_top(space, BUTTON - 6, GAP * 1.5), command

        choice(*row(left, Command.THEME), _THEMES, settings.theme, partial(self._change, "theme"))
        _frame, rect, _command = row(left, Command.SKIN)
        self._draw_skins(frame, rect)
        scales = {scale: verbatim(f"{scale:.0%}") for scale in SCALES}
        choice(*row(left, Command.SCALE), scales, settings.scale, partial(self._change, "scale"))
        names = {"": pgettext("language", "System")} | {code: verbatim(name) for code, name in languages().items()}
        choice(*row(left, Command.LANGUAGE), names, settings.language, self._choose_language)
        self._draw_switches(frame, left, _LOOK_SWITCHES)
        choice(*row(right, Command.TUNE), _TUNES, settings.tune, partial(self._change, "tune"))
        for field, volume in _VOLUMES.items():
            value = getattr(settings, field)
            slider(frame, cut_top(right, BUTTON, 4), field, volume[0], value, partial(self._change, field))
        cut_top(right, PAD)
        self._draw_switches(frame, right, _PLAY_SWITCHES)

    def _draw_skins(self, frame: Frame, row: FRect) -> None:
        """Each is a swatch. High contrast takes no skin, so they are shown as the light theme has them."""
        for (name, title), rect in zip(_SKINS.items(), table(row, len(_SKINS), gap=GAP * 0.75)):
            skin = skinned("light", name)
            control = Control(Command.SKIN, rect, partial(self._change, "skin", name), name, title, tip=title)
            face(frame, control, Style.PRIMARY if name == self.context.settings.skin else Style.PLAIN)
            frame.box(inset(rect, 4), skin.mat, 7)
            frame.polygon(sprites.DIAMOND, rect.center, 20, skin.tints[0])
