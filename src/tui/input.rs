//! From the terminal's events to ours, and from ours to cursive's.

use crossterm::event::{self as raw, KeyCode, KeyEventKind, KeyModifiers, MouseEventKind};
use cursive::Vec2;
use cursive::event as ui;

use crate::editor::Key;
use crate::grid::{Direction, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Key(Key),
    Mouse(Mouse, Pos),
    /// Arrives whole, so that it cannot run as commands.
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mouse {
    Press,
    RightPress,
    Drag,
    Release,
    /// A move with no button down.
    Hover,
    Wheel(Direction),
}

impl Event {
    pub fn read(event: raw::Event) -> Vec<Self> {
        match event {
            raw::Event::Key(key) if key.kind != KeyEventKind::Release => {
                // Nothing is bound to Alt, and an Esc with a key hard on its heels looks the same.
                let esc =
                    (key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT).then_some(Key::Esc);
                esc.into_iter().chain(read_key(key)).map(Self::Key).collect()
            }
            raw::Event::Mouse(mouse) => read_mouse(mouse)
                .map(|kind| Self::Mouse(kind, Pos::new(mouse.column.into(), mouse.row.into())))
                .into_iter()
                .collect(),
            raw::Event::Paste(text) => vec![Self::Paste(text)],
            _ => Vec::new(),
        }
    }

    /// A paste becomes `Unknown`, which only our forms take, so it cannot press a button.
    pub fn for_cursive(&self) -> Option<ui::Event> {
        match self {
            Self::Key(key) => cursive_key(*key),
            Self::Paste(text) => Some(ui::Event::Unknown(text.clone().into_bytes())),
            Self::Mouse(kind, pos) => {
                let event = match kind {
                    Mouse::Press => ui::MouseEvent::Press(ui::MouseButton::Left),
                    Mouse::Drag => ui::MouseEvent::Hold(ui::MouseButton::Left),
                    Mouse::Release => ui::MouseEvent::Release(ui::MouseButton::Left),
                    Mouse::Wheel(Direction::Up) => ui::MouseEvent::WheelUp,
                    Mouse::Wheel(Direction::Down) => ui::MouseEvent::WheelDown,
                    _ => return None,
                };
                Some(ui::Event::Mouse {
                    offset: Vec2::zero(),
                    position: Vec2::new(pos.x, pos.y),
                    event,
                })
            }
        }
    }
}

fn read_key(key: raw::KeyEvent) -> Option<Key> {
    let ctrl = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    let arrow = |way| match key.modifiers {
        _ if ctrl => Key::CtrlArrow(way),
        KeyModifiers::SHIFT => Key::ShiftArrow(way),
        _ => Key::Arrow(way),
    };
    Some(match key.code {
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Char('j') if ctrl => Key::Enter,
        KeyCode::Char('h') if ctrl => Key::Backspace,
        KeyCode::Char(ch) if ctrl => Key::Ctrl(ch.to_ascii_lowercase()),
        KeyCode::Char(ch) => Key::Char(ch),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        _ => return None,
    })
}

fn read_mouse(mouse: raw::MouseEvent) -> Option<Mouse> {
    let sideways = mouse.modifiers.contains(KeyModifiers::SHIFT);
    Some(match mouse.kind {
        MouseEventKind::Down(raw::MouseButton::Left) => Mouse::Press,
        MouseEventKind::Down(raw::MouseButton::Right) => Mouse::RightPress,
        MouseEventKind::Drag(raw::MouseButton::Left) => Mouse::Drag,
        MouseEventKind::Up(_) => Mouse::Release,
        MouseEventKind::Moved => Mouse::Hover,
        MouseEventKind::ScrollUp => {
            Mouse::Wheel(if sideways { Direction::Left } else { Direction::Up })
        }
        MouseEventKind::ScrollDown => {
            Mouse::Wheel(if sideways { Direction::Right } else { Direction::Down })
        }
        MouseEventKind::ScrollLeft => Mouse::Wheel(Direction::Left),
        MouseEventKind::ScrollRight => Mouse::Wheel(Direction::Right),
        MouseEventKind::Down(_) | MouseEventKind::Drag(_) => return None,
    })
}

fn cursive_key(key: Key) -> Option<ui::Event> {
    Some(ui::Event::Key(match key {
        Key::Char(ch) if !crate::text::steers_terminal(ch) => return Some(ui::Event::Char(ch)),
        Key::Ctrl(ch) => return Some(ui::Event::CtrlChar(ch)),
        Key::BackTab => return Some(ui::Event::Shift(ui::Key::Tab)),
        Key::Arrow(Direction::Up) => ui::Key::Up,
        Key::Arrow(Direction::Down) => ui::Key::Down,
        Key::Arrow(Direction::Left) => ui::Key::Left,
        Key::Arrow(Direction::Right) => ui::Key::Right,
        Key::Home => ui::Key::Home,
        Key::End => ui::Key::End,
        Key::PageUp => ui::Key::PageUp,
        Key::PageDown => ui::Key::PageDown,
        Key::Enter => ui::Key::Enter,
        Key::Esc | Key::F(1 | 10) => ui::Key::Esc,
        Key::Tab => ui::Key::Tab,
        Key::Backspace => ui::Key::Backspace,
        Key::Delete => ui::Key::Del,
        _ => return None,
    }))
}
