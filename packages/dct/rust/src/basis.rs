//! The weight of each frequency in each output sample.
//!
//! libjpeg's accurate integer transform rounds only at the end of each pass, so a pass is exactly
//! a product with a matrix. These are its 13-bit constants, multiplied out. Only the first half of
//! the outputs is listed: the rest mirror them, with the odd frequencies negated.

pub const FULL: [[i32; 8]; 4] = [
    [8192, 11363, 10703, 9633, 8192, 6437, 4433, 2260],
    [8192, 9633, 4433, -2259, -8192, -11362, -10704, -6436],
    [8192, 6437, -4433, -11362, -8192, 2261, 10704, 9633],
    [8192, 2260, -10703, -6436, 8192, 9633, -4433, -11363],
];

/// With 14 fractional bits.
pub const HALF: [[i32; 8]; 2] = [
    [16384, 20995, 15137, 7373, 0, -4926, -6270, -4176],
    [16384, 8697, -15137, -17799, 0, 11893, 6270, -1730],
];

/// With 15 fractional bits.
pub const QUARTER: [[i32; 8]; 1] = [[32768, 29692, 0, -10426, 0, 6967, 0, -5906]];

/// The weight of `frequency` in output `at`.
pub const fn weight(basis: &[[i32; 8]], at: usize, frequency: usize) -> i32 {
    if at < basis.len() {
        return basis[at][frequency];
    }
    let mirrored = basis[2 * basis.len() - 1 - at][frequency];
    if frequency % 2 == 1 { -mirrored } else { mirrored }
}

/// The rows that are paired in a block.
pub const ROW_PAIRS: [[usize; 2]; 4] = [[0, 4], [2, 6], [1, 3], [5, 7]];

/// The columns in a block's order, which the first pass leaves paired for the second.
pub const COLUMN_PAIRS: [[usize; 2]; 4] = [[0, 2], [1, 3], [4, 6], [5, 7]];
