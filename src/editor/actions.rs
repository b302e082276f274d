//! The one table of actions, behind the keys, the menus, the hint bar and the help.

use super::Key::{self, Arrow, Char, Ctrl, CtrlArrow, F, ShiftArrow};
use super::cursor::Motion;
use super::{Axis, Tool};
use crate::design::tune::Wish;
use crate::map::dialect::Dialect;
use crate::map::draft::Tile;
use crate::map::grid::Direction::{self, Down, Left, Right, Up};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Motion),
    Extend(Direction),
    Paint(Tile),
    Use(Tool),
    Confirm,
    Cancel,
    Undo,
    Redo,
    SelectAll,
    Copy,
    Cut,
    Paste,
    MoveSelection,
    Flip(Axis),
    Rotate,
    CycleMirror,
    MirrorHalf,
    Redraw(Side),
    Tunnel,
    Insert(Part),
    Delete(Part),
    NextProblem,
    PreviousProblem,
    Turn(Turn),
    Fix,
    CycleOverlay,
    Ask(Request),
}

/// An action that needs a screen or a file, so that the front end carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    New,
    Generate,
    AddMaze,
    Open,
    Save,
    SaveAs,
    Quit,
    Resize,
    Replace,
    Legend,
    Explain,
    ZoomOut,
    ZoomIn,
    /// Put what was just copied on the system's clipboard too.
    CopyOut,
    Export,
    Share,
    ReadRuns,
    FindAction,
    ToggleDetails,
    Play,
    PlayFromCursor,
    ChooseRules,
    Playtest,
    /// Open the next or previous file, since this file has no more mazes in that direction.
    Turn(Turn),
    ShowWin,
    ShowDeath,
    Suggest(Wish),
    Menu,
    Help,
}

/// A side of the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Inside,
    Outside,
}

/// What is inserted or deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Row,
    Column,
    Cell,
}

/// Which way to go through the maps of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Next,
    Previous,
}

/// Where an action is listed. All but `Move` are on the menu bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str)]
pub(crate) enum Menu {
    File,
    Edit,
    Draw,
    Map,
    Check,
    View,
    Play,
    Help,
    Move,
}

#[derive(Debug)]
pub(crate) struct ActionInfo {
    pub menu: Menu,
    /// Menus and hints show the first of these keys.
    pub keys: &'static [Key],
    pub action: Action,
    pub name: &'static str,
    pub description: &'static str,
}

const fn entry(
    menu: Menu,
    keys: &'static [Key],
    action: Action,
    name: &'static str,
    description: &'static str,
) -> ActionInfo {
    ActionInfo { menu, keys, action, name, description }
}

#[rustfmt::skip]
pub(crate) const ACTIONS: &[ActionInfo] = &[
    entry(Menu::Draw, &[Char('w')], Action::Paint(Tile::Wall), "Wall", "Paint a wall, and make it the brush"),
    entry(Menu::Draw, &[Char('.')], Action::Paint(Tile::Pill), "Pill", "Paint a pill, which also erases a wall"),
    entry(Menu::Draw, &[Char('*')], Action::Paint(Tile::PowerPill), "Power pill", "Paint a power pill, and make it the brush"),
    entry(Menu::Draw, &[Char('_')], Action::Paint(Tile::Floor), "Floor", "Paint bare floor, which has no pill"),
    entry(Menu::Draw, &[Char('-')], Action::Paint(Tile::Door), "Door", "Paint a door that only ghosts can pass"),
    entry(Menu::Draw, &[Char('&')], Action::Paint(Tile::Other), "Other", "Paint fruit or a portal; repeat for the next kind"),
    entry(Menu::Draw, &[Char('p')], Action::Paint(Tile::Pacman), "Pac-Man", "Move Pac-Man's start here"),
    entry(Menu::Draw, &[Char('g')], Action::Paint(Tile::Den), "Ghost den", "Move the ghosts' start here, or add one"),
    entry(Menu::Draw, &[Char('d')], Action::Use(Tool::Pen), "Pen", "Draw as you move; press again to stop"),
    entry(Menu::Draw, &[Char('l')], Action::Use(Tool::Line), "Line", "Start a line here"),
    entry(Menu::Draw, &[Char('r')], Action::Use(Tool::Rectangle), "Outline", "Start a rectangle's outline here"),
    entry(Menu::Draw, &[Char('R')], Action::Use(Tool::Box), "Box", "Start a filled rectangle here"),
    entry(Menu::Draw, &[Char('f')], Action::Use(Tool::Fill), "Fill", "Fill the area of equal tiles under the cursor"),
    entry(Menu::Draw, &[Key::Enter, Char(' ')], Action::Confirm, "Apply", "Finish the shape, or use the tool here"),
    entry(Menu::Draw, &[Key::Esc], Action::Cancel, "Cancel", "Cancel the shape, selection or overlay"),

    entry(Menu::Move, &[Arrow(Up)], Action::Move(Motion::Step(Up)), "Up", "Move up; type a number first to go further"),
    entry(Menu::Move, &[Arrow(Down)], Action::Move(Motion::Step(Down)), "Down", "Move down"),
    entry(Menu::Move, &[Arrow(Left)], Action::Move(Motion::Step(Left)), "Left", "Move left"),
    entry(Menu::Move, &[Arrow(Right)], Action::Move(Motion::Step(Right)), "Right", "Move right"),
    entry(Menu::Move, &[CtrlArrow(Up), Char('{')], Action::Move(Motion::Jump(Up)), "Jump up", "Jump up to the end of the wall or corridor"),
    entry(Menu::Move, &[CtrlArrow(Down), Char('}')], Action::Move(Motion::Jump(Down)), "Jump down", "Jump down in the same way"),
    entry(Menu::Move, &[CtrlArrow(Left), Char('<')], Action::Move(Motion::Jump(Left)), "Jump left", "Jump left in the same way"),
    entry(Menu::Move, &[CtrlArrow(Right), Char('>')], Action::Move(Motion::Jump(Right)), "Jump right", "Jump right in the same way"),
    entry(Menu::Move, &[Key::PageUp], Action::Move(Motion::Edge(Up)), "Top", "Go to the first row"),
    entry(Menu::Move, &[Key::PageDown], Action::Move(Motion::Edge(Down)), "Bottom", "Go to the last row"),
    entry(Menu::Move, &[Key::Home], Action::Move(Motion::Edge(Left)), "Row start", "Go to the first column"),
    entry(Menu::Move, &[Key::End], Action::Move(Motion::Edge(Right)), "Row end", "Go to the last column"),
    entry(Menu::Move, &[ShiftArrow(Up)], Action::Extend(Up), "Select up", "Select while moving up"),
    entry(Menu::Move, &[ShiftArrow(Down)], Action::Extend(Down), "Select down", "Select while moving down"),
    entry(Menu::Move, &[ShiftArrow(Left)], Action::Extend(Left), "Select left", "Select while moving left"),
    entry(Menu::Move, &[ShiftArrow(Right)], Action::Extend(Right), "Select right", "Select while moving right"),

    entry(Menu::File, &[Ctrl('n')], Action::Ask(Request::New), "New", "Start a bordered map, or a generated maze"),
    entry(Menu::File, &[Ctrl('g')], Action::Ask(Request::Generate), "New maze", "Start from a generated maze"),
    entry(Menu::File, &[Char('A')], Action::Ask(Request::AddMaze), "Add a maze", "Add a new level to the open file"),
    entry(Menu::File, &[Ctrl('o')], Action::Ask(Request::Open), "Open", "Choose a map, in any dialect, by its preview"),
    entry(Menu::File, &[Ctrl('s')], Action::Ask(Request::Save), "Save", "Save, with or without problems"),
    entry(Menu::File, &[Char('S')], Action::Ask(Request::SaveAs), "Save as", "Save under another name, or in another dialect"),
    entry(Menu::File, &[Ctrl('e'), Char('E')], Action::Ask(Request::Export), "Export", "Write a picture, a Tiled map, or the win as a GIF"),
    entry(Menu::File, &[F(9), Char('@')], Action::Ask(Request::Share), "Share", "Write a web page in which anyone can play"),
    entry(Menu::File, &[Ctrl('q'), Char('q')], Action::Ask(Request::Quit), "Quit", "Exit, asking first about unsaved work"),

    entry(Menu::Edit, &[Ctrl('z'), Char('u')], Action::Undo, "Undo", "Take back the last change"),
    entry(Menu::Edit, &[Ctrl('y'), Key::CtrlShift('z')], Action::Redo, "Redo", "Repeat the change that was undone"),
    entry(Menu::Edit, &[Char('s')], Action::Use(Tool::Select), "Select", "Start a selection here"),
    entry(Menu::Edit, &[Ctrl('a')], Action::SelectAll, "Select all", "Select the whole map"),
    entry(Menu::Edit, &[Char('y'), Ctrl('c')], Action::Copy, "Copy", "Copy the selection, for other programs too"),
    entry(Menu::Edit, &[Char('x'), Ctrl('x')], Action::Cut, "Cut", "Copy the selection, and leave floor or pills"),
    entry(Menu::Edit, &[Ctrl('v')], Action::Paste, "Paste", "Paste the copy; move it, and press Enter"),
    entry(Menu::Edit, &[Char('v')], Action::MoveSelection, "Move", "Pick the selection up; move it, and press Enter"),
    entry(Menu::Edit, &[Char('h')], Action::Flip(Axis::LeftRight), "Flip left-right", "Flip the selection from left to right"),
    entry(Menu::Edit, &[Char('H')], Action::Flip(Axis::TopBottom), "Flip top-bottom", "Turn the selection upside down"),
    entry(Menu::Edit, &[Char('~')], Action::Rotate, "Rotate", "Turn the selection a quarter clockwise"),
    entry(Menu::Edit, &[Char('%')], Action::Ask(Request::Replace), "Replace tiles", "Replace one kind of tile, in the selection or the map"),

    entry(Menu::Map, &[Char('m')], Action::CycleMirror, "Mirror", "Mirror what you draw: left-right, top-bottom, both"),
    entry(Menu::Map, &[Char('|')], Action::MirrorHalf, "Mirror this half", "Copy the cursor's half onto the other"),
    entry(Menu::Map, &[Char('j')], Action::Redraw(Side::Inside), "Redraw", "Draw new corridors in the selection, or everywhere"),
    entry(Menu::Map, &[Char('J')], Action::Redraw(Side::Outside), "Redraw the rest", "Draw new corridors around the selection"),
    entry(Menu::Map, &[Char('=')], Action::Tunnel, "Tunnel", "Open the nearest edge and its far side"),
    entry(Menu::Map, &[Char('i')], Action::Insert(Part::Row), "Insert row", "Repeat this row below"),
    entry(Menu::Map, &[Char('I')], Action::Insert(Part::Column), "Insert column", "Repeat this column to the right"),
    entry(Menu::Map, &[Key::Insert, Char('+')], Action::Insert(Part::Cell), "Insert cell", "Repeat this cell, to fix a short row"),
    entry(Menu::Map, &[Char('k')], Action::Delete(Part::Row), "Delete row", "Delete this row"),
    entry(Menu::Map, &[Char('K')], Action::Delete(Part::Column), "Delete column", "Delete this column"),
    entry(Menu::Map, &[Key::Delete], Action::Delete(Part::Cell), "Delete", "Clear the selection, or delete a long row's cell"),
    entry(Menu::Map, &[Ctrl('r')], Action::Ask(Request::Resize), "Resize", "Change the size, keeping border, tunnels and starts"),
    entry(Menu::Map, &[Char('M')], Action::Ask(Request::Legend), "Legend", "Correct what the symbols of your game's map mean"),

    entry(Menu::Check, &[F(8), Char('n')], Action::NextProblem, "Next problem", "Go to the next problem"),
    entry(Menu::Check, &[Char('N')], Action::PreviousProblem, "Previous problem", "Go to the previous problem"),
    entry(Menu::Check, &[Char('a')], Action::Fix, "Fix", "Preview a fix of the problem; repeat for another"),
    entry(Menu::Check, &[Char('e')], Action::Ask(Request::Explain), "Explain", "Read why the problem shown matters"),

    entry(Menu::View, &[Char('z')], Action::Ask(Request::ZoomOut), "Zoom out", "Make the cells smaller"),
    entry(Menu::View, &[Char('Z')], Action::Ask(Request::ZoomIn), "Zoom in", "Make the cells larger"),
    entry(Menu::View, &[Char('o')], Action::CycleOverlay, "Overlay", "Show the next overlay"),
    entry(Menu::View, &[Key::Tab], Action::Ask(Request::ToggleDetails), "Details", "Hide or show the problem's details"),
    entry(Menu::View, &[Char(']')], Action::Turn(Turn::Next), "Next map", "Go to the next map in this file or its folder"),
    entry(Menu::View, &[Char('[')], Action::Turn(Turn::Previous), "Previous map", "Go to the previous map"),

    entry(Menu::Play, &[F(5), Char('t')], Action::Ask(Request::Play), "Play", "Test-play the map as it is"),
    entry(Menu::Play, &[F(6), Char('T')], Action::Ask(Request::PlayFromCursor), "Play from cursor", "Test-play from here, without moving P"),
    entry(Menu::Play, &[F(4), Char('c')], Action::Ask(Request::ChooseRules), "Rules", "Choose the rule set, its options and the bot"),
    entry(Menu::Play, &[F(7), Char('b')], Action::Ask(Request::Playtest), "Bot playtest", "Let a bot play, and let the solver look for a win"),
    entry(Menu::Play, &[Char('V')], Action::Ask(Request::ShowWin), "View the win", "Watch the best win that is known"),
    entry(Menu::Play, &[Char('Y')], Action::Ask(Request::ShowDeath), "View a death", "Watch a typical death, or each friend's game"),
    entry(Menu::Play, &[Char('F')], Action::Ask(Request::ReadRuns), "Friends' games", "Read run codes, and show where people died"),
    entry(Menu::Play, &[Char(')')], Action::Ask(Request::Suggest(Wish::Harder)), "Make it harder", "Preview changes after which the bot dies more"),
    entry(Menu::Play, &[Char('(')], Action::Ask(Request::Suggest(Wish::Easier)), "Make it easier", "Preview changes after which the bot dies less"),
    entry(Menu::Play, &[Char('L')], Action::Ask(Request::Suggest(Wish::Longer)), "Make it longer", "Preview changes that raise a puzzle's par"),

    entry(Menu::Help, &[F(1), Char('?')], Action::Ask(Request::Help), "Help", "List the keys"),
    entry(Menu::Help, &[Char('/'), Ctrl('p')], Action::Ask(Request::FindAction), "Find action", "Find any action by part of its name"),
    entry(Menu::Help, &[F(10), Char(':')], Action::Ask(Request::Menu), "Menu", "Go to the menu bar"),
];

impl Action {
    /// A capital letter with no action of its own acts as the small one, in case Caps Lock is on.
    pub fn of(key: Key) -> Option<Self> {
        let bound = |key| ACTIONS.iter().find(|entry| entry.keys.contains(&key));
        bound(key).or_else(|| bound(key.unshifted())).map(|entry| entry.action)
    }

    /// The key that menus, hints and messages name.
    pub fn key(self) -> Key {
        self.entry().keys[0]
    }

    /// Whether a map in `dialect` has any use for this action.
    pub fn suits(self, dialect: &Dialect) -> bool {
        !matches!(self, Self::Paint(tile) if !dialect.has(tile))
    }

    pub fn entry(self) -> &'static ActionInfo {
        ACTIONS.iter().find(|entry| entry.action == self).expect("every action is in the table")
    }

    /// Whether a gesture stays open. Any other action first commits what is being drawn.
    pub(super) fn keeps_gesture(self) -> bool {
        use Action::*;
        use Request::{FindAction, Help, Menu, ToggleDetails, ZoomIn, ZoomOut};
        matches!(
            self,
            Move(_)
                | Extend(_)
                | Paint(_)
                | Use(_)
                | Confirm
                | Cancel
                | Undo
                | Fix
                | Flip(_)
                | Rotate
                | CycleMirror
                | CycleOverlay
                | Ask(Request::Suggest(_))
                | Ask(Help | Menu | FindAction | ZoomIn | ZoomOut | ToggleDetails)
        )
    }
}

impl Request {
    pub fn key(self) -> Key {
        Action::Ask(self).key()
    }
}

impl ActionInfo {
    /// The keys separated by commas, as in "F5, t".
    pub fn key_list(&self) -> String {
        self.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(", ")
    }
}

impl Menu {
    pub fn entries(self) -> impl Iterator<Item = &'static ActionInfo> {
        ACTIONS.iter().filter(move |entry| entry.menu == self)
    }
}
