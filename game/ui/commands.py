"""All that the player can ask for. Keys, buttons, tooltips and the help page are drawn from this one table."""

from dataclasses import dataclass
from enum import Enum

from game.play.game import SOME_PIECE
from game.words import Words, _, pgettext


@dataclass(frozen=True, eq=False)
class Spec:
    label: Words
    keys: tuple[str, ...] = ()  # By the sign on the key. The first that the keyboard has is the one shown.
    icon: str = ""
    tip: Words | None = None
    repeats: bool = False  # While its key is held.
    place: str = ""  # A key by where it lies, whatever its sign: here, where it lies on a US keyboard.


class Command(Enum):
    # Anywhere
    BACK = Spec(_("Back"), ("Esc",), "arrow-left")
    CLOSE = Spec(_("Close"), ("Esc",), "x")
    CANCEL = Spec(_("Cancel"), ("Esc",))
    NEXT = Spec(_("Next"), ("Enter",), "arrow-right")
    PREVIOUS_PAGE = Spec(_("Previous page"), ("Page up",), "chevron-left")
    NEXT_PAGE = Spec(_("Next page"), ("Page down",), "chevron-right")
    PASTE = Spec(_("Paste a puzzle"), ("Ctrl+V", "Shift+Insert"), "clipboard-paste")
    FULL_SCREEN = Spec(_("Full screen"), ("F11",))
    FOCUS_NEXT = Spec(_("Next button"), ("Tab",))
    FOCUS_PREVIOUS = Spec(_("Previous button"), ("Shift+Tab",))
    PRESS_FOCUSED = Spec(_("Press the button"), ("Enter", "Space"))
    UP = Spec(_("Up"), ("Up",), repeats=True)
    DOWN = Spec(_("Down"), ("Down",), repeats=True)
    LEFT = Spec(_("Left"), ("Left",), repeats=True)
    RIGHT = Spec(_("Right"), ("Right",), repeats=True)
    # At the board's cursor. The four keys lie on the keyboard as the black corners lie in the cell.
    TOP_LEFT = Spec(_("Top left triangle"), ("2",), place="Q")
    TOP_RIGHT = Spec(_("Top right triangle"), ("1",), place="W")
    BOTTOM_LEFT = Spec(_("Bottom left triangle"), ("3",), place="A")
    BOTTOM_RIGHT = Spec(_("Bottom right triangle"), ("4",), place="S")
    NOTE_TOP_LEFT = Spec(_("Note the top left triangle"), place="Shift+Q")
    NOTE_TOP_RIGHT = Spec(_("Note the top right triangle"), place="Shift+W")
    NOTE_BOTTOM_LEFT = Spec(_("Note the bottom left triangle"), place="Shift+A")
    NOTE_BOTTOM_RIGHT = Spec(_("Note the bottom right triangle"), place="Shift+S")
    NOTE_SOME_PIECE = Spec(_("Note that a triangle goes here"), ("Shift+E",))
    PLACE_PIECE = Spec(_("Place a piece"), ("Space", "Enter"))
    MARK_EMPTY = Spec(_("Mark empty"), ("E", "X"))
    ERASE = Spec(_("Erase"), ("Delete", "Backspace"))
    # The toolbar
    MENU = Spec(_("Menu"), ("Esc", "M"), "puzzle", _("Menu: the town, other puzzles, settings"))
    NEW_GAME = Spec(pgettext("game", "New"), ("N",), "square-plus", _("New game; this one is kept"))
    NUDGE = Spec(_("Nudge"), ("L",), "locate-fixed", _("Light the area of the next step; this is free"))
    HINT = Spec(_("Hint"), ("H",), "wand-sparkles", _("Ask for a hint; help costs one star"))
    CHECK = Spec(_("Check"), ("C",), "thumbs-up", _("Check for wrong marks; help costs one star"))
    SOLUTION = Spec(_("Solution"), ("V",), "frown", _("Show the solution; it costs this puzzle's stars"))
    LEVEL_NUMBER = Spec(_("Level number"), ("G",))
    BACKSPACE = Spec(_("Delete the last sign"), ("Backspace",))
    DIFFICULTY = Spec(_("Difficulty"), ("D",), "gauge")
    UNDO = Spec(_("Undo"), ("Z", "Ctrl+Z"), "undo-2", repeats=True)
    REDO = Spec(_("Redo"), ("Shift+Z", "Ctrl+Y", "Ctrl+Shift+Z"), "redo-2", repeats=True)
    RESTART = Spec(_("Restart"), ("R", "Ctrl+R"), "rotate-ccw", _("Clear the board; undo brings it back"))
    TRIAL = Spec(_("Trial"), ("T",), "flask-conical", _("Trial: try marks, then keep or discard them all"))
    RULES = Spec(_("Rules"), ("F1",), "circle-help", _("The rules in pictures"))
    CLOCK = Spec(_("Clock"), ("P",), "pause", _("The clock; a click pauses"))
    PLAY_ON = Spec(_("Play on"), ("P", "Space", "Enter", "Esc"), "play")
    COPY_ADDRESS = Spec(_("Copy the address"), ("Ctrl+C",), "link")
    # Beside the board
    TOOL = Spec(_("Tool"))
    ZOOM_IN = Spec(_("Zoom in"), ("+", "=", "Shift+=", "Shift++"), "zoom-in", repeats=True)
    ZOOM_OUT = Spec(_("Zoom out"), ("-",), "zoom-out", repeats=True)
    PAN = Spec(pgettext("tool", "Move"), tip=_("A drag moves the zoomed board; with Shift it always does"))
    WHY = Spec(_("Why?"), ("Y",), "lightbulb")
    PREVIOUS_STEP = Spec(_("Previous step"), (",",), "chevron-left")
    NEXT_STEP = Spec(_("Next step"), (".", "Shift+;"), "chevron-right")
    PLAY_STEPS = Spec(_("Play the steps"), icon="play")
    PAUSE_STEPS = Spec(_("Pause the steps"), icon="pause")
    FOLLOW_HINT = Spec(_("Make the move"))
    REWIND = Spec(_("Rewind to before it"), ("B",), "history", _("Undo back to just before the mistake"))
    DISMISS_HINT = Spec(_("Put the hint away"), ("Esc",), "x")
    DISMISS_NUDGE = Spec(_("Got it"), ("Esc",))
    TELL_MORE = Spec(_("Full hint"), tip=_("Ask for a hint; help costs one star"))
    STOP_THINKING = Spec(_("Stop"), ("Esc",))
    CLEAR_WRONG = Spec(_("Clear"))
    LEAVE_WRONG = Spec(_("Leave"), ("Esc",))
    SHOW_SOLUTION = Spec(_("Show it"))
    KEEP_TRYING = Spec(_("Not now"), ("Esc",))
    HIDE_SOLUTION = Spec(_("Back to my board"))
    KEEP_TRIAL = Spec(_("Keep"))
    DISCARD_TRIAL = Spec(_("Discard"))
    INNER_TRIAL = Spec(_("Guess again inside it"), ("Shift+T",))
    BROWSE_LEVELS = Spec(_("Browse the levels"))
    TAKE_LESSON = Spec(_("Teach me"))
    DECLINE_LESSON = Spec(_("Skip"))
    GOT_IT = Spec(_("Got it"))
    EXAMPLE = Spec(_("Example"))
    PLAY_AGAIN = Spec(_("Play again"))
    # Lessons and Rush
    SKIP_LESSON = Spec(_("Skip lesson"), ("Esc",), "skip-forward")
    PRACTISE = Spec(_("Practise"), icon="play")
    SHOW_REASON = Spec(_("Show me"))
    DONE = Spec(_("Done"))
    GIVE_UP = Spec(_("Give up"), icon="x")
    GO_AGAIN = Spec(_("Go again"), icon="play")  # No key: the player may still be placing pieces with it.
    STEP_UP = Spec(_("Step up"), icon="trending-up")
    PREVIOUS_HOUSE = Spec(_("Previous house"), ("Page up",), "chevron-left")
    NEXT_HOUSE = Spec(_("Next house"), ("Page down",), "chevron-right")
    SKIP_BOARD = Spec(_("Skip"), icon="skip-forward")
    # Places
    RESUME = Spec(_("Continue"), ("Esc",), "play")
    HOME = Spec(_("Home"), icon="house")
    LEVELS = Spec(_("Levels"), icon="map")
    PLAY = Spec(_("Play"), ("Enter",), "play")
    RANDOM_LEVEL = Spec(_("Lucky pick"), icon="clover")
    OPEN_DAILY = Spec(_("Today's puzzle"))
    TOWN = Spec(_("Town"), icon="building-2")
    SHOWPIECES = Spec(_("Showpieces"), icon="landmark")
    REWARDS = Spec(_("Rewards"), icon="award")
    UNFINISHED = Spec(_("Unfinished"), icon="pause")
    DAILY = Spec(_("Daily"), icon="calendar-days")
    ENDLESS = Spec(_("Endless"), icon="infinity")
    RUSH = Spec(_("Rush"), icon="zap")
    MY_PUZZLES = Spec(_("My puzzles"), icon="folder-open")
    SHARE = Spec(_("Share"), icon="link")
    HELP = Spec(_("Help"), icon="book-open")
    LESSON = Spec(_("Lesson"), icon="graduation-cap")
    STATISTICS = Spec(_("Statistics"), icon="chart-column")
    SETTINGS = Spec(_("Settings"), icon="settings")
    QUIT = Spec(_("Quit"), icon="power")
    # One of several, which a control tells apart by its item
    KIND = Spec(_("Kind"))
    SIZE = Spec(_("Size"))
    TIER = Spec(_("Tier"))
    THEME = Spec(_("Theme"))
    BOARD_THEME = Spec(pgettext("of a puzzle", "Theme"))
    HOUSE = Spec(_("House"))
    SKIN = Spec(_("Board skins"))
    TUNE = Spec(_("Tunes"))
    TAB = Spec(_("Page"))
    LANGUAGE = Spec(_("Language"))
    SCALE = Spec(_("Interface scale, as far as the window allows"))
    SETTING = Spec(_("Setting"))
    HELP_PAGE = Spec(_("Help page"))
    OPEN_LEVEL = Spec(_("Open the level"))
    OPEN_SAVED = Spec(_("Open the puzzle"))
    FORGET_PUZZLE = Spec(_("Take off the list"), icon="trash-2")
    # My puzzles
    SEARCH = Spec(_("Search"), ("Ctrl+F",), "search")
    SORT = Spec(_("Sort"), tip=_("Sort in another way"))
    SHOW_ONLY = Spec(_("Show only"))
    FORGET_LISTED = Spec(_("Remove these"), icon="trash-2", tip=_("Take all that are listed off the list"))
    PUT_BACK = Spec(_("Put back"), ("Ctrl+Z",), "undo-2")
    # The editor
    MAKE_PUZZLE = Spec(_("Make a puzzle"), icon="pencil-ruler")
    SET_UP = Spec(_("Set up"), ("U",), "sliders-horizontal", _("Kind, size, title and author"))
    MIRROR = Spec(_("Mirror"), ("M",), "flip-horizontal-2")
    SHOW_FINDINGS = Spec(_("Findings"), ("F",), "eye", _("Show or hide the findings on the board"))
    SUGGEST = Spec(_("Suggest a clue"), ("H",), "sparkles")
    SUGGEST_FIX = Spec(_("Suggest a fix"), ("H",), "sparkles")
    ACCEPT_CLUE = Spec(_("Use it"), ("H",))
    DECLINE_CLUE = Spec(_("No thanks"), ("Esc",))
    TEST_PLAY = Spec(_("Test"), ("P",), "play", _("Play it as it is now"))
    EDIT_TITLE = Spec(_("Title"))
    EDIT_AUTHOR = Spec(_("Author"))
    COLUMNS = Spec(_("Columns"))
    ROWS = Spec(_("Rows"))
    OPTION = Spec(_("Rule"))
    LETTER = Spec(_("Letter"), ("L",))
    SELECT_UP = Spec(_("Select upwards"), ("Shift+Up",), repeats=True)
    SELECT_DOWN = Spec(_("Select downwards"), ("Shift+Down",), repeats=True)
    SELECT_LEFT = Spec(_("Select to the left"), ("Shift+Left",), repeats=True)
    SELECT_RIGHT = Spec(_("Select to the right"), ("Shift+Right",), repeats=True)
    BORDER_ABOVE = Spec(_("Border above"), ("Ctrl+Up",))
    BORDER_BELOW = Spec(_("Border below"), ("Ctrl+Down",))
    BORDER_LEFT = Spec(_("Border to the left"), ("Ctrl+Left",))
    BORDER_RIGHT = Spec(_("Border to the right"), ("Ctrl+Right",))
    # Sharing
    EDIT_COPY = Spec(_("Edit a copy"), icon="pencil-ruler")
    PRINT = Spec(_("Print"), icon="printer")
    PER_PAGE = Spec(_("Puzzles on a page"))
    PAPER = Spec(_("Paper"))
    SAVE_PDF = Spec(_("Save a PDF file"), ("Enter",), "printer")
    SAVE_PZPRV3 = Spec(_("Save a pzprv3 file"), icon="save")
    COPY_RECORD = Spec(_("Copy the record"), icon="copy")
    SAVE_RECORD = Spec(_("Save the record"), icon="file-text")
    SAVE_PICTURE = Spec(_("Save a picture"), icon="image")

    @property
    def label(self) -> Words:
        return self.value.label

    @property
    def icon(self) -> str:
        return self.value.icon


DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
CORNERS = {Command.TOP_LEFT: "2", Command.TOP_RIGHT: "1", Command.BOTTOM_LEFT: "3", Command.BOTTOM_RIGHT: "4"}
NOTES = {
    Command.NOTE_TOP_LEFT: "2", Command.NOTE_TOP_RIGHT: "1", Command.NOTE_BOTTOM_LEFT: "3",
    Command.NOTE_BOTTOM_RIGHT: "4", Command.NOTE_SOME_PIECE: SOME_PIECE,
}  # fmt: skip
SELECTING = dict(
    zip((Command.SELECT_UP, Command.SELECT_DOWN, Command.SELECT_LEFT, Command.SELECT_RIGHT), DIRECTIONS.values())
)
BORDERS = dict(
    zip((Command.BORDER_ABOVE, Command.BORDER_BELOW, Command.BORDER_LEFT, Command.BORDER_RIGHT), DIRECTIONS.values())
)
AT_THE_CURSOR = frozenset((*DIRECTIONS, *CORNERS, *NOTES, Command.PLACE_PIECE, Command.MARK_EMPTY, Command.ERASE))
