// Goes before every encoding kernel. parameters.ts writes `job` field by field, in this order.

struct Component {
  // Its first block's place in an MCU, its blocks there, and those that hold samples.
  start: u32,
  across: u32,
  down: u32,
  blocks_per_line: u32,
  block_lines: u32,
  // Its plane: where the band's first row is in `source`, in bytes, and that row's number.
  offset: u32,
  stride: u32,
  top: u32,
  width: u32,
  height: u32,
  // How many of the plane's samples become one.
  shrink_x: u32,
  shrink_y: u32,
}

struct Scan {
  // Its blocks in this band are the items up to this one.
  end_item: u32,
  // The scan's MCUs above the band.
  first_mcu: u32,
  restart_interval: u32,
  // `ALL` if it is interleaved.
  component: u32,
  spectral_start: u32,
  spectral_end: u32,
  approximation_high: u32,
  approximation_low: u32,
}

const ALL = 4u;
const MAX_SCANS = 18u;

struct Job {
  components: array<Component, 4>,
  scans: array<Scan, MAX_SCANS>,
  // The masking model of packages/dct: its base, and its weights.
  masking: vec4i,
  masking_floor: u32,
  // 4 in the perceptual tuning, and otherwise 0.
  fraction_bits: u32,
  component_count: u32,
  has_chroma: u32,
  blocks_per_mcu: u32,
  mcus_per_row: u32,
  // The MCU rows whose blocks are held. The first may be there only for its DC.
  first_row: u32,
  end_row: u32,
  scan_count: u32,
  item_count: u32,
  channels: u32,
  format: u32,
  background: u32,
}

@group(0) @binding(0) var<uniform> job: Job;

// Blocks lie in the order of an interleaved scan.
fn block_at(component: Component, x: u32, y: u32) -> u32 {
  let mcu = (y / component.down - job.first_row) * job.mcus_per_row + x / component.across;
  return mcu * job.blocks_per_mcu + component.start + (y % component.down) * component.across + x % component.across;
}

// The component of a block's place in an MCU.
fn component_at(place: u32) -> u32 {
  var index = 0u;
  for (var i = 1u; i < job.component_count; i++) {
    index += u32(place >= job.components[i].start);
  }
  return index;
}
