"""Makes the boards of the Journey that do not meet its plan. It writes the pack after each, so it can be resumed."""

from argparse import ArgumentParser
from time import process_time

from game.data import LEVELS
from game.formats.record import Record
from game.rules.level import Level
from game.storage.chapters import Chapter, chapters
from game.storage.packs import CLASSIC, JOURNEY, level_record, levels_in, pack_text, showpieces
from tools.journey.plan import Order, orders
from tools.journey.search import find_board, is_as_ordered
from tools.level_measures import picture_of, shape_of

_HEADING = "The Journey, chapter by chapter. Made by tools/make_journey.py."
Pack = dict[tuple[Chapter, int], Level]


def _write(pack: Pack) -> None:
    records: list[Record] = [
        {"key": level.puzzle.key, "technique": chapter.technique} | level_record(level)
        for (chapter, _), level in sorted(pack.items(), key=lambda item: (item[0][0].number, item[0][1]))
    ]
    (LEVELS / f"{JOURNEY}.toml").write_text(pack_text("level", records, _HEADING), encoding="utf-8")


def _board_for(order: Order, seed: str, others: Pack, taken: set[str]) -> Level:
    """Its clues are like no other level's, and its solution is like no other in the chapter."""
    shapes = taken | {shape_of(level.puzzle) for level in others.values()}
    pictures = {picture_of(level.puzzle, level.solution) for key, level in others.items() if key[0] == order.chapter}
    return find_board(
        order, seed, lambda puzzle, marks: shape_of(puzzle) not in shapes and picture_of(puzzle, marks) not in pictures
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="+", type=int, metavar="CHAPTER", choices=range(1, len(chapters()) + 1))
    parser.add_argument("--boards", nargs="+", type=int, help="only these of each chapter, from 1 (default: all)")
    parser.add_argument("--anew", action="store_true", help="also replace boards that meet the plan")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    pack = {
        (chapter, order.place): entry.level
        for chapter in chapters()
        for order, entry in zip(orders(chapter), chapter.boards)
    }
    taken = {shape_of(entry.puzzle) for entry in levels_in(CLASSIC) + showpieces()}
    for order in (order for number in options.chapters for order in orders(chapters()[number - 1])):
        started, key = process_time(), (order.chapter, order.place)
        if options.boards and order.place + 1 not in options.boards:
            continue
        if key in pack and not options.anew and is_as_ordered(order, pack[key]):
            continue
        pack.pop(key, None)
        pack[key] = _board_for(order, options.seed, pack, taken)
        _write(pack)
        print(f"chapter {order.chapter.number}, board {order.place + 1}: {process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
