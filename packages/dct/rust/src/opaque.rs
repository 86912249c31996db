//! Instructions that must reach the module as they are written.
//!
//! LLVM splits a narrowing into a clamp and a cast, and mixes those with their neighbours. It makes a
//! constant swizzle a shuffle, whose mask V8 builds anew at each use. It cannot see into these
//! exported functions, and wasm-opt inlines them afterwards.

#![allow(improper_ctypes_definitions)]

use core::arch::wasm32::{self, v128};

macro_rules! opaque {
    ($($name:ident),*) => {$(
        #[inline(never)]
        #[unsafe(no_mangle)]
        pub extern "C" fn $name(a: v128, b: v128) -> v128 {
            wasm32::$name(a, b)
        }
    )*};
}

opaque!(i16x8_narrow_i32x4, u16x8_narrow_i32x4, u8x16_narrow_i16x8, u8x16_swizzle);
