//! Dequantisation and the inverse DCT, to 8, 4, 2 or 1 samples a side.
//!
//! A block's 64 values, and the quantisation steps, are in the order of `COEFFICIENT_SLOTS` in
//! `@jpeg-restart/core`. For 8-bit samples, dequantised values wrap to 16 bits, sums wrap to 32,
//! and each pass saturates, so every shortcut gives the same result even for invalid data.

mod deep;
mod full;
mod reduced;

use core::arch::wasm32::*;

/// Transforms `count` blocks that are `block_step` bytes apart. The outputs are `out_step` bytes
/// apart, and their lines `out_stride`.
#[unsafe(export_name = "inverseDct")]
pub unsafe extern "C" fn inverse_dct(
    deep: bool,
    size: usize,
    blocks: *const u8,
    block_step: usize,
    count: usize,
    steps: *const u8,
    out: *mut u8,
    out_step: usize,
    out_stride: usize,
) {
    let run = Run { blocks, block_step, count, out, out_step };
    let vectors = steps.cast::<v128>();
    match (deep, size) {
        (true, _) => run.each(move |block, to| {
            deep::transform(size, block.cast(), steps.cast(), to.cast(), out_stride / 2)
        }),
        (_, 8) => full::transform(&run, vectors, out_stride),
        (_, 4) => run.each(move |block, to| {
            reduced::transform(&reduced::HALF, block, vectors, to, out_stride)
        }),
        (_, 2) => run.each(move |block, to| {
            reduced::transform(&reduced::QUARTER, block, vectors, to, out_stride)
        }),
        _ => run.each(move |block, to| *to = flat_sample(block, vectors)),
    }
}

#[derive(Clone, Copy)]
struct Run {
    blocks: *const u8,
    block_step: usize,
    count: usize,
    out: *mut u8,
    out_step: usize,
}

impl Run {
    unsafe fn place(&self, i: usize) -> (*const v128, *mut u8) {
        (self.blocks.add(i * self.block_step).cast(), self.out.add(i * self.out_step))
    }

    unsafe fn each(&self, transform: impl Fn(*const v128, *mut u8)) {
        for (block, out) in (0..self.count).map(|i| self.place(i)) {
            transform(block, out);
        }
    }
}

/// The sample that a block's DC coefficient alone gives.
unsafe fn flat_sample(block: *const v128, steps: *const v128) -> u8 {
    let dc = i32::from((*block.cast::<i16>()).wrapping_mul(*steps.cast::<i16>()));
    (((dc + 4) >> 3) + 128).clamp(0, 255) as u8
}

/// Four columns of a block, dequantised: rows 0 and 4, 2 and 6, 1 and 3, 5 and 7.
#[inline(always)]
unsafe fn dequantize(block: *const v128, steps: *const v128) -> [v128; 4] {
    [0, 1, 2, 3].map(|i| i16x8_mul(*block.add(i), *steps.add(i)))
}

/// What the first pass adds before it shifts right by `shift`. Column 0 also takes the second
/// pass's rounding and the level shift, since every output has that column with the same weight.
const fn first_pass_bias(half: usize, shift: u32) -> v128 {
    let round = 1 << (shift - 1);
    let level = if half == 0 { (16 + (128 << 5)) << shift } else { 0 };
    i32x4(round + level, round, round, round)
}
