//! Mirrors and transposes a rectangle of pixels.

use crate::opaque::u8x16_swizzle;
use core::arch::wasm32::*;

struct Move {
    from: *const u8,
    stride: usize,
    to: *mut u8,
    x_step: isize,
    y_step: isize,
}

impl Move {
    unsafe fn source(&self, x: usize, y: usize, pixel_bytes: usize) -> *const u8 {
        self.from.add(y * self.stride + x * pixel_bytes)
    }

    unsafe fn target(&self, x: usize, y: usize) -> *mut u8 {
        self.to.offset(x as isize * self.x_step + y as isize * self.y_step)
    }
}

/// Copies `width` × `height` adjacent pixels of 1, 2, 3, 4, 6, 8, 12 or 16 bytes. Pixel (x, y) goes to
/// `to + x * x_step + y * y_step`, and nothing else is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn reorient(
    from: *const u8,
    width: usize,
    height: usize,
    pixel_bytes: usize,
    to: *mut u8,
    x_step: isize,
    y_step: isize,
) {
    let job = Move { from, stride: width * pixel_bytes, to, x_step, y_step };
    match pixel_bytes {
        1 => copy_pixels::<1>(&job, 0, width, 0, height),
        2 => copy_pixels::<2>(&job, 0, width, 0, height),
        3 => copy_by_fours::<3>(&job, width, height),
        4 => copy_by_fours::<4>(&job, width, height),
        6 => copy_pixels::<6>(&job, 0, width, 0, height),
        8 => copy_pixels::<8>(&job, 0, width, 0, height),
        12 => copy_pixels::<12>(&job, 0, width, 0, height),
        _ => copy_pixels::<16>(&job, 0, width, 0, height),
    }
}

#[inline(never)]
unsafe fn copy_pixels<const BYTES: usize>(
    job: &Move,
    left: usize,
    right: usize,
    top: usize,
    bottom: usize,
) {
    let copy = |x, y| {
        let pixel = job.source(x, y, BYTES).cast::<[u8; BYTES]>().read();
        job.target(x, y).cast::<[u8; BYTES]>().write(pixel);
    };
    // The inner loop follows the target's rows.
    if job.y_step.unsigned_abs() == BYTES {
        (left..right).for_each(|x| (top..bottom).for_each(|y| copy(x, y)));
    } else {
        (top..bottom).for_each(|y| (left..right).for_each(|x| copy(x, y)));
    }
}

unsafe fn copy_by_fours<const BYTES: usize>(job: &Move, width: usize, height: usize) {
    let across = width & !3;
    let down = if job.y_step.unsigned_abs() == BYTES {
        transpose_squares::<BYTES>(job, across, height & !3);
        height & !3
    } else {
        copy_quartets::<BYTES>(job, across, height);
        height
    };
    copy_pixels::<BYTES>(job, across, width, 0, down);
    copy_pixels::<BYTES>(job, 0, width, down, height);
}

/// Four adjacent pixels, each in a 32-bit lane.
#[inline(always)]
unsafe fn load_quartet<const BYTES: usize>(job: &Move, x: usize, y: usize) -> v128 {
    let bytes = v128_load(job.source(x, y, BYTES).cast());
    let spread = u8x16(0, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 9, 10, 11, 0);
    if BYTES == 4 { bytes } else { u8x16_swizzle(bytes, spread) }
}

/// Stores four pixels that lie `step` bytes apart, where `step` is `BYTES` or its negative.
#[inline(always)]
unsafe fn store_quartet<const BYTES: usize>(first: *mut u8, step: isize, pixels: v128) {
    let (to, pixels) = if step > 0 {
        (first, pixels)
    } else {
        (first.sub(3 * BYTES), i32x4_shuffle::<3, 2, 1, 0>(pixels, pixels))
    };
    if BYTES == 4 {
        return v128_store(to.cast(), pixels);
    }
    let packed = u8x16_swizzle(pixels, u8x16(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0));
    v128_store64_lane::<0>(packed, to.cast());
    v128_store32_lane::<2>(packed, to.add(8).cast());
}

unsafe fn copy_quartets<const BYTES: usize>(job: &Move, width: usize, height: usize) {
    for y in 0..height {
        for x in (0..width).step_by(4) {
            store_quartet::<BYTES>(job.target(x, y), job.x_step, load_quartet::<BYTES>(job, x, y));
        }
    }
}

unsafe fn transpose_squares<const BYTES: usize>(job: &Move, width: usize, height: usize) {
    let zip = |a, b| [i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b)];
    for x in (0..width).step_by(4) {
        for y in (0..height).step_by(4) {
            let rows = [0, 1, 2, 3].map(|i| load_quartet::<BYTES>(job, x, y + i));
            let (even, odd) = (zip(rows[0], rows[2]), zip(rows[1], rows[3]));
            let columns = [zip(even[0], odd[0]), zip(even[1], odd[1])];
            for (i, &column) in columns.as_flattened().iter().enumerate() {
                store_quartet::<BYTES>(job.target(x + i, y), job.y_step, column);
            }
        }
    }
}
