"""All that the player can ask for. Keys, buttons, tooltips and the help page are drawn from this one table."""

from dataclasses import dataclass
from enum import Enum

from game.play.notes import SOME_PIECE
from game.words import Words, _, pgettext


@dataclass(frozen=True, eq=False)
class CommandSpec:
    label: Words
    keys: tuple[str, ...] = ()  # By the sign on the key. The first that the keyboard has is the one shown.
    icon: str = ""
    tip: Words | None = None
    repeats: bool = False  # While its key is held.
    place: str = ""  # A key by where it lies, whatever its sign: here, where it lies on a US keyboard.


class Command(Enum):
    # Anywhere
    BACK = CommandSpec(_("Back"), ("Esc",), "arrow-left")
    CLOSE = CommandSpec(_("Close"), ("Esc",), "x")
    CANCEL = CommandSpec(_("Cancel"), ("Esc",))
    NEXT = CommandSpec(_("Next"), ("Enter",), "arrow-right")
    PREVIOUS_PAGE = CommandSpec(_("Previous page"), ("Page up",), "chevron-left")
    NEXT_PAGE = CommandSpec(_("Next page"), ("Page down",), "chevron-right")
    PASTE = CommandSpec(_("Paste a puzzle"), ("Ctrl+V", "Shift+Insert"), "clipboard-paste")
    SELECT_ALL = CommandSpec(_("Select all"), ("Ctrl+A",))
    FULL_SCREEN = CommandSpec(_("Full screen"), ("F11", "Alt+Enter"))
    FOCUS_NEXT = CommandSpec(_("Next button"), ("Tab",))
    FOCUS_PREVIOUS = CommandSpec(_("Previous button"), ("Shift+Tab",))
    PRESS_FOCUSED = CommandSpec(_("Press the button"), ("Enter", "Space"))
    UP = CommandSpec(_("Up"), ("Up",), repeats=True)
    DOWN = CommandSpec(_("Down"), ("Down",), repeats=True)
    LEFT = CommandSpec(_("Left"), ("Left",), repeats=True)
    RIGHT = CommandSpec(_("Right"), ("Right",), repeats=True)
    # At the board's cursor. The four keys lie on the keyboard as the black corners lie in the cell.
    TOP_LEFT = CommandSpec(_("Top left triangle"), ("2",), place="Q")
    TOP_RIGHT = CommandSpec(_("Top right triangle"), ("1",), place="W")
    BOTTOM_LEFT = CommandSpec(_("Bottom left triangle"), ("3",), place="A")
    BOTTOM_RIGHT = CommandSpec(_("Bottom right triangle"), ("4",), place="S")
    NOTE_TOP_LEFT = CommandSpec(_("Note the top left triangle"), place="Shift+Q")
    NOTE_TOP_RIGHT = CommandSpec(_("Note the top right triangle"), place="Shift+W")
    NOTE_BOTTOM_LEFT = CommandSpec(_("Note the bottom left triangle"), place="Shift+A")
    NOTE_BOTTOM_RIGHT = CommandSpec(_("Note the bottom right triangle"), place="Shift+S")
    NOTE_SOME_PIECE = CommandSpec(_("Note that a piece goes here"), ("Shift+E",))
    PLACE_PIECE = CommandSpec(_("Place a piece"), ("Space", "Enter"))
    MARK_EMPTY = CommandSpec(_("Mark empty"), ("E", "X"))
    ERASE = CommandSpec(_("Erase"), ("Delete", "Backspace"))
    # The toolbar
    MENU = CommandSpec(_("Menu"), ("Esc", "M"), "puzzle", _("Menu: home, the Album, help and settings"))
    NEW_GAME = CommandSpec(pgettext("game", "New"), ("N",), "square-plus", _("New game; this one is kept"))
    HINT = CommandSpec(_("Hint"), ("H",), "wand-sparkles", _("Ask for a hint; the first help costs one star"))
    CHECK = CommandSpec(_("Check"), ("C",), "thumbs-up", _("Check for wrong marks; the first help costs one star"))
    SOLUTION = CommandSpec(_("Solution"), ("V",), "frown", _("Show the solution; it costs this puzzle's stars"))
    LEVEL_NUMBER = CommandSpec(_("Level number"), ("G",))
    BACKSPACE = CommandSpec(_("Delete the last sign"), ("Backspace",))
    DIFFICULTY = CommandSpec(_("Difficulty"), ("D",))
    UNDO = CommandSpec(_("Undo"), ("Z", "Ctrl+Z"), "undo-2", repeats=True)
    REDO = CommandSpec(_("Redo"), ("Shift+Z", "Ctrl+Y", "Ctrl+Shift+Z"), "redo-2", repeats=True)
    RESTART = CommandSpec(_("Restart"), ("R", "Ctrl+R"), "rotate-ccw", _("Clear the board; undo brings it back"))
    TRIAL = CommandSpec(_("Trial"), ("T",), "flask-conical", _("Trial: try marks, then keep or discard them all"))
    RULES = CommandSpec(_("Rules"), ("F1",), "circle-help", _("The rules in pictures"))
    CLOCK = CommandSpec(_("Clock"), ("P",), "pause", _("The clock; a click pauses"))
    PLAY_ON = CommandSpec(_("Play on"), ("P", "Space", "Enter", "Esc"), "play")
    COPY_ADDRESS = CommandSpec(_("Copy the address"), ("Ctrl+C",), "link")
    # Beside the board
    TOOL = CommandSpec(_("Tool"))
    NOTE_TOOL = CommandSpec(pgettext("tool", "Note"), icon="pencil")
    ZOOM_IN = CommandSpec(_("Zoom in"), ("+", "=", "Shift+=", "Shift++"), "zoom-in", repeats=True)
    ZOOM_OUT = CommandSpec(_("Zoom out"), ("-",), "zoom-out", repeats=True)
    PAN = CommandSpec(pgettext("tool", "Move"), tip=_("A drag moves the zoomed board; with Shift it always does"))
    OVERVIEW = CommandSpec(_("Overview"))
    FOLD = CommandSpec(_("Fold the panel away"), ("F",), "chevron-right")
    UNFOLD = CommandSpec(_("Open the panel"), ("F",), "chevron-left")
    WHY = CommandSpec(_("Why?"), ("Y",), "lightbulb", _("Explain the hint"))
    PREVIOUS_STEP = CommandSpec(_("Previous step"), (",",), "chevron-left")
    NEXT_STEP = CommandSpec(_("Next step"), (".", "Shift+;"), "chevron-right")
    PLAY_STEPS = CommandSpec(_("Play the explanation"), icon="play")
    PAUSE_STEPS = CommandSpec(_("Pause the explanation"), icon="pause")
    SLIDE_STEPS = CommandSpec(_("Steps"))
    OPEN_PROOF = CommandSpec(_("Show the proof"), ("Y",), "search")
    CLOSE_PROOF = CommandSpec(_("Back to the hint"), ("Esc",), "arrow-left")
    FOLLOW_HINT = CommandSpec(_("Make the move"))
    REWIND = CommandSpec(_("Rewind to before it"), ("B",), "history", _("Undo back to just before the mistake"))
    DISMISS_HINT = CommandSpec(_("Put the hint away"), ("Esc",), "x")
    SHOW_COSTLY_HINT = CommandSpec(_("Show the hint"))
    STOP_THINKING = CommandSpec(_("Stop"), ("Esc",))
    CLEAR_WRONG = CommandSpec(_("Clear"))
    LEAVE_WRONG = CommandSpec(_("Leave"), ("Esc",))
    SHOW_SOLUTION = CommandSpec(_("Show it"))
    KEEP_TRYING = CommandSpec(_("Not now"), ("Esc",))
    HIDE_SOLUTION = CommandSpec(_("Back to my board"))
    KEEP_TRIAL = CommandSpec(_("Keep"), ("K",), "check")
    DISCARD_TRIAL = CommandSpec(_("Discard"), ("Shift+D",), "x")
    INNER_TRIAL = CommandSpec(_("Guess again inside it"), ("Shift+T",))
    BROWSE_LEVELS = CommandSpec(_("Browse the levels"))
    TAKE_LESSON = CommandSpec(_("Teach me"))
    DECLINE_LESSON = CommandSpec(_("Skip"))
    PLAY_AGAIN = CommandSpec(_("Play again"), icon="rotate-ccw")
    REVIEW = CommandSpec(_("Review"), tip=_("Look back at the moments that mattered"))
    STEP_UP = CommandSpec(_("Next tier"), icon="trending-up")
    COPY_RESULT = CommandSpec(_("Copy my result"), icon="copy")
    # The review
    SCRUB = CommandSpec(_("Replay"))
    PLAY_REPLAY = CommandSpec(_("Play the replay"), ("Space",), "play")
    PAUSE_REPLAY = CommandSpec(_("Pause the replay"), ("Space",), "pause")
    MOMENT = CommandSpec(_("Moment"))
    MOMENT_MARK = CommandSpec(_("Moment in the replay"))
    # Lessons and the night run
    SKIP_LESSON = CommandSpec(_("Skip"), ("Esc",), "skip-forward")
    PRACTISE = CommandSpec(_("Practise"), icon="play")
    SHOW_REASON = CommandSpec(_("Show me"))
    DONE = CommandSpec(_("Done"))
    PREVIOUS_HOUSE = CommandSpec(_("Previous house"), ("Page up",), "chevron-left")
    NEXT_HOUSE = CommandSpec(_("Next house"), ("Page down",), "chevron-right")
    AGAIN = CommandSpec(_("Again"), icon="rotate-ccw")
    START = CommandSpec(_("Start"), icon="play")  # No key: the player may still be placing pieces with it.
    # Places
    JOURNEY = CommandSpec(_("Journey"), ("Enter",))
    EXPERT = CommandSpec(_("I know these puzzles"))
    TODAY = CommandSpec(_("Today"))
    CHOOSE_DAILY = CommandSpec(_("Choose…"), tip=_("Shakashaka or Heyawake, gentle or tough"))
    PUZZLES = CommandSpec(_("Puzzles"), icon="layers")
    CHOOSE_PUZZLE = CommandSpec(_("Choose…"), tip=_("Another kind or tier, and all the levels"))
    NIGHT_RUN = CommandSpec(_("Night run"))
    CHOOSE_NIGHT = CommandSpec(_("Choose…"), tip=_("Another night or kind, or no timer"))
    ALBUM = CommandSpec(_("Album"), icon="image")
    WORKSHOP = CommandSpec(_("Workshop"), icon="pencil-ruler")
    OTHER_ATTEMPT = CommandSpec(_("Other attempt"), icon="history", tip=_("This one is kept too"))
    HOME = CommandSpec(_("Home"), icon="house")
    LEVELS = CommandSpec(_("Levels"), icon="map")
    PLAY = CommandSpec(_("Play"), ("Enter",), "play")
    RESIDENT = CommandSpec(_("Resident"))
    PLAY_DAY = CommandSpec(_("Play this day"), tip=_("Play this day"))
    PLAY_MONDAY = CommandSpec(_("Start with Monday"))
    CHARM = CommandSpec(_("Charm"))
    TOWN = CommandSpec(_("Town"), icon="building-2")
    SHOWPIECES = CommandSpec(_("Showpieces"), icon="landmark")
    UNFINISHED = CommandSpec(_("Unfinished"), icon="pause")
    SHARE = CommandSpec(_("Share"), icon="link")
    HELP = CommandSpec(_("Help"), icon="book-open")
    LESSON = CommandSpec(_("Lesson"), icon="graduation-cap")
    SETTINGS = CommandSpec(_("Settings"), icon="settings")
    QUIT = CommandSpec(_("Quit"), icon="power")
    # One of several, which a control tells apart by its item
    KIND = CommandSpec(_("Kind"))
    NIGHT = CommandSpec(_("Night"))
    TIMER = CommandSpec(_("Timer"))
    TAKE_GIFT = CommandSpec(_("Choose one"))
    SIZE = CommandSpec(_("Size"))
    TIER = CommandSpec(_("Tier"))
    THEME = CommandSpec(_("Theme"))
    HOUSE = CommandSpec(_("House"))
    SKIN = CommandSpec(_("Board skin"))
    TUNE = CommandSpec(_("Tune"))
    TAB = CommandSpec(_("Page"))
    LANGUAGE = CommandSpec(_("Language"))
    SCALE = CommandSpec(_("Interface scale"))
    SETTING = CommandSpec(_("Setting"))
    HELP_PAGE = CommandSpec(_("Help page"))
    OPEN_LEVEL = CommandSpec(_("Open the level"))
    OPEN_PICTURE = CommandSpec(_("Open the picture"))
    MORE_PRACTICE = CommandSpec(_("More practice"))
    OPEN_SAVED = CommandSpec(_("Open the puzzle"))
    FORGET_PUZZLE = CommandSpec(_("Take off the list"), icon="trash-2")
    PUT_PUZZLE_BACK = CommandSpec(_("Put back"), icon="undo-2")
    # My puzzles
    SEARCH = CommandSpec(_("Search"), ("Ctrl+F",), "search")
    SORT = CommandSpec(_("Sort"), tip=_("Sort in another way"))
    SHOW_ONLY = CommandSpec(_("Show only"))
    FORGET_LISTED = CommandSpec(_("Remove these"), icon="trash-2", tip=_("Take all that are listed off the list"))
    RENAME = CommandSpec(_("Rename"), icon="pencil")
    CHOOSE = CommandSpec(_("Choose it for a booklet"), icon="printer")
    SHOW_REMOVED = CommandSpec(_("Removed"), icon="history")
    PUT_BACK = CommandSpec(_("Put back"), ("Ctrl+Z",), "undo-2")
    # A puzzle from a picture
    CORRECT_READING = CommandSpec(_("Correct it"), icon="pencil-ruler", tip=_("Change it in the editor"))
    SET_CORNERS = CommandSpec(_("Set the corners"), icon="image", tip=_("Show where the board lies in the picture"))
    CORNER = CommandSpec(_("Corner"))
    READ_PICTURE = CommandSpec(_("Read it"), ("Enter",), "search")
    # Backups
    BACK_UP = CommandSpec(
        _("Back up"), icon="save", tip=_("Save all your progress in one file, to keep or to take along")
    )
    RESTORE = CommandSpec(_("Restore"), icon="history", tip=_("Add the progress of a backup to yours"))
    RESTORE_FROM = CommandSpec(_("Restore this backup"), icon="history")
    # The editor
    MAKE_PUZZLE = CommandSpec(_("Make a puzzle"), icon="pencil-ruler")
    SET_UP = CommandSpec(_("Set up"), ("U",), "sliders-horizontal", _("Kind, size, title and author"))
    MIRROR = CommandSpec(_("Mirror"), ("M",), "flip-horizontal-2")
    SHOW_FINDINGS = CommandSpec(_("Findings"), ("F",), "search", _("Show or hide the findings on the board"))
    SUGGEST = CommandSpec(_("Suggest a clue"), ("H",), "sparkles")
    SUGGEST_FIX = CommandSpec(_("Suggest a fix"), ("H",), "sparkles")
    SUGGEST_EASIER = CommandSpec(_("Make it easier"), ("H",), "sparkles")
    SUGGEST_HARDER = CommandSpec(_("Make it harder"), ("H",), "sparkles")
    EXPLAIN_BOTTLENECKS = CommandSpec(_("Why?"), ("Y",), tip=_("Explain each bottleneck, step by step"))
    BOTTLENECK = CommandSpec(_("Bottleneck"))
    ACCEPT_CLUE = CommandSpec(_("Use it"), ("H",))
    DECLINE_CLUE = CommandSpec(_("No thanks"), ("N",), tip=_("Suggest something else"))
    DISMISS_CLUE = CommandSpec(_("Put the suggestion away"), ("Esc",), "x")
    WISHES = CommandSpec(_("Your idea"), ("I",), "lightbulb", _("The numbers and the tier that suggestions keep to"))
    WISHED_NUMBER = CommandSpec(_("Number"))
    DRAFT_SOLUTION = CommandSpec(_("Solution"), ("V",), "eye", _("Show the solution, or what is known of it so far"))
    GROW = CommandSpec(_("Add a line on this side"), icon="plus")
    SHRINK = CommandSpec(_("Take a line off this side"), icon="minus")
    TEST_PLAY = CommandSpec(_("Test"), ("P",), "play", _("Play it as it is now"))
    EDIT_TITLE = CommandSpec(_("Title"))
    EDIT_AUTHOR = CommandSpec(_("Author"))
    COLUMNS = CommandSpec(_("Columns"))
    ROWS = CommandSpec(_("Rows"))
    OPTION = CommandSpec(_("Rule"))
    LETTER = CommandSpec(_("Letter"), ("L",))
    SELECT_UP = CommandSpec(_("Select upwards"), ("Shift+Up",), repeats=True)
    SELECT_DOWN = CommandSpec(_("Select downwards"), ("Shift+Down",), repeats=True)
    SELECT_LEFT = CommandSpec(_("Select to the left"), ("Shift+Left",), repeats=True)
    SELECT_RIGHT = CommandSpec(_("Select to the right"), ("Shift+Right",), repeats=True)
    LOCK = CommandSpec(_("Lock"), ("K",))
    BORDER_ABOVE = CommandSpec(_("Border above"), ("Ctrl+Up",))
    BORDER_BELOW = CommandSpec(_("Border below"), ("Ctrl+Down",))
    BORDER_LEFT = CommandSpec(_("Border to the left"), ("Ctrl+Left",))
    BORDER_RIGHT = CommandSpec(_("Border to the right"), ("Ctrl+Right",))
    # Sharing
    EDIT_COPY = CommandSpec(_("Edit a copy"), icon="pencil-ruler")
    EDIT_ANYWAY = CommandSpec(_("Edit it anyway"), icon="pencil-ruler")
    PRINT = CommandSpec(_("Print"), icon="printer")
    BOOKLET_ROW = CommandSpec(_("Show its page"))
    LEAVE_OUT = CommandSpec(_("Leave it out"), icon="x", tip=_("Leave it out"))
    EARLIER_PUZZLES = CommandSpec(_("Earlier puzzles"), icon="chevron-left")
    LATER_PUZZLES = CommandSpec(_("Later puzzles"), icon="chevron-right")
    PER_PAGE = CommandSpec(_("Puzzles on a page"))
    PAPER = CommandSpec(_("Paper"))
    SAVE_PDF = CommandSpec(_("Save a PDF file"), ("Enter",), "printer")
    SAVE_PZPRV3 = CommandSpec(_("Save a pzprv3 file"), icon="save")
    COPY_RECORD = CommandSpec(_("Copy the record"), icon="copy")
    SAVE_RECORD = CommandSpec(_("Save the record"), icon="file-text")
    SAVE_PICTURE = CommandSpec(_("Save a picture"), icon="image")

    @property
    def label(self) -> Words:
        return self.value.label

    @property
    def icon(self) -> str:
        return self.value.icon


_UP = (0, -1)  # A step is in x and y.
_DOWN = (0, 1)
_LEFT = (-1, 0)
_RIGHT = (1, 0)
DIRECTIONS = {Command.UP: _UP, Command.DOWN: _DOWN, Command.LEFT: _LEFT, Command.RIGHT: _RIGHT}
SELECTING = {
    Command.SELECT_UP: _UP,
    Command.SELECT_DOWN: _DOWN,
    Command.SELECT_LEFT: _LEFT,
    Command.SELECT_RIGHT: _RIGHT,
}
BORDERS = {
    Command.BORDER_ABOVE: _UP,
    Command.BORDER_BELOW: _DOWN,
    Command.BORDER_LEFT: _LEFT,
    Command.BORDER_RIGHT: _RIGHT,
}
# These give the mark of the triangle whose black corner lies there.
CORNERS = {Command.TOP_LEFT: "2", Command.TOP_RIGHT: "1", Command.BOTTOM_LEFT: "3", Command.BOTTOM_RIGHT: "4"}
NOTES = {
    Command.NOTE_TOP_LEFT: CORNERS[Command.TOP_LEFT],
    Command.NOTE_TOP_RIGHT: CORNERS[Command.TOP_RIGHT],
    Command.NOTE_BOTTOM_LEFT: CORNERS[Command.BOTTOM_LEFT],
    Command.NOTE_BOTTOM_RIGHT: CORNERS[Command.BOTTOM_RIGHT],
    Command.NOTE_SOME_PIECE: SOME_PIECE,
}
AT_THE_CURSOR = frozenset((*DIRECTIONS, *CORNERS, *NOTES, Command.PLACE_PIECE, Command.MARK_EMPTY, Command.ERASE))
