"""Damages a text as accidents and editors do."""

import re

_SCRAPS = [
    *"0159afgz.-+/#?%&\"'[]{},:= \n\0é²",
    "-1",
    "1e999",
    "nan",
    "true",
    "null",
    "[]",
    "{}",
    '""',
    "9" * 30,
    "9" * 5000,
]


def mutated(random, text):
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(text) + 1)
        scrap = random.choice(_SCRAPS)
        value = random.choice(list(re.finditer(r'\d+|"[^"]*"|true|false|$', text)))
        text = random.choice(
            (
                text[:at],
                text[:at] + scrap + text[at:],
                text[:at] + scrap + text[at + 1 :],
                text[:at] + text[at + random.randint(1, 9) :],
                text[: value.start()] + scrap + text[value.end() :],
                text[: value.start()] + scrap + text[value.end() :],
            )
        )
    return text
