// Goes before every decoding kernel. parameters.ts writes each `Job` field by field, in this order.

struct Component {
  // Where its blocks lie in an MCU row, as in a `BlockPlane`.
  start: u32,
  line_stride: u32,
  mcu_stride: u32,
  // Its blocks in an MCU, and its samples in the image.
  across: u32,
  down: u32,
  width: u32,
  height: u32,
  // Bit 0: the triangle filter doubles it across. Bit 1: down.
  filters: u32,
}

struct Job {
  components: array<Component, 4>,
  component_count: u32,
  max_across: u32,
  max_down: u32,
  blocks_per_mcu: u32,
  mcus_per_row: u32,
  block_count: u32,

  // The scan.
  byte_count: u32,
  segment_count: u32,
  segment_blocks: u32,
  // 0 if each segment is short enough for one invocation.
  chunk_count: u32,
  // Two bits for each block of an MCU: its place among the scan's components.
  mcu_components: u32,

  // The MCUs of this band.
  first_row: u32,
  end_row: u32,
  first_column: u32,
  end_column: u32,

  // The band's pixels: its rectangle as stored, and the words from one output row to the next.
  left: u32,
  top: u32,
  width: u32,
  height: u32,
  stride: u32,
  // Bits 0 to 2: mirrored across, mirrored down, and then transposed.
  orientation: u32,
  color_space: u32,
  format: u32,
  channels: u32,

  // Where its part of each buffer begins, in that buffer's elements or in blocks.
  file_at: u32,
  tiles_at: u32,
  clean_at: u32,
  segments_at: u32,
  chunks_at: u32,
  blocks_at: u32,
  pixels_at: u32,
  unused: u32,
}

struct Status {
  // Set by whatever the CPU would warn of or refuse, and by entry points that did not settle.
  is_irregular: atomic<u32>,
  // The complement of the offset of the first marker that is not a restart marker.
  end_complement: atomic<u32>,
}

@group(0) @binding(0) var<uniform> jobs: array<Job, 256>;
@group(0) @binding(1) var<storage, read_write> statuses: array<Status>;

// One dispatch serves several images, along z. Each kernel begins by setting this.
var<private> image: u32;

fn refuse() {
  atomicStore(&statuses[image].is_irregular, 1u);
}
