"""Makes the Journey's plain boards that do not meet its plan. It writes the pack after each, so it can be resumed."""

from argparse import ArgumentParser
from time import process_time

from game.content.chapters import Chapter, chapters
from game.content.packs import CLASSIC, JOURNEY, levels_in, showpieces
from game.formats.record import Record
from game.rules.level import Level
from tools.journey.plan import BoardPlan, board_plans
from tools.journey.search import IsNew, find_board, is_as_planned
from tools.level_measures import picture_of, shape_of
from tools.pack_files import pack_record, stored_record, write_pack

Pack = dict[tuple[Chapter, int], Level]


def _write(pack: Pack) -> None:
    records: list[Record] = []
    for chapter, place in sorted(pack, key=lambda key: (key[0].number, key[1])):
        level = pack[chapter, place]
        records.append(pack_record(level, {"technique": chapter.technique}))
    records += [stored_record(entry) for chapter in chapters() for entry in chapter.pictures]
    write_pack(JOURNEY, records)


def _newness(plan: BoardPlan, others: Pack, taken: set[str]) -> IsNew:
    """A board's clues must be like no other level's, and its solution like no other in its chapter."""
    shapes = taken | {shape_of(level.puzzle) for level in others.values()}
    pictures = {picture_of(level.puzzle, level.solution) for key, level in others.items() if key[0] == plan.chapter}
    return lambda puzzle, solution: shape_of(puzzle) not in shapes and picture_of(puzzle, solution) not in pictures


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="+", type=int, metavar="CHAPTER", choices=range(1, len(chapters()) + 1))
    parser.add_argument("--boards", nargs="+", type=int, help="only these of each chapter, from 1 (default: all)")
    parser.add_argument("--anew", action="store_true", help="also replace boards that meet the plan")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    pack = {
        (chapter, plan.place): entry.level
        for chapter in chapters()
        for plan, entry in zip(board_plans(chapter), chapter.plain_boards)
    }
    taken = {shape_of(entry.puzzle) for entry in levels_in(CLASSIC) + showpieces()}
    for plan in (plan for number in options.chapters for plan in board_plans(chapters()[number - 1])):
        started = process_time()
        key = (plan.chapter, plan.place)
        if options.boards and plan.place + 1 not in options.boards:
            continue
        old = pack.pop(key, None)
        is_new = _newness(plan, pack, taken)
        if old and not options.anew and is_new(old.puzzle, old.solution) and is_as_planned(plan, old):
            pack[key] = old
            continue
        pack[key] = find_board(plan, options.seed, is_new)
        _write(pack)
        print(f"chapter {plan.chapter.number}, board {plan.place + 1}: {process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
