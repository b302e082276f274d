//! Frames as a GIF, each holding only the pixels that changed.

use rustc_hash::FxHashMap;

use super::raster::Image;
use super::scene::{BLACK, BLUE, CYAN, GREEN, NAVY, ORANGE, PEACH, PINK, RED, Rgb, WHITE, YELLOW};
use crate::map::grid::{Grid, Pos, Rect, Size};

/// The shades between each colour and black. More would smooth edges little, and cost many bytes.
const SHADES: u16 = 4;
/// The palette's index for "as in the frame before".
const UNCHANGED: u8 = 0;
/// Where a ghost's blue pupils blend into its white eyes.
const PALE_BLUE: Rgb = [0x90, 0x90, 0xff];
const WRITES: &str = "a GIF of a fitting size is written to memory";

pub(super) struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    palette: Vec<Rgb>,
    /// The palette's index for each colour met so far.
    nearest: FxHashMap<Rgb, u8>,
    /// What the frames so far leave on the screen.
    shown: Grid<u8>,
    pixels_written: usize,
}

impl GifWriter {
    /// Starts a GIF that loops for ever.
    pub fn new(pixels: Size) -> Self {
        // The first entry is a placeholder for `UNCHANGED`.
        let mut palette = vec![BLACK, BLACK, NAVY, PALE_BLUE];
        for color in [BLUE, PEACH, PINK, GREEN, WHITE, YELLOW, ORANGE, RED, CYAN] {
            let shade = |level: u16| color.map(|full| (u16::from(full) * level / SHADES) as u8);
            palette.extend((1..=SHADES).map(shade));
        }
        let (width, height) = (pixels.width as u16, pixels.height as u16);
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, palette.as_flattened()).expect(WRITES);
        encoder.set_repeat(gif::Repeat::Infinite).expect(WRITES);
        let shown = Grid::filled(pixels, UNCHANGED);
        Self { encoder, palette, nearest: FxHashMap::default(), shown, pixels_written: 0 }
    }

    /// Adds a frame that lasts `hundredths` of a second. `image` has changed only in these
    /// `places`.
    pub fn add(&mut self, image: &Image, places: &[Rect], hundredths: u16) {
        let mut changed = Vec::new();
        for pixel in places.iter().flat_map(|place| place.positions()) {
            let index = self.index_of(image.color_at(pixel));
            if self.shown[pixel] != index {
                self.shown[pixel] = index;
                changed.push(pixel);
            }
        }
        let bounds = bounds(&changed);
        let mut buffer = vec![UNCHANGED; bounds.size.area()];
        for pixel in changed {
            let inside = Pos::new(pixel.x - bounds.origin.x, pixel.y - bounds.origin.y);
            buffer[bounds.size.index(inside)] = self.shown[pixel];
        }
        self.pixels_written += buffer.len();
        let frame = gif::Frame {
            delay: hundredths,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: bounds.origin.x as u16,
            top: bounds.origin.y as u16,
            width: bounds.size.width as u16,
            height: bounds.size.height as u16,
            buffer: buffer.into(),
            ..gif::Frame::default()
        };
        self.encoder.write_frame(&frame).expect(WRITES);
    }

    pub fn bytes(&self) -> usize {
        self.encoder.get_ref().len()
    }

    /// The number of pixels encoded so far, which is a measure of the time taken.
    pub fn pixels_written(&self) -> usize {
        self.pixels_written
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(WRITES)
    }

    /// The index of the nearest colour in the palette, which is never `UNCHANGED`.
    fn index_of(&mut self, color: Rgb) -> u8 {
        *self.nearest.entry(color).or_insert_with(|| {
            let distance = |index: &usize| {
                let apart = self.palette[*index].into_iter().zip(color).map(|(a, b)| a.abs_diff(b));
                apart.map(|apart| u32::from(apart).pow(2)).sum::<u32>()
            };
            (1..self.palette.len()).min_by_key(distance).unwrap_or(1) as u8
        })
    }
}

/// The bounding box of `pixels`. A frame needs at least one pixel, even if none has changed.
fn bounds(pixels: &[Pos]) -> Rect {
    let first = pixels.first().copied().unwrap_or_default();
    let (mut low, mut high) = (first, first);
    for pixel in pixels {
        low = Pos::new(low.x.min(pixel.x), low.y.min(pixel.y));
        high = Pos::new(high.x.max(pixel.x), high.y.max(pixel.y));
    }
    Rect::between(low, high)
}
