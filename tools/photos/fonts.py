"""Openly licensed fonts from Debian's packages. No design is both trained on and held out."""

from functools import cache
from pathlib import Path

from game.data import DISPLAY_FONT, TEXT_FONT

# For each package, the files that are used.
TRAINING = {
    "fonts-dejavu-core": "DejaVuSans.ttf DejaVuSans-Bold.ttf DejaVuSerif.ttf DejaVuSerif-Bold.ttf DejaVuSansMono.ttf",
    "fonts-liberation2": "LiberationSans-Regular.ttf LiberationSans-Bold.ttf LiberationSans-Italic.ttf "
    "LiberationSerif-Regular.ttf LiberationSerif-Bold.ttf LiberationMono-Regular.ttf LiberationMono-Bold.ttf",
    "fonts-texgyre": "texgyreheros-regular.otf texgyreheros-bold.otf texgyreheroscn-bold.otf texgyretermes-regular.otf "
    "texgyrecursor-bold.otf texgyreschola-regular.otf texgyreschola-bold.otf texgyreadventor-regular.otf "
    "texgyreadventor-bold.otf texgyrebonum-bold.otf",
    "fonts-roboto-unhinted": "Roboto-Light.ttf Roboto-Regular.ttf Roboto-Medium.ttf Roboto-Black.ttf",
    "fonts-open-sans": "OpenSans-Regular.ttf OpenSans-Semibold.ttf OpenSans-ExtraBold.ttf OpenSans-CondBold.ttf",
    "fonts-crosextra-carlito": "Carlito-Regular.ttf Carlito-Bold.ttf",
    "fonts-comic-neue": "ComicNeue-Regular.otf ComicNeue-Bold.otf",
    "fonts-ipafont-gothic": "ipag.ttf ipagp.ttf",
    "fonts-ipafont-mincho": "ipamp.ttf",
    "fonts-lmodern": "lmroman10-regular.otf lmroman10-bold.otf lmsans10-regular.otf lmsans10-bold.otf",
    "fonts-firacode": "FiraCode-Regular.ttf FiraCode-Bold.ttf",
    "fonts-quicksand": "Quicksand-Regular.ttf Quicksand-Bold.ttf",
    "fonts-league-spartan": "LeagueSpartan-Regular.otf LeagueSpartan-Bold.otf",
    "fonts-cabin": "Cabin-Regular.otf Cabin-Bold.otf",
    "fonts-play": "Play-Regular.ttf Play-Bold.ttf",
    "fonts-vlgothic": "VL-PGothic-Regular.ttf",
    "fonts-sil-andika": "Andika-Regular.ttf Andika-Bold.ttf",
    "fonts-dosis": "Dosis-Medium.otf Dosis-Bold.otf",
    "fonts-ebgaramond": "EBGaramond12-Regular.otf",
    "fonts-go": "Go-Regular.ttf Go-Bold.ttf",
    "fonts-ocr-b": "OCRB.otf",
    "fonts-comfortaa": "Comfortaa-Bold.ttf",
    "fonts-mplus": "Mplus1-Medium.otf",
    "fonts-jura": "Jura-Bold.otf",
}
HELD_OUT = {
    "fonts-lato": "Lato-Regular.ttf Lato-Bold.ttf Lato-Black.ttf",
    "fonts-cantarell": "Cantarell-Regular.otf Cantarell-Bold.otf",
    "fonts-crosextra-caladea": "Caladea-Regular.ttf Caladea-Bold.ttf",
    "fonts-paratype": "PTS55F.ttf PTS75F.ttf PTF55F.ttf PTN77F.ttf",
    "fonts-linuxlibertine": "LinLibertine_R.otf LinBiolinum_RB.otf",
    "fonts-sil-charis": "CharisSIL-Regular.ttf CharisSIL-Bold.ttf",
    "fonts-karla": "Karla-Regular.otf Karla-Bold.otf",
    "fonts-manrope": "Manrope-Regular.ttf Manrope-Bold.ttf",
    "fonts-clear-sans": "ClearSans-Regular.ttf ClearSans-Bold.ttf",
    "fonts-nanum": "NanumGothic.ttf NanumSquareRoundB.ttf NanumMyeongjoBold.ttf",
    "fonts-sawarabi-gothic": "sawarabi-gothic-medium.ttf",
    "fonts-inconsolata": "Inconsolata.otf",
    "fonts-oxygen": "Oxygen-Sans.ttf",
}


@cache
def _installed() -> dict[str, Path]:
    folders = (Path("/usr/share/fonts"), Path("/usr/share/texmf/fonts"))
    return {path.name: path for folder in folders for path in sorted(folder.rglob("*.[ot]tf"))}


def font_files(packages: dict[str, str]) -> list[Path]:
    missing = [package for package, names in packages.items() if not _installed().keys() >= set(names.split())]
    if missing:
        raise SystemExit(f"Some fonts are missing: apt-get install {' '.join(missing)}")
    return [_installed()[name] for names in packages.values() for name in names.split()]


def training_fonts() -> list[Path]:
    """The game's own are among them. Its display font counts five times, as no other has a 4 with an open top."""
    return [*font_files(TRAINING), TEXT_FONT, *[DISPLAY_FONT] * 5]
