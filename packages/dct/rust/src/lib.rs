//! SIMD kernels for JPEG and TIFF. Their integer arithmetic gives the same samples as libjpeg-turbo's.
//!
//! The caller owns all memory past the module's first page, and passes addresses in it. A kernel
//! that takes a row may read and write up to 64 bytes past its end, and read 16 before its start.
//! `deep` selects samples of 16 bits instead of 8.

#![no_std]

mod basis;
mod bytes;
mod color;
mod fdct;
mod idct;
mod masking;
mod opaque;
mod orient;
mod pack;
mod resample;
mod sample;
mod unpack;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
