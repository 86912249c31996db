//! The two sizes of sample, so that each row kernel is written once.

use crate::opaque::u8x16_narrow_i16x8;
use core::arch::wasm32::*;

pub trait Sample: Copy + Into<i32> {
    fn truncate(value: i32) -> Self;
    /// Eight samples in 16-bit lanes.
    unsafe fn load(from: *const Self) -> v128;
    /// Stores eight samples from 16-bit lanes.
    unsafe fn store(to: *mut Self, lanes: v128);
    /// Stores sixteen samples, taken from `even` and `odd` in turn.
    unsafe fn store_alternating(to: *mut Self, even: v128, odd: v128);
}

impl Sample for u8 {
    fn truncate(value: i32) -> Self {
        value as u8
    }

    unsafe fn load(from: *const Self) -> v128 {
        u16x8_load_extend_u8x8(from)
    }

    unsafe fn store(to: *mut Self, lanes: v128) {
        v128_store64_lane::<0>(u8x16_narrow_i16x8(lanes, lanes), to.cast());
    }

    unsafe fn store_alternating(to: *mut Self, even: v128, odd: v128) {
        v128_store(to.cast(), v128_or(even, i16x8_shl(odd, 8)));
    }
}

impl Sample for u16 {
    fn truncate(value: i32) -> Self {
        value as u16
    }

    unsafe fn load(from: *const Self) -> v128 {
        v128_load(from.cast())
    }

    unsafe fn store(to: *mut Self, lanes: v128) {
        v128_store(to.cast(), lanes);
    }

    unsafe fn store_alternating(to: *mut Self, even: v128, odd: v128) {
        let [low, high] = zip16(even, odd);
        v128_store(to.cast(), low);
        v128_store(to.add(8).cast(), high);
    }
}

/// Calls a function that is generic over `Sample`, with the type that `deep` selects.
macro_rules! by_depth {
    ($deep:expr, $function:ident($($argument:expr),*)) => {
        if $deep { $function::<u16>($($argument),*) } else { $function::<u8>($($argument),*) }
    };
}
pub(crate) use by_depth;

/// Interleaves the bytes of two vectors.
pub fn zip8(a: v128, b: v128) -> [v128; 2] {
    [
        i8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b),
        i8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b),
    ]
}

/// Interleaves the 16-bit lanes of two vectors.
pub fn zip16(a: v128, b: v128) -> [v128; 2] {
    [
        i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a, b),
        i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a, b),
    ]
}

/// Two 16-bit weights, repeated, for `i32x4_dot_i16x8`.
pub const fn weights(a: i32, b: i32) -> v128 {
    let (a, b) = (a as i16, b as i16);
    i16x8(a, b, a, b, a, b, a, b)
}
