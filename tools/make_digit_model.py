"""Makes assets/digits/model.npz, the model that reads the numbers in a picture. See docs/photos.md."""

from argparse import ArgumentParser
from typing import Any

import numpy as np

from game.workshop.photos.numbers import MODEL_FILE, read_glyphs
from tools.photos.fonts import HELD_OUT, font_files, training_fonts
from tools.photos.samples import samples
from tools.photos.training import train


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=5000, help="how many to draw, with 64 glyphs on each")
    parser.add_argument("--epochs", type=int, default=4)
    options = parser.parse_args()
    unseen, unseen_labels = samples(font_files(HELD_OUT), 100, seed=2)
    glyphs, labels = samples(training_fonts(), options.boards, seed=1)
    for epoch, weights in enumerate(train(glyphs, labels, options.epochs, seed=3), 1):
        right = read_glyphs(unseen, weights)[0].argmax(axis=1) == unseen_labels[:, 0]
        print(
            f"Pass {epoch}: {right.mean():.2%} of {len(right)} glyphs in held-out fonts are read rightly.", flush=True
        )
    halved: dict[str, Any] = {name: values.astype(np.float16) for name, values in weights.items()}
    np.savez_compressed(MODEL_FILE, **halved)


if __name__ == "__main__":
    main()
