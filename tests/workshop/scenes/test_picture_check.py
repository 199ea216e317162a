"""A pasted or dropped picture is shown with its reading, to be played, corrected or framed anew."""

from dataclasses import replace
from functools import partial

import pygame
from PIL import Image

from game.content.packs import levels
from game.ui.commands import Command
from game.workshop import clipboard
from game.workshop.scenes.my_puzzles import MyPuzzlesScene
from tests.drawn import drawn, png_of
from tools.photos.cameras import encoded

PUZZLE = levels("heyawake")[60].puzzle


def has_read(player):
    return any(map(player.can_press, ("Correct it", "Read it", "Make a puzzle"))) or "damaged" in player.told


def drop(player, folder, *pictures):
    events = [pygame.Event(pygame.DROPBEGIN)]
    for number, data in enumerate(pictures):
        (path := folder / f"{number}.png").write_bytes(data)
        events.append(pygame.Event(pygame.DROPFILE, file=str(path)))
    player.step([*events, pygame.Event(pygame.DROPCOMPLETE)], 0.01)
    player.wait_for(lambda: has_read(player))


def test_a_pasted_picture_is_played_with_one_click(player, monkeypatch, written):
    monkeypatch.setattr(clipboard, "image_or_files", partial(bytes, png_of(PUZZLE)))
    player.paste("")
    player.wait_for(lambda: has_read(player))
    assert "Your picture" in written(player)
    player.press("Play")
    assert player.game.puzzle == PUZZLE


def test_a_doubtful_cell_is_corrected_in_the_editor(player, tmp_path):
    cell, number = PUZZLE.numbers[0]
    drop(player, tmp_path, png_of(PUZZLE, texts=PUZZLE.clue_texts | {cell: "K"}))
    assert player.scene.reading.doubtful == 1 << cell
    assert player.scene.reading.puzzle == replace(PUZZLE, numbers=PUZZLE.numbers[1:])
    player.press("Correct it")
    player.send(pygame.MOUSEMOTION, pos=player.scene.input.viewport.rect(cell).center, buttons=(0, 0, 0))
    player.keys(str(number))
    assert player.can_press("Play")
    player.press("Back", "Play")
    assert player.game.puzzle == PUZZLE


def test_dragged_corners_choose_the_board(player, tmp_path):
    small = levels("shakashaka")[60].puzzle
    page = Image.new("RGB", (700, 400), "white")
    page.paste(drawn(PUZZLE, pitch=360 / max(PUZZLE.rows, PUZZLE.cols)))
    page.paste(board := drawn(small, pitch=20), (450, 100))
    drop(player, tmp_path, encoded(page))
    first = player.scene.reading
    assert first.puzzle == PUZZLE
    player.press("Set the corners")
    dots = [pygame.Vector2(player.control((Command.CORNER, number)).rect.center) for number in range(4)]
    scale = (dots[1].x - dots[0].x) / (first.corners[1][0] - first.corners[0][0]) / page.width
    origin = dots[0] - pygame.Vector2(first.corners[0]).elementwise() * page.size * scale
    box = pygame.Rect((450, 100), board.size).inflate(-8, -8)
    for dot, corner in zip(dots, (box.topleft, box.topright, box.bottomright, box.bottomleft)):
        player.drag([point * player.app.unit for point in (dot, origin + pygame.Vector2(corner) * scale)])
    player.press("Read it")
    player.wait_for(lambda: player.can_press("Play"))
    assert player.scene.reading.puzzle == small


def test_a_damaged_picture_is_refused_and_an_empty_one_asks_for_corners(player, tmp_path):
    board = player.scene
    drop(player, tmp_path, png_of(PUZZLE)[:200])
    assert player.scene is board
    assert "damaged" in player.told
    player.app.context.notices.shown.clear()
    drop(player, tmp_path, encoded(Image.new("L", (300, 200))))
    player.press("Read it")
    player.wait_for(lambda: player.told)
    assert "No puzzle was found between those corners" in player.told
    player.press("Back")
    assert player.scene is board


def test_of_several_pictures_the_sure_ones_go_into_my_puzzles(player, tmp_path):
    drop(player, tmp_path, png_of(PUZZLE), png_of(levels("shakashaka")[60].puzzle), png_of(PUZZLE, texts={}))
    assert isinstance(player.scene, MyPuzzlesScene)
    assert "2 puzzles have arrived" in player.told
    assert "2.png" in player.told


def test_a_played_board_opens_with_its_marks_also_after_a_correction(player, tmp_path):
    marks = levels("heyawake")[60].level.solution[:20] + PUZZLE.blank[20:]
    drop(player, tmp_path, png_of(PUZZLE, marks=marks, tint=(160, 255, 160)))
    player.press("Play")
    assert (player.game.puzzle, player.game.marks) == (PUZZLE, marks)
    drop(player, tmp_path, png_of(PUZZLE, marks=marks, tint=(160, 255, 160)))
    player.press("Correct it", "Size", (Command.GROW, (0, -1)), "Play")
    assert player.game.marks == "?" * PUZZLE.cols + marks
