//! The forward DCT and quantisation of 8-bit samples that are held in 16 bits.
//!
//! Like the inverse, each pass is exactly a product with `FULL`, and needs no transposition: the
//! first makes four frequencies of one line at once, and the second works on four columns. The
//! result is eight times the true coefficients, in the order of `COEFFICIENT_SLOTS`. Each step is a
//! short loop over a batch of blocks, which keeps its constants in registers.

use crate::basis::{FULL, ROW_PAIRS};
use crate::opaque::{i16x8_narrow_i32x4, u8x16_swizzle};
use crate::sample::{weights, zip16};
use crate::unpack::FINE_BITS;
use core::arch::wasm32::*;
use core::mem::MaybeUninit;

const BATCH: usize = 16;
type Block = [v128; 8];

/// A quantisation table, as the kernel needs it.
#[repr(C)]
pub struct Quantizer {
    /// For each vector of a block, the reciprocals for its even lanes and then for its odd ones.
    reciprocals: [[v128; 2]; 8],
    /// For each level of masking: a coefficient whose magnitude is below this becomes zero.
    dead_zones: [Block; 0],
}

/// Makes the `Quantizer` that divides by these 64 numbers. Its dead zones are the caller's to fill.
#[unsafe(export_name = "prepareQuantizer")]
pub unsafe extern "C" fn prepare_quantizer(divisors: *const u16, out: *mut f32) {
    // A coefficient has at most 14 bits. So raising the product by this much moves a tie away from
    // zero and moves nothing else across one: the result is exactly that of the integer division.
    const RAISED: f32 = 1.0 + 1.0 / (1 << 19) as f32;
    for slot in 0..64 {
        let place = (slot & !7) + 4 * (slot & 1) + (slot & 7) / 2;
        *out.add(place) = RAISED / f32::from(*divisors.add(slot));
    }
}

/// Transforms and quantises `count` blocks side by side, whose lines are `stride` bytes apart, to
/// adjacent blocks. `levels` is null, or says that the samples are fine, and gives each block's masking.
#[unsafe(export_name = "forwardDct")]
pub unsafe extern "C" fn forward_dct(
    samples: *const v128,
    stride: usize,
    count: usize,
    quantizer: *const Quantizer,
    levels: *const u16,
    out: *mut Block,
    masks: *mut u64,
) {
    let mut scratch = MaybeUninit::<[Block; BATCH]>::uninit();
    let lines = scratch.as_mut_ptr().cast::<Block>();
    for first in (0..count).step_by(BATCH) {
        let count = BATCH.min(count - first);
        let (samples, out) = (samples.add(first), out.add(first));
        if levels.is_null() {
            first_pass::<0>(samples, stride, count, lines);
            second_pass::<false>(lines, count, quantizer, levels, out);
        } else {
            first_pass::<FINE_BITS>(samples, stride, count, lines);
            second_pass::<true>(lines, count, quantizer, levels.add(first), out);
        }
        mark_nonzero(out, count, masks.add(first));
    }
}

/// Each line's frequencies 0, 2, 1, 3, 4, 6, 5, 7, with two fractional bits.
#[inline(never)]
unsafe fn first_pass<const FRACTION: u32>(
    samples: *const v128,
    stride: usize,
    count: usize,
    out: *mut Block,
) {
    let shift = 11 + FRACTION;
    // Lane pairs hold the sums of samples 0 and 1 with their mirror images, the sums of 2 and 3, and
    // the negated differences of 3 and 2, and of 1 and 0.
    let basis = |first: usize, [a, b, c, d]: [usize; 4]| {
        let w = |x: usize, frequency: usize| FULL[x][first + frequency] as i16;
        i16x8(w(a, 0), w(b, 0), w(c, 2), w(d, 2), -w(d, 1), -w(c, 1), -w(b, 3), -w(a, 3))
    };
    for y in 0..8 {
        let line = samples.byte_add(y * stride);
        for i in 0..count {
            let forward = v128_load(line.add(i));
            let mirror = u8x16(14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1);
            let signed =
                i16x8_mul(u8x16_swizzle(forward, mirror), i16x8(1, 1, 1, 1, -1, -1, -1, -1));
            let folded = i16x8_add(forward, signed);
            let swapped = i32x4_shuffle::<1, 0, 3, 2>(folded, folded);
            let [low, high] = [0, 4].map(|first| {
                let sum = i32x4_add(
                    i32x4_dot_i16x8(folded, basis(first, [0, 1, 2, 3])),
                    i32x4_dot_i16x8(swapped, basis(first, [2, 3, 0, 1])),
                );
                let round = 1 << (shift - 1);
                let level = if first == 0 { (128 * 32) << shift } else { 0 };
                i32x4_shr(i32x4_add(sum, i32x4(round - level, round, round, round)), shift)
            });
            *out.add(i).cast::<v128>().add(y) = i16x8_narrow_i32x4(low, high);
        }
    }
}

#[inline(never)]
unsafe fn second_pass<const ZONED: bool>(
    blocks: *const Block,
    count: usize,
    quantizer: *const Quantizer,
    levels: *const u16,
    out: *mut Block,
) {
    for i in 0..count {
        let lines = *blocks.add(i);
        let sums = [0, 1, 2, 3].map(|y| i16x8_add(lines[y], lines[7 - y]));
        let differences = [0, 1, 2, 3].map(|y| i16x8_sub(lines[y], lines[7 - y]));
        let level = if ZONED { usize::from(*levels.add(i)) } else { 0 };
        let zones = (&raw const (*quantizer).dead_zones).cast::<Block>().add(level);
        // `terms` are pairs of lines, from the top, that are weighed for the rows of one pair.
        let store = |pair: usize, terms: &[[v128; 2]]| {
            for half in 0..2 {
                let [even, odd] = ROW_PAIRS[pair].map(|row| {
                    let mut sum = i32x4_splat(1 << 14);
                    for (y, term) in terms.iter().enumerate() {
                        let basis = weights(FULL[2 * y][row], FULL[2 * y + 1][row]);
                        sum = i32x4_add(sum, i32x4_dot_i16x8(term[half], basis));
                    }
                    i32x4_shr(sum, 15)
                });
                let at = 4 * half + pair;
                let [first, second] = (*quantizer).reciprocals[at];
                let mut quantized = alternate(divide(even, first), divide(odd, second));
                if ZONED {
                    let is_dead = i16x8_lt(i16x8_abs(alternate(even, odd)), (*zones)[at]);
                    quantized = v128_andnot(quantized, is_dead);
                }
                (*out.add(i))[at] = quantized;
            }
        };
        store(0, &[zip16(i16x8_add(sums[0], sums[3]), i16x8_add(sums[1], sums[2]))]);
        store(1, &[zip16(i16x8_sub(sums[0], sums[3]), i16x8_sub(sums[1], sums[2]))]);
        let odd = [zip16(differences[0], differences[1]), zip16(differences[2], differences[3])];
        store(2, &odd);
        store(3, &odd);
    }
}

/// The rounded quotients, in the low halves of the lanes: adding 1.5 × 2^23 leaves a float's whole part there.
#[inline(always)]
fn divide(values: v128, reciprocals: v128) -> v128 {
    f32x4_add(f32x4_mul(f32x4_convert_i32x4(values), reciprocals), f32x4_splat(12_582_912.0))
}

/// The low halves of two vectors' lanes, in turn.
#[inline(always)]
fn alternate(even: v128, odd: v128) -> v128 {
    i16x8_shuffle::<0, 9, 2, 11, 4, 13, 6, 15>(even, i32x4_shl(odd, 16))
}

/// For 16 zigzag positions and 16 slots, the swizzle that takes the slots there.
const TO_ZIGZAG: [[[u8; 16]; 4]; 4] = {
    let mut swizzles = [[[0x80; 16]; 4]; 4];
    let (mut row, mut column, mut k) = (0, 0, 0);
    while k < 64 {
        let slot = [0, 16, 8, 17, 1, 24, 9, 25][row] + [0, 4, 2, 6, 32, 36, 34, 38][column];
        swizzles[k / 16][slot / 16][k % 16] = (slot % 16) as u8;
        (row, column) = match ((row + column) % 2, row, column) {
            (0, _, 7) | (1, 0..7, 0) => (row + 1, column),
            (0, 0, _) | (1, 7, _) => (row, column + 1),
            (0, _, _) => (row - 1, column + 1),
            _ => (row + 1, column - 1),
        };
        k += 1;
    }
    swizzles
};

/// For each block, a bit for each nonzero coefficient, in zigzag order.
#[inline(never)]
unsafe fn mark_nonzero(blocks: *const Block, count: usize, masks: *mut u64) {
    for i in 0..count {
        let block = &*blocks.add(i);
        let bytes = [0, 2, 4, 6].map(|at| i8x16_narrow_i16x8(block[at], block[at + 1]));
        for (quarter, swizzles) in TO_ZIGZAG.into_iter().enumerate() {
            let mut ordered = u8x16_splat(0);
            for (from, swizzle) in bytes.into_iter().zip(swizzles) {
                if u128::from_ne_bytes(swizzle) != u128::from_ne_bytes([0x80; 16]) {
                    let picks = core::mem::transmute::<[u8; 16], v128>(swizzle);
                    ordered = v128_or(ordered, u8x16_swizzle(from, picks));
                }
            }
            let zeros = u8x16_bitmask(u8x16_eq(ordered, u8x16_splat(0)));
            *masks.add(i).cast::<u16>().add(quarter) = !zeros;
        }
    }
}
