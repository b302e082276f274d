//! Colours. With colour on, everything is drawn on our own black, so a light terminal changes
//! nothing. With it off only the effects remain, so nothing may rest on colour alone.

use cursive::style::{
    self, BaseColor, ColorType, Effect, EffectStatus, PaletteColor, PaletteStyle,
};
use cursive::theme::{BorderStyle, Theme};

/// An index into the 256-colour palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Color(pub u8);

pub(super) const BLACK: Color = Color(16);
pub(super) const NAVY: Color = Color(17);
pub(super) const DEEP_BLUE: Color = Color(20);
pub(super) const BLUE: Color = Color(33);
pub(super) const MINT: Color = Color(42);
pub(super) const GREEN: Color = Color(46);
pub(super) const CYAN: Color = Color(51);
pub(super) const RED: Color = Color(196);
pub(super) const MAGENTA: Color = Color(201);
pub(super) const SALMON: Color = Color(203);
pub(super) const ROSE: Color = Color(212);
pub(super) const ORANGE: Color = Color(214);
pub(super) const PINK: Color = Color(218);
pub(super) const PEACH: Color = Color(223);
pub(super) const YELLOW: Color = Color(226);
pub(super) const WHITE: Color = Color(231);
pub(super) const COAL: Color = Color(235);
pub(super) const ASH: Color = Color(238);
pub(super) const SLATE: Color = Color(239);
pub(super) const GREY: Color = Color(246);
pub(super) const SILVER: Color = Color(253);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    pub ink: Color,
    pub paper: Color,
    pub bold: bool,
    pub reverse: bool,
    pub underline: bool,
}

pub(super) const TEXT: Style = Style::new(SILVER);
pub(super) const FAINT: Style = Style::new(GREY);
pub(super) const RULE: Style = Style::new(SLATE);
pub(super) const KEY: Style = Style::new(YELLOW).bold();
pub(super) const HEADING: Style = Style::new(WHITE).bold();
pub(super) const CHOSEN: Style = Style::new(YELLOW).reversed();
pub(super) const BAR: Style = Style::new(NAVY).on(SILVER).reversed();
pub(super) const GOOD: Style = Style::new(GREEN);
pub(super) const ERROR: Style = Style::new(SALMON).bold();
pub(super) const WARNING: Style = Style::new(ORANGE);

impl Style {
    pub const fn new(ink: Color) -> Self {
        Self { ink, paper: BLACK, bold: false, reverse: false, underline: false }
    }

    pub const fn on(self, paper: Color) -> Self {
        Self { paper, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn reversed(self) -> Self {
        Self { reverse: true, ..self }
    }

    pub const fn underlined(self) -> Self {
        Self { underline: true, ..self }
    }
}

impl From<Color> for style::Color {
    fn from(color: Color) -> Self {
        Self::from_256colors(color.0)
    }
}

/// Maps miette's sixteen colours to the theme's, since the terminal's own may not show on black.
pub(super) fn from_ansi(ansi: &style::Style) -> Style {
    let ink = match ansi.color.front {
        ColorType::Color(style::Color::Dark(base) | style::Color::Light(base)) => match base {
            BaseColor::Red => SALMON,
            BaseColor::Yellow => ORANGE,
            BaseColor::Green => GREEN,
            BaseColor::Magenta => PINK,
            BaseColor::Cyan | BaseColor::Blue => CYAN,
            BaseColor::Black | BaseColor::White => SILVER,
        },
        _ => SILVER,
    };
    Style { bold: ansi.effects[Effect::Bold] != EffectStatus::InheritParent, ..Style::new(ink) }
}

/// For menus and dialogs.
pub(super) fn for_cursive() -> Theme {
    use PaletteColor::*;
    let mut theme =
        Theme { shadow: false, borders: BorderStyle::Simple, ..Theme::terminal_default() };
    let colors = [
        (Background, BLACK),
        (View, COAL),
        (Primary, SILVER),
        (Secondary, GREY),
        (Tertiary, GREY),
        (TitlePrimary, YELLOW),
        (TitleSecondary, YELLOW),
        (Highlight, YELLOW),
        (HighlightInactive, GREY),
        (HighlightText, BLACK),
    ];
    for (role, color) in colors {
        theme.palette[role] = color.into();
    }
    let field = style::Style::from(style::ColorStyle::new(
        style::Color::from(WHITE),
        style::Color::from(SLATE),
    ));
    theme.palette[PaletteStyle::EditableText] = field.combine(Effect::Underline);
    theme.palette[PaletteStyle::EditableTextCursor] = theme.palette[PaletteStyle::Highlight];
    theme
}
