//! Colour conversion of rows, in 16-bit fixed point. `max` is the greatest sample.

use crate::opaque::{i16x8_narrow_i32x4, u8x16_narrow_i16x8, u16x8_narrow_i32x4};
use crate::pack::store_pixels;
use crate::sample::{Sample, by_depth, weights, zip16};
use core::arch::wasm32::*;

// JFIF's factors 1.402, 0.34414, 0.71414 and 1.772, times 65536.
const CR_TO_RED: i32 = 91881;
const CB_TO_GREEN: i32 = -22554;
const CR_TO_GREEN: i32 = -46802;
const CB_TO_BLUE: i32 = 116130;
const HALF: i32 = 32768;

// JFIF's weights of red, green and blue, times 65536.
pub const RGB_TO_Y: [i32; 3] = [19595, 38470, 7471];
pub const RGB_TO_CB: [i32; 3] = [-11059, -21709, 32768];
pub const RGB_TO_CR: [i32; 3] = [32768, -27439, -5329];

/// Converts 8-bit YCbCr to pixels of 3 or 4 `channels`, opaque, with red or blue first.
#[unsafe(export_name = "yccToPixels")]
pub unsafe extern "C" fn ycc_to_pixels(
    y: *const u8,
    cb: *const u8,
    cr: *const u8,
    width: usize,
    channels: usize,
    blue_first: bool,
    out: *mut u8,
) {
    #[inline(never)]
    unsafe fn run<const CHANNELS: usize, const BLUE_FIRST: bool>(
        rows: [*const u8; 3],
        width: usize,
        out: *mut u8,
    ) {
        for x in (0..width).step_by(16) {
            let [low, high] = [x, x + 8].map(|at| rgb(rows.map(|row| u8::load(row.add(at)))));
            let [red, green, blue] = [0, 1, 2].map(|i| u8x16_narrow_i16x8(low[i], high[i]));
            let (first, third) = if BLUE_FIRST { (blue, red) } else { (red, blue) };
            store_pixels::<CHANNELS>(
                [first, green, third, u8x16_splat(255)],
                out.add(x * CHANNELS),
            );
        }
    }
    match (channels, blue_first) {
        (4, false) => run::<4, false>([y, cb, cr], width, out),
        (4, true) => run::<4, true>([y, cb, cr], width, out),
        (_, false) => run::<3, false>([y, cb, cr], width, out),
        (_, true) => run::<3, true>([y, cb, cr], width, out),
    }
}

/// Eight pixels, not yet clamped. Each factor is split into a whole part and one that fits 16 bits;
/// dropping the last bit of the red and blue ones changes the result for none of the 256 inputs.
#[inline(always)]
fn rgb([y, cb, cr]: [v128; 3]) -> [v128; 3] {
    let [cb, cr] = [cb, cr].map(|chroma| i16x8_sub(chroma, i16x8_splat(128)));
    let scaled = |chroma: v128, factor: i32| {
        let fraction = i16x8_q15mulr_sat(chroma, i16x8_splat(((factor - 65536) / 2) as i16));
        i16x8_add(i16x8_add(y, chroma), fraction)
    };
    let [low, high] = zip16(cb, cr).map(|pairs| {
        let sum = i32x4_dot_i16x8(pairs, weights(CB_TO_GREEN, CR_TO_GREEN + 65536));
        i32x4_shr(i32x4_add(sum, i32x4_splat(HALF)), 16)
    });
    let green = i16x8_add(i16x8_sub(y, cr), i16x8_narrow_i32x4(low, high));
    [scaled(cr, CR_TO_RED), green, scaled(cb, CB_TO_BLUE)]
}

/// One of red (0), green (1) and blue (2) from YCbCr, at any depth.
#[unsafe(export_name = "yccToChannel")]
pub unsafe extern "C" fn ycc_to_channel(
    deep: bool,
    y: *const u8,
    cb: *const u8,
    cr: *const u8,
    width: usize,
    max: i32,
    channel: usize,
    out: *mut u8,
) {
    let (blue, red) = match channel {
        0 => (0, CR_TO_RED),
        1 => (CB_TO_GREEN, CR_TO_GREEN),
        _ => (CB_TO_BLUE, 0),
    };
    let bias = i64::from(HALF) - i64::from(blue + red) * i64::from(max / 2 + 1);
    by_depth!(deep, mix([y, cb, cr], [65536, blue, red], bias, width, max, out.cast()))
}

/// One of Y (0), Cb (1) and Cr (2) from RGB, at any depth.
#[unsafe(export_name = "rgbToChannel")]
pub unsafe extern "C" fn rgb_to_channel(
    deep: bool,
    red: *const u8,
    green: *const u8,
    blue: *const u8,
    width: usize,
    max: i32,
    channel: usize,
    out: *mut u8,
) {
    // Chroma rounds by just under a half, so that it cannot exceed `max`.
    let centered = (i64::from(max / 2 + 1) << 16) + i64::from(HALF) - 1;
    let (factors, bias) = match channel {
        0 => (RGB_TO_Y, i64::from(HALF)),
        1 => (RGB_TO_CB, centered),
        _ => (RGB_TO_CR, centered),
    };
    by_depth!(deep, mix([red, green, blue], factors, bias, width, max, out.cast()))
}

/// A weighted sum of three rows. The sums of samples of over 12 bits need more than 32 bits.
#[inline(never)]
unsafe fn mix<S: Sample>(
    rows: [*const u8; 3],
    factors: [i32; 3],
    bias: i64,
    width: usize,
    max: i32,
    out: *mut S,
) {
    let rows = rows.map(|row| row.cast::<S>());
    if max > 4095 {
        for x in 0..width {
            let term = |i: usize| i64::from((*rows[i].add(x)).into()) * i64::from(factors[i]);
            let sum = ((term(0) + term(1) + term(2) + bias) >> 16) as i32;
            *out.add(x) = S::truncate(sum.max(0).min(max));
        }
        return;
    }
    for x in (0..width).step_by(8) {
        let samples = rows.map(|row| zip16(S::load(row.add(x)), u16x8_splat(0)));
        let [low, high] = [0, 1].map(|half| {
            let term = |i: usize| i32x4_mul(samples[i][half], i32x4_splat(factors[i]));
            i32x4_shr((0..3).map(term).fold(i32x4_splat(bias as i32), |a, b| i32x4_add(a, b)), 16)
        });
        S::store(out.add(x), u16x8_min(u16x8_narrow_i32x4(low, high), u16x8_splat(max as u16)));
    }
}

/// `max` less each sample.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invert(deep: bool, row: *const u8, width: usize, max: u16, out: *mut u8) {
    unsafe fn run<S: Sample>(row: *const S, width: usize, max: u16, out: *mut S) {
        for x in (0..width).step_by(8) {
            S::store(out.add(x), i16x8_sub(u16x8_splat(max), S::load(row.add(x))));
        }
    }
    by_depth!(deep, run(row.cast(), width, max, out.cast()))
}

/// Darkens an inverted ink by the inverted black: their product over `max`, rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn darken(
    deep: bool,
    ink: *const u8,
    black: *const u8,
    width: usize,
    max: u32,
    out: *mut u8,
) {
    unsafe fn run<S: Sample>(ink: *const S, black: *const S, width: usize, max: u32, out: *mut S) {
        for x in (0..width).step_by(8) {
            let [a, b] = [ink, black].map(|row| S::load(row.add(x)));
            let products = [u32x4_extmul_low_u16x8(a, b), u32x4_extmul_high_u16x8(a, b)];
            let [low, high] = products.map(|product| divide_rounding(product, max));
            S::store(out.add(x), u16x8_narrow_i32x4(low, high));
        }
    }
    by_depth!(deep, run(ink.cast(), black.cast(), width, max, out.cast()))
}

/// Rescales samples from `max` to 8 bits, rounded.
#[unsafe(export_name = "toEightBits")]
pub unsafe extern "C" fn to_eight_bits(
    deep: bool,
    row: *const u8,
    width: usize,
    max: u32,
    out: *mut u8,
) {
    unsafe fn run<S: Sample>(row: *const S, width: usize, max: u32, out: *mut u8) {
        for x in 0..width {
            *out.add(x) = (((*row.add(x)).into() as u32 * 255 + max / 2) / max.max(1)) as u8;
        }
    }
    if max != 0xffff {
        return by_depth!(deep, run(row.cast(), width, max, out));
    }
    // The same as dividing by 257, rounded.
    for x in (0..width).step_by(8) {
        let sum = u16x8_add_sat(u16::load(row.cast::<u16>().add(x)), u16x8_splat(128));
        u8::store(out.add(x), u16x8_shr(u16x8_sub(sum, u16x8_shr(sum, 8)), 8));
    }
}

/// `value / max`, rounded, where `max` is one less than a power of two and `value` at most its square.
#[inline(always)]
fn divide_rounding(value: v128, max: u32) -> v128 {
    let bits = max.count_ones();
    let rounded = u32x4_add(value, u32x4_splat(max / 2 + 1));
    u32x4_shr(u32x4_add(rounded, u32x4_shr(rounded, bits)), bits)
}
