"""What a screenshot tool, a scanner or a phone makes of a page."""

import io
import math
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter, ImageOps

from tools.photos.pages import write_text
from tools.photos.styles import WHITE, Style


def encoded(picture: Image.Image, jpeg_quality: int | None = None) -> bytes:
    file = io.BytesIO()
    if jpeg_quality:
        picture.save(file, "JPEG", quality=jpeg_quality)
    else:
        picture.save(file, "PNG", compress_level=1)
    return file.getvalue()


def screenshot(page: Image.Image, random: Random) -> bytes:
    """Some are zoomed by the browser, and some pass through a chat that makes a JPEG of them."""
    if random.random() < 0.35:
        zoom = random.uniform(0.8, 1.5)
        method = random.choice([Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS])
        page = page.resize((round(page.width * zoom), round(page.height * zoom)), method)
    return encoded(page, random.randint(60, 92) if random.random() < 0.25 else None)


def _from_an_angle(page: Image.Image, random: Random) -> Image.Image:
    """The page is bent, turned by up to 15 degrees and leans away from the camera, with a table round it."""
    turn = math.radians(random.uniform(-15, 15) * random.choice([0.3, 1]))
    lean_x, lean_y = random.uniform(-0.08, 0.08), random.uniform(-0.14, 0.14)
    bend = random.choice([0, random.uniform(-0.025, 0.025)])
    radius = max(page.size) / 2
    spare = 1.04 + abs(lean_x) + abs(lean_y)
    width = round((page.width * math.cos(turn) + page.height * abs(math.sin(turn))) * spare)
    height = round((page.height * math.cos(turn) + page.width * abs(math.sin(turn))) * spare)

    def source(x: int, y: int) -> tuple[float, float]:
        right, down = (x - width / 2) / radius, (y - height / 2) / radius
        depth = 1 + lean_x * right + lean_y * down
        across = (right * math.cos(turn) - down * math.sin(turn)) / depth
        along = (right * math.sin(turn) + down * math.cos(turn)) / depth
        along += bend * (across**2 + 0.5 * across**3)
        return page.width / 2 + across * radius, page.height / 2 + along * radius

    step = 48
    mesh = [
        (
            (x, y, x + step, y + step),
            (*source(x, y), *source(x, y + step), *source(x + step, y + step), *source(x + step, y)),
        )
        for x in range(0, width, step)
        for y in range(0, height, step)
    ]
    table = random.randint(40, 250)
    return page.transform((width, height), Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor=table)


def _light(size: tuple[int, int], random: Random, noise: np.random.Generator) -> NDArray[np.float32]:
    """It falls unevenly, and often a hand or the phone casts a shadow."""
    dimmest = random.uniform(0.55, 0.95)
    patches = Image.fromarray(noise.uniform(dimmest, 1, (3, 3)).astype(np.float32))
    light = np.array(patches.resize((200, 200), Image.Resampling.BICUBIC))
    if random.random() < 0.4:
        y, x = np.mgrid[:200, :200] / 200
        distance = np.hypot(x - random.uniform(-0.2, 1.2), y - random.choice([-0.1, 1.1])) - random.uniform(0.3, 0.7)
        light *= 1 - random.uniform(0.15, 0.45) * (0.5 - 0.5 * np.tanh(distance / random.uniform(0.01, 0.08)))
    return np.asarray(Image.fromarray(light).resize(size, Image.Resampling.BILINEAR))


def exposed(picture: Image.Image, pitch: float, random: Random) -> Image.Image:
    """A grey picture gets uneven light, blur, grain and perhaps a phone's sharpening."""
    noise = np.random.default_rng(random.getrandbits(32))
    blurred = picture.filter(ImageFilter.GaussianBlur(pitch * random.uniform(0.008, 0.032)))
    black = random.uniform(10, 60)
    tones = black + np.asarray(blurred, np.float32) * (random.uniform(200, 255) - black) / 255
    tones *= _light(picture.size, random, noise)
    tones += noise.standard_normal(tones.shape, np.float32) * random.uniform(1, 6)
    result = Image.fromarray(tones.clip(0, 255).astype(np.uint8))
    return result.filter(ImageFilter.UnsharpMask(2, 80)) if random.random() < 0.3 else result


def photo(page: Image.Image, style: Style, random: Random) -> bytes:
    sheet = ImageOps.expand(page, round(style.pitch), style.page).convert("L")
    if random.random() < 0.4:  # The back of thin paper shows through.
        back = Image.new("RGB", sheet.size, WHITE)
        write_text(back, Style(style.font, style.pitch), random)
        shade = ImageOps.mirror(back.convert("L")).filter(ImageFilter.GaussianBlur(style.pitch / 30))
        sheet = Image.blend(sheet, ImageChops.multiply(sheet, shade), random.uniform(0.03, 0.1))
    return encoded(exposed(_from_an_angle(sheet, random), style.pitch, random), random.randint(60, 92))


def scan(page: Image.Image, style: Style, random: Random) -> bytes:
    """It lies a little askew, and some scanners keep only black and white."""
    sheet = ImageOps.expand(page, round(style.pitch), style.page).convert("L")
    sheet = sheet.rotate(random.uniform(-3, 3), Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    sheet = sheet.filter(ImageFilter.GaussianBlur(random.uniform(0.3, 0.9)))
    grain = np.random.default_rng(random.getrandbits(32)).normal(0, random.uniform(2, 8), sheet.size[::-1])
    tones = (np.asarray(sheet) + grain).clip(0, 255)
    if max(*style.line, *style.block) < 60 and style.thin * style.pitch > 1.2:
        return encoded(Image.fromarray(tones > 170))
    return encoded(Image.fromarray(tones.astype(np.uint8)), random.randint(50, 90))
