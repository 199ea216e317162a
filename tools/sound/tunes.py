"""The music. A step is an eighth note. Most tunes state a theme, answer it, leave it, and bring it back varied.

All keep to one pentatonic scale. Their moods come from which of its notes is home, their metre and their band.
"""

from collections.abc import Callable

from game.ui.sounds import Tune
from tools.sound import instruments as play
from tools.sound.mixing import Part, Piece
from tools.sound.notation import accompaniment, backwards, beat, between, melody, moved

_TOWN_THEME = "E5:2 G5 A5 G5:3 E5 | C5:2 D5 E5:3 -:2 | D5:2 E5 G5 A5:2 G5 E5 | D5:6 -:2"
_TOWN_ANSWER = "E5:2 G5 A5 C6:3 A5 | G5:2 A5 E5:3 D5 C5 | D5:3 E5 D5:2 A4:2 | C5:6 -:2"
_NIGHT_THEME = "A4 - A4 C5 - D5 E5:2 | G5 E5 - D5 E5:3 - | D5 - D5 E5 - D5 C5:2 | A4 G4 - A4:3 -:2"
_NIGHT_ANSWER = "A4 - A4 C5 - D5 E5:2 | G5 E5 - G5 A5:3 - | G5 - E5 D5 - C5 D5:2 | E5:5 -:3"


def _title() -> Piece:
    """A lullaby for the sleeping town."""
    chords = "C Am7 D7sus G2  C Am7 G2 C  Am Em7 D7sus G2  C9 Am7 Gsus C"
    tune = melody(f"""{_TOWN_THEME} | {_TOWN_ANSWER} |
        A5:3 G5 E5:2 A5:2 | G5:3 E5 D5:2 E5:2 | A4:2 C5 D5 G5:2 A5:2 | G5:2 E5 D5:3 C5 D5 |
        E5:2 G5 A5 G5:2 C6 D6 | E6:3 D6 C6:2 A5:2 | G5:2 A5 G5 E5:2 D5:2 | C5:6 -:2""")
    stars = melody("-:4 A5 D6 G6:2", first_bar=3) + melody("-:4 G6 E6 C6:2", first_bar=7)
    parts = (
        Part(play.PIANO, tune, level=0, pan=0.1),
        Part(play.HARP, accompaniment(chords, "1 2 3 4 3:2 2:2 | 1 2 3 4:3 3 2"), level=-6, pan=-0.35),
        Part(play.BELL, stars + melody("-:3 C6 E6 G6:3", first_bar=15), level=-12, pan=0.5),
        Part(play.PAD, accompaniment(chords, "13:8"), level=-11, pan=0.2),
        Part(play.SOFT_BASS, accompaniment(chords, "r:8 | r:6 f:2"), level=-7),
    )
    return Piece(steps_a_minute=168, steps=128, parts=parts, room=2.4, wet=-8)


def _shakashaka() -> Piece:
    """A sunny marimba, and a shaker that says the kind's name."""
    chords = "C C/E D7sus G2  C Am7 Gsus C  Am7 Em7 Am7 G2  C C/E Gsus C"
    tune = melody("""
        G4 C5 - E5:2 D5 C5:2 | E5 G5 - E5:3 -:2 | A5 G5 - D5:2 C5 D5 E5 | D5:3 G4:3 -:2 |
        G4 C5 - E5:2 D5 C5:2 | E5 G5 - A5:3 G5 E5 | D5 E5 - G5:2 E5 D5:2 | C5:4 -:2 E5 G5 |
        A5:3 A5:2 G5 E5:2 | G5:3 G5:2 E5 D5:2 | E5 C5 A4 C5:2 E5 G5 A5 | G5:3 D5:3 -:2 |
        G4 C5 D5 E5:2 D5 C5 D5 | E5 G5 A5 C6:3 A5 G5 | A5 G5 - D5:2 E5 D5:2 | C5:4 -:4""")
    parts = (
        Part(play.MARIMBA, tune + moved(between(tune, 96, 128), degrees=-2, force=0.45), level=0, pan=0.15),
        Part(play.PIANO, accompaniment(chords, "-:2 123 -:2 234:2 - | - 123 - 123:2 - 23 -"), level=-8, pan=-0.35),
        Part(play.BASS, accompaniment(chords, "r:3 f:2 - f r | r:3 f:3 r:2"), level=-5),
        Part(play.SHAKER, beat("Xx.x Xxxx", "C4", range(16)), level=-22, pan=0.45),
        Part(play.BLOCK, beat("X..x ..X. | ..X. x...", "G5", range(4, 16)), level=-22, pan=-0.5),
    )
    return Piece(steps_a_minute=208, steps=128, parts=parts, swing=0.08, room=1.3, wet=-12)


def _heyawake() -> Piece:
    """A koto in a quiet house, at home on A as folk songs are. A flute answers from the next room."""
    chords = "Am Am7 Dsus Em7  Am C D7sus Am  C G2 Dsus Em7  Am Am7 Em7 Am"
    tune = melody("""
        A4:2 C5 D5 E5:3 G5 | E5 D5 C5:2 A4:4 | D5:2 E5 G5 A5:2 G5:.5 A5:.5 G5 | E5:6 -:2 |
        A4:2 C5 D5 E5:3 A5 | G5:2 E5 G5 C5:3 D5 | E5 D5 C5 A4 G4:2 C5:2 | A4:6 -:2 |
        -:8 | -:4 G4 A4 D5:2 | -:8 | -:4 G5:.5 E5:.5 D5:.5 C5:.5 A4 G4 |
        A4:2 C5:.5 D5:.5 E5 A5:3 G5 | E5 G5 E5 D5 C5:3 D5 | E5:2 D5:.5 E5:.5 D5 G4:2 C5:2 | A4:6 -:2""")
    answer = melody("G5:3 A5 C6:3 A5 | G5:6 -:2 | A5:3 G5 E5:2 D5:2 | E5:6 -:2", first_bar=8)
    parts = (
        Part(play.KOTO, tune, level=0, pan=0.15),
        Part(play.FLUTE, answer, level=-2, pan=-0.2),
        Part(play.KOTO, accompaniment(chords, "1:2 3 2:3 3:2 | 1:2 2:2 3:4"), level=-7, pan=-0.4),
        Part(play.PAD, accompaniment(chords, "13:8"), level=-13, pan=0.3),
        Part(play.SOFT_BASS, accompaniment(chords, "r:8"), level=-7),
        Part(play.BLOCK, beat("........ | ......x. | ........ | ....X.x.", "D5", range(16)), level=-22, pan=0.5),
    )
    return Piece(steps_a_minute=176, steps=128, parts=parts, room=2.0)


def _heyawacky() -> Piece:
    """Crooked rooms, so a crooked bar: seven steps, as two, two and three."""
    chords = "C C Am7 G2  C C/E D7sus C  Am Am7 Dsus G2  Am Em7 D7sus G2  C C/E Gsus C"
    tune = melody(
        """
        C5 - E5 - G4 A4 C5 | D5 - C5 - E5:2 - | A4 - C5 - E5 D5 C5 | D5 G4 - G5 D5:2 - |
        C5 - E5 - G4 A4 C5 | D5 - E5 - G5:2 - | A5 G5 D5 - A4 C5 D5 | C5 - G4 - C4 -:2 |
        E5:3 - E5 D5 C5 | A4 -:6 | D5:3 - D5 E5 A5 | G5 -:6 |
        A5 - E5 - C5 D5 E5 | G5 - D5 - G4 A4 C5 | D5 - A4 - D5 E5 G5 | A5 G5 E5 D5 G4:2 - |
        C5 D5 E5 - G4 A4 C5 | D5 E5 G5 - C6:2 - | A5 G5 D5 - G4 A4 D5 | C5 -:6""",
        steps=7,
    )
    retorts = melody("-:2 A5 - E6 C6 A5 | -:7 | -:2 G5 - D6 A5 G5", steps=7, first_bar=9) + melody(
        "-:2 G5 - C6 -:2", steps=7, first_bar=19
    )
    parts = (
        Part(play.REED, tune, level=0, pan=0.1),
        Part(play.MARIMBA, retorts, level=-4, pan=0.5),
        Part(play.PIZZICATO, accompaniment(chords, "- 23 - 23 - 123 24", steps=7), level=-6, pan=-0.4),
        Part(play.BASS, accompaniment(chords, "r - f - r:2 - | r - f - o f -", steps=7), level=-4),
        Part(play.BLOCK, beat("X.x.X.. | X.x.Xxx", "A5", range(20), steps=7), level=-20, pan=0.4),
    )
    return Piece(steps_a_minute=232, steps=140, parts=parts, room=1.1, wet=-12)


def _akichiwake() -> Piece:
    """Open ground: a flute with long rests, at home on D, and a kalimba like grass in the wind."""
    chords = "Dsus D7sus C9 Dsus  Dsus Am7 G2 Dsus  C9 G2 Am7 Dsus"
    tune = melody("""
        A4:2 D5:5 E5 | G5:3 E5 D5:4 | E5:2 D5 C5 G4:3 C5 | A4:5 -:3 |
        A4:2 D5:4 E5 G5 | A5:6 G5 E5 | G5:3 E5 D5:2 C5:2 | D5:5 -:3 |
        - E5 G5 A5 C6:4 | A5:2 G5:4 -:2 | E5:3 G5 E5 D5 C5:2 | D5:5 -:3""")
    parts = (
        Part(play.FLUTE, tune, level=-1, pan=0.1),
        Part(
            play.KALIMBA,
            moved(accompaniment(chords, "1 3 - 2 4:2 - 3 | 1:2 2 4:3 3:2"), degrees=5),
            level=-7,
            pan=-0.45,
        ),
        Part(play.PAD, accompaniment(chords, "123:8"), level=-7, pan=0.25),
        Part(play.SOFT_BASS, accompaniment(chords, "r:8"), level=-7),
    )
    return Piece(steps_a_minute=144, steps=96, parts=parts, room=3.0, wet=-7)


def _symmetry() -> Piece:
    """A waltz whose second half is its first half backwards. Its harp goes up and down alike, left and right."""
    half = "C Am7 Dsus G2  C/E Am7 D7sus G2  Am Em7 Dsus Gsus"
    chords = " ".join([half, *reversed(half.split())])
    there = melody(
        """
        C5:4 E5:2 | A5:2 G5:2 E5:2 | D5:2 E5 G5 A5:2 | G5:4 D5:2 |
        E5:4 G5:2 | C6:2 A5:2 E5:2 | G5:2 D5 C5 A4:2 | D5:6 |
        E5:2 A5:2 C6:2 | D6:4 G5:2 | A5:2 E5 D5 E5:2 | G5:4 -:2""",
        steps=6,
    )
    parts = (
        Part(play.VIBES, there, level=0, pan=-0.25),
        Part(play.VIBES, backwards(there, 144), level=0, pan=0.25),
        Part(play.HARP, accompaniment(chords, "1 2 3 4 3 2 | -:6", steps=6), level=-7, pan=-0.5),
        Part(play.HARP, accompaniment(chords, "-:6 | 4 3 2 1 2 3", steps=6), level=-7, pan=0.5),
        Part(play.BASS, accompaniment(chords, "r:6", steps=6), level=-7),
        Part(play.BRUSH, beat("..x.x.", "C4", range(24), steps=6), level=-26, pan=0.2),
    )
    return Piece(steps_a_minute=216, steps=144, parts=parts, room=2.0, wet=-9)


def _starwacky() -> Piece:
    """A night sky: five slow beats to the bar, and bells that echo from side to side."""
    chords = "Am7 C9 Am7 Em7  Am7 C9 Dsus Em7  D7sus G2 C9 Em7"
    tune = melody(
        """
        E5:2 A5:4 G5:4 | D6:6 G5:4 | E5:2 A5:4 C6:2 A5:2 | G5:6 -:4 |
        E5:2 A5:4 G5:2 C6:2 | E6:6 D6:4 | A5:4 E5:2 D5:4 | E5:6 -:4 |
        D5:2 G5:2 A5:2 C6:4 | D6:4 A5:2 G5:4 | E6:2 D6:2 G5:2 E5:4 | D5:4 E5:2 -:4""",
        steps=10,
    )
    parts = (
        Part(play.BELL, tune),
        Part(play.VIBES, moved(tune, steps=3), level=-10, pan=-0.7),
        Part(play.VIBES, moved(tune, steps=6), level=-16, pan=0.7),
        Part(play.PIANO, accompaniment(chords, "1 3 2 4:2 3 1:2 3:2", steps=10), level=-7, pan=0.3),
        Part(play.PAD, accompaniment(chords, "124:10", steps=10), level=-6, pan=-0.2),
        Part(play.SOFT_BASS, accompaniment(chords, "r:10", steps=10), level=-6),
    )
    return Piece(steps_a_minute=168, steps=120, parts=parts, room=3.6, wet=-6)


def _night() -> Piece:
    """A running bass under a syncopated riff, with room to breathe in the middle."""
    verse = "Am C D7sus Am  Am C G2 Em7"
    chords = f"{verse}  C G2 Am7 Em7  C G2 Dsus Em7  {verse}"
    tune = melody(f"""{_NIGHT_THEME} | {_NIGHT_ANSWER} |
        G5:3 E5:3 C5:2 | D5:6 -:2 | E5:3 C5:3 A4:2 | G4:4 - G4 A4 C5 |
        E5:3 G5:3 C6:2 | A5:3 G5:3 D5:2 | E5:3 D5:3 A5:2 | G5 E5 D5 E5:3 -:2 |
        {_NIGHT_THEME} | A5 - A5 G5 - E5 G5:2 | E5 D5 - C5 E5:3 - | D5 - D5 C5 - A4 G4:2 | E4:2 G4:2 -:4""")
    parts = (
        Part(play.CHIP, tune, level=0, pan=0.1),
        Part(play.MARIMBA, moved(between(tune, 128, 160), degrees=5), level=-9, pan=0.5),
        Part(play.PIZZICATO, accompaniment(chords, "1 3 2 4 1 3 4 3"), level=-7, pan=-0.45),
        Part(play.PAD, between(accompaniment(chords, "23:8"), 64, 128), level=-9, pan=0.3),
        Part(play.BASS, accompaniment(chords, "r:.5 -:.5 r o r:.5 -:.5 r o r f"), level=-4),
        Part(play.KICK, beat("X...X... | X...X..x", "A1", range(24)), level=-11),
        Part(play.BRUSH, beat("..X...X.", "C4", range(24)), level=-17, pan=-0.15),
        Part(play.SHAKER, beat("xXxXxXxX", "C4", range(24)), level=-21, pan=0.4),
    )
    return Piece(steps_a_minute=264, steps=192, parts=parts, room=1.0, wet=-14)


def _night_boss() -> Piece:
    """The night's riff, faster and doubled an octave up, over a ticking clock. It climbs from the first bar on."""
    chords = "Am C D7sus Em7  Am C G2 Em7  Am C D7sus Am  Am C G2 Em7  Am7 C9 Dsus Em7"
    figure = melody("A4 A4 - A4 C5 A4 D5 E5")
    climb = [note for bar in range(4) for note in moved(figure, degrees=bar, steps=8 * bar)]
    riff = melody(f"{_NIGHT_ANSWER} | {_NIGHT_THEME} | {_NIGHT_ANSWER}", first_bar=4)
    tune = climb + riff + moved(climb, degrees=1, steps=128)
    parts = (
        Part(play.CHIP, tune, level=0, pan=0.1),
        Part(play.MARIMBA, moved(riff, degrees=5), level=-7, pan=0.5),
        Part(play.PIZZICATO, accompaniment(chords, "1:.5 2:.5 3:.5 4:.5 " * 4), level=-7, pan=-0.45),
        Part(play.BASS, accompaniment(chords, "r o r o r o r o"), level=-4),
        Part(play.KICK, beat("X.X.X.X.", "A1", range(20)), level=-9),
        Part(play.BLOCK, beat("X...X...", "E6", range(20)) + beat("..X...X.", "A5", range(20)), level=-13, pan=0.3),
        Part(play.SHAKER, beat("xxXx" * 4, "C4", range(20)), level=-19, pan=-0.3),
    )
    return Piece(steps_a_minute=312, steps=160, parts=parts, room=0.8, wet=-15)


def _music_box() -> Piece:
    """A small waltz on a comb of steel."""
    chords = "C C/E Am G2  C Am7 Gsus C  Am Em7 Am7 G2  C Am7 Gsus C"
    tune = melody(
        """
        G5:2 C6:3 D6 | E6:2 D6:2 C6:2 | A5:2 C6:3 A5 | G5:6 | E5:2 G5:3 A5 | C6:2 E6:2 C6:2 | D6:3 C6 D6:2 | C6:6 |
        E6:3 D6 C6 A5 | G5:2 E5:2 G5:2 | A5 C6 E6:2 G6:2 | D6:4 A5:2 |
        G5 A5 C6:2 C6 D6 | E6 G6 E6 D6 C6 A5 | G5:2 E6:2 D6:2 | C6:6""",
        steps=6,
    )
    comb = accompaniment(chords, "1:2 23:2 23:2 | 1 2 3 4 3:2", steps=6)
    parts = (
        Part(play.MUSIC_BOX, tune, level=0, pan=0.2),
        Part(play.MUSIC_BOX, moved(comb, degrees=5), level=-5, pan=-0.25),
        Part(play.KALIMBA, accompaniment(chords, "o:6", steps=6), level=-7),
    )
    return Piece(steps_a_minute=160, steps=96, parts=parts, room=1.9, wet=-9)


def _festival() -> Piece:
    """A summer dance with pipe, drum and gong, skipping, at home on G."""
    chords = "G2 G2 C G2  G2 Am7 Dsus G2  C C/E Dsus Dsus  G2 Am7 D7sus G2"
    tune = melody("""
        D5:2 G5 G5 A5 G5 E5 D5 | E5 G5 D5:4 -:2 | C5:2 D5 E5 G5 E5 D5 C5 | A4 C5 G4:4 -:2 |
        D5:2 G5 G5 A5 C6 A5 G5 | A5:3 G5 E5:2 G5:2 | D5 E5 D5 C5 A4:2 D5:2 | G4:4 -:2 G5 A5 |
        C6:3 A5 C6:2 D6:2 | C6 A5 G5:4 E5 G5 | A5:2 A5 G5 E5 G5 E5 D5 | D5:4 -:4 |
        D5 E5 G5 G5 A5 G5 E5 D5 | E5 G5 A5:2 C6:2 A5 G5 | A5 G5 E5 D5 C5:2 D5:2 | G5:4 -:4""")
    parts = (
        Part(play.PIPE, tune, level=0, pan=0.15),
        Part(play.KOTO, accompaniment(chords, "1:2 3 3 1:2 4 3 | 1:2 3 2 13:2 -:2"), level=-6, pan=-0.4),
        Part(play.BASS, accompaniment(chords, "r:3 - f:3 -"), level=-7),
        Part(play.TAIKO, beat("X...X..x | X.X..... | X...X..x | X.xxX.X.", "G2", range(16)), level=-6),
        Part(play.BLOCK, beat("..Xx..X. | ....XxX.", "D6", range(16)), level=-18, pan=0.45),
        Part(play.BELL, beat("........ | ....X.xx", "G6", range(4, 16)), level=-20, pan=-0.55),
    )
    return Piece(steps_a_minute=224, steps=128, parts=parts, swing=0.28, room=1.4, wet=-11)


def _dawn() -> Piece:
    """The title's lullaby once the town is awake: a horn, then a flute above it, and birds."""
    chords = "C9 Am7 D7sus G2  C/E Am7 G2 C  Am7 G2 C/E Gsus  C Am7 Gsus C9"
    theme = melody(f"{_TOWN_THEME} | {_TOWN_ANSWER}")
    rising = """A4:2 C5:2 E5:2 G5:2 | A5:4 G5:2 D5:2 | E5:2 G5:2 C6:2 E6:2 | D6:6 C6 D6 |
        E6:3 D6 C6:2 G5:2 | A5:2 C6 A5 G5:2 E5:2 | G5:3 A5 D6:4 | C6:6 -:2"""
    under = melody("G4:4 E4:4 | A4:4 C5:4 | D5:4 G4:4 | E4+G4:6 -:2", first_bar=12)
    chirp = melody("-:5 E6:.5 G6:.5 E6:.5 A6:.5 G6")
    birds = [note for bar, up in ((1, 0), (3, -1), (7, 1), (15, 0)) for note in moved(chirp, degrees=up, steps=8 * bar)]
    parts = (
        Part(play.HORN, moved(theme, degrees=-5) + moved(under, force=0.5), level=-1, pan=-0.15),
        Part(play.FLUTE, melody(rising, first_bar=8), level=-1, pan=0.2),
        Part(play.HARP, moved(accompaniment(chords, "1 2 3 4 2 3 4 3"), degrees=5), level=-7, pan=0.4),
        Part(play.PIPE, birds, level=-17, pan=-0.6),
        Part(play.PAD, accompaniment(chords, "123:8"), level=-8, pan=-0.2),
        Part(play.SOFT_BASS, accompaniment(chords, "r:4 f:4 | r:8"), level=-6),
    )
    return Piece(steps_a_minute=184, steps=128, parts=parts, room=2.8, wet=-8)


TUNES: dict[str, Callable[[], Piece]] = {
    Tune.TITLE: _title, "shakashaka": _shakashaka, "heyawake": _heyawake, "heyawacky": _heyawacky,
    "akichiwake": _akichiwake, "symmetry": _symmetry, "starwacky": _starwacky, Tune.NIGHT: _night,
    Tune.NIGHT_BOSS: _night_boss, Tune.MUSIC_BOX: _music_box, Tune.FESTIVAL: _festival, Tune.DAWN: _dawn,
}  # fmt: skip
