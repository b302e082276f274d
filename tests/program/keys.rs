//! What a terminal sends for each key that the tests press.

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const OPTION_RIGHT: &str = "\x1bf";
pub const OPTION_DOWN: &str = "\x1b\x1b[B";
pub const END: &str = "\x1b[F";
/// Esc in the kitty keyboard protocol, where a key that follows at once is not read as Alt-key.
pub const ESC: &str = "\x1b[27u";
/// Esc on other terminals, and also the start of a sequence or of a chord with Alt.
pub const ESC_BYTE: &str = "\x1b";
pub const ENTER: &str = "\r";
pub const TAB: &str = "\t";
pub const SPACE: &str = " ";
pub const BACKSPACE: &str = "\x7f";
pub const F5: &str = "\x1b[15~";
pub const F10: &str = "\x1b[21~";
pub const CTRL_C: &str = "\x03";

// A terminal puts these around pasted text.
pub const PASTE_START: &str = "\x1b[200~";
pub const PASTE_END: &str = "\x1b[201~";

// The editor's keys, by what they do. Digits before a move repeat it.
pub const NEW: &str = "\x0e"; // Ctrl-N
pub const NEW_MAZE: &str = "\x07"; // Ctrl-G
pub const OPEN: &str = "\x0f"; // Ctrl-O
pub const SAVE: &str = "\x13"; // Ctrl-S
pub const QUIT: &str = "\x11"; // Ctrl-Q
pub const UNDO: &str = "\x1a"; // Ctrl-Z
pub const RESIZE: &str = "\x12"; // Ctrl-R
pub const SAVE_AS: &str = "S";
pub const WALL: &str = "w";
pub const PILL: &str = ".";
pub const POWER_PILL: &str = "*";
pub const FLOOR: &str = "_";
pub const JUMP_RIGHT: &str = ">";
pub const LINE: &str = "l";
pub const COPY: &str = "y";
pub const SELECT_ALL: &str = "\x01"; // Ctrl-A
pub const PEN: &str = "d";
pub const SELECT: &str = "s";
pub const INSERT_ROW: &str = "i";
pub const NEXT_PROBLEM: &str = "n";
pub const EXPLAIN: &str = "e";
pub const ZOOM_IN: &str = "Z";
pub const ZOOM_OUT: &str = "z";
pub const NEXT_OVERLAY: &str = "o";
pub const NEXT_MAP: &str = "]";
pub const PREVIOUS_MAP: &str = "[";
pub const PLAY: &str = "t";
pub const PLAY_FROM_CURSOR: &str = "T";
pub const CHOOSE_RULES: &str = "c";
pub const PLAYTEST: &str = "b";
pub const VIEW_WIN: &str = "V";
pub const HELP: &str = "?";
pub const FIND_ACTION: &str = "/";
pub const MENU: &str = ":";

// In forms and questions.
pub const CLEAR_FIELD: &str = "\x15"; // Ctrl-U
pub const ANSWER_SAVE: &str = "s";
pub const ANSWER_DISCARD: &str = "d";
pub const ANSWER_CANCEL: &str = "c";
pub const ANSWER_OVERWRITE: &str = "o";
pub const YES: &str = "y";
pub const NO: &str = "n";

// In a game.
pub const ANY_KEY: &str = "x";
pub const WALK: &str = "w";
pub const STEP: &str = ".";
pub const STEP_BACK: &str = ",";
pub const RESTART: &str = "r";
pub const RESEED: &str = "R";
