//! A compact form for blocks that must wait, so that they stay in the cache: a photo's take a quarter.
//!
//! A block is its DC coefficient and a 16-bit mask. For each of the mask's four low bits that is set,
//! a quarter of the block follows, in bytes. One with larger values follows whole.

use core::arch::wasm32::*;

const IS_WHOLE: u16 = 16;

/// Appends `count` adjacent blocks at `out`, and returns where they end.
#[unsafe(export_name = "compactBlocks")]
pub unsafe extern "C" fn compact_blocks(
    blocks: *const [v128; 8],
    count: usize,
    mut out: *mut u8,
) -> *mut u8 {
    for i in 0..count {
        let head = out.cast::<[u16; 2]>();
        let mut block = *blocks.add(i);
        let dc = u16x8_extract_lane::<0>(block[0]);
        block[0] = v128_and(block[0], i16x8(0, -1, -1, -1, -1, -1, -1, -1));
        let quarters = [0, 2, 4, 6].map(|at| i8x16_narrow_i16x8(block[at], block[at + 1]));
        let largest = quarters.iter().fold(u8x16_splat(0), |max, &v| u8x16_max(max, i8x16_abs(v)));
        out = out.add(4);
        if v128_any_true(u8x16_sub_sat(largest, u8x16_splat(126))) {
            *head = [dc, IS_WHOLE];
            out.cast::<[v128; 8]>().write_unaligned(block);
            out = out.add(128);
            continue;
        }
        // Which quarters are empty cannot be predicted, so each is stored, and perhaps overwritten.
        let mut mask = 0;
        for (bit, &quarter) in quarters.iter().enumerate() {
            let is_kept = v128_any_true(quarter);
            v128_store(out.cast(), quarter);
            out = out.add(16 * usize::from(is_kept));
            mask |= u16::from(is_kept) << bit;
        }
        *head = [dc, mask];
    }
    out
}

/// Restores `count` blocks, and returns where the next begins. The `period` values at `offsets` are
/// added to their DC coefficients in turn.
#[unsafe(export_name = "restoreBlocks")]
pub unsafe extern "C" fn restore_blocks(
    mut from: *const u8,
    count: usize,
    offsets: *const u16,
    period: usize,
    blocks: *mut [v128; 8],
) -> *const u8 {
    static ZEROS: [u8; 16] = [0; 16];
    let mut phase = 0;
    for i in 0..count {
        let block = blocks.add(i);
        let [dc, mask] = *from.cast::<[u16; 2]>();
        from = from.add(4);
        if mask == IS_WHOLE {
            *block = from.cast::<[v128; 8]>().read_unaligned();
            from = from.add(128);
        } else {
            for bit in 0..4 {
                let is_kept = usize::from(mask >> bit & 1);
                let source = core::hint::select_unpredictable(is_kept == 1, from, ZEROS.as_ptr());
                (*block)[2 * bit] = i16x8_load_extend_i8x8(source.cast());
                (*block)[2 * bit + 1] = i16x8_load_extend_i8x8(source.add(8).cast());
                from = from.add(16 * is_kept);
            }
        }
        *block.cast::<u16>() = dc.wrapping_add(*offsets.add(phase));
        phase = if phase + 1 == period { 0 } else { phase + 1 };
    }
    from
}
