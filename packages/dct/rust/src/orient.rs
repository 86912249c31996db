//! Mirrors and transposes a rectangle of pixels.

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
    let (across, down) = (width & !3, height & !3);
    match pixel_bytes {
        1 => copy_pixels::<1>(&job, 0, width, 0, height),
        2 => copy_pixels::<2>(&job, 0, width, 0, height),
        3 => copy_pixels::<3>(&job, 0, width, 0, height),
        4 if y_step.abs() == 4 => {
            transpose_squares(&job, across, down);
            copy_pixels::<4>(&job, across, width, 0, down);
            copy_pixels::<4>(&job, 0, width, down, height);
        }
        4 => {
            copy_quartets(&job, across, height);
            copy_pixels::<4>(&job, across, width, 0, height);
        }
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

/// Stores four pixels that lie `step` bytes apart, where `step` is 4 or -4.
#[inline(always)]
unsafe fn store_quartet(first: *mut u8, step: isize, pixels: v128) {
    if step > 0 {
        v128_store(first.cast(), pixels);
    } else {
        v128_store(first.sub(12).cast(), i32x4_shuffle::<3, 2, 1, 0>(pixels, pixels));
    }
}

unsafe fn copy_quartets(job: &Move, width: usize, height: usize) {
    for y in 0..height {
        for x in (0..width).step_by(4) {
            store_quartet(job.target(x, y), job.x_step, v128_load(job.source(x, y, 4).cast()));
        }
    }
}

unsafe fn transpose_squares(job: &Move, width: usize, height: usize) {
    let zip = |a, b| [i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b)];
    for x in (0..width).step_by(4) {
        for y in (0..height).step_by(4) {
            let rows = [0, 1, 2, 3].map(|i| v128_load(job.source(x, y + i, 4).cast()));
            let (even, odd) = (zip(rows[0], rows[2]), zip(rows[1], rows[3]));
            let columns = [zip(even[0], odd[0]), zip(even[1], odd[1])];
            for (i, &column) in columns.as_flattened().iter().enumerate() {
                store_quartet(job.target(x + i, y), job.y_step, column);
            }
        }
    }
}
