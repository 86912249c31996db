// Needs the band's pixels in `source`, and each component's divisors and dead zones in `quantizers`.
// Leaves the quantised blocks in `coefficients`, in zigzag order, and a bit for each that is not zero
// in `masks`. The perceptual tuning needs `rate` first. The arithmetic is that of packages/dct.

@group(0) @binding(1) var<storage, read> source: array<u32>;
@group(0) @binding(2) var<storage, read> quantizers: array<i32>;
@group(0) @binding(3) var<storage, read_write> levels: array<u32>;
@group(0) @binding(4) var<storage, read_write> coefficients: array<u32>;
@group(0) @binding(5) var<storage, read_write> masks: array<u32>;

// As parameters.ts lays them out: for each component, 64 divisors and 16 levels of dead zones, row by
// row; and then each coefficient's zigzag position.
const QUANTIZER_WORDS = 17u * 64u;
const ZIGZAG = 4u * QUANTIZER_WORDS;
const PLANES = 0u;
const BGR = 2u;
const CMYK = 3u;

fn sample_at(index: u32, x: u32, y: u32) -> i32 {
  let component = job.components[index];
  let byte = component.offset + (min(y, component.height - 1u) - component.top) * component.stride
    + min(x, component.width - 1u) * job.channels;
  let shift = 8u * (byte & 3u);
  let word = (source[byte >> 2u] >> shift) | ((source[(byte >> 2u) + 1u] << 1u) << (31u - shift));
  let pixel = unpack(word);
  if (job.format == PLANES) {
    return pixel.x << job.fraction_bits;
  }
  if (job.format == CMYK) {
    return (255 - pixel[index]) << job.fraction_bits;
  }
  var color = pixel.xyz;
  if (job.channels == 4u && pixel.w < 255) {
    color = (color * pixel.w + unpack(job.background).xyz * (255 - pixel.w) + 127) / 255;
  }
  color = select(color, color.zyx, job.format == BGR);
  let factors = array(vec3i(19595, 38470, 7471), vec3i(-11059, -21709, 32768), vec3i(32768, -27439, -5329))[index];
  let half = 32768 >> job.fraction_bits;
  return (dot(color, factors) + select(half, (128 << 16u) + half - 1, index > 0u)) >> (16u - job.fraction_bits);
}

fn unpack(word: u32) -> vec4i {
  return vec4i((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u));
}

// The mean of up to four values, the first of which is at column `2 * x`.
fn mean_of(sum: i32, x: u32, across: u32, down: u32) -> i32 {
  if (across == 1u) {
    return (sum + i32(down) - 1) >> (down - 1u);
  }
  return (sum * i32(3u - down) + 1 + i32(x & 1u)) >> 2u;
}

// Edges are padded as libjpeg does: across before downsampling, and down after it.
fn line_of(index: u32, block_x: u32, y: u32) -> array<i32, 8> {
  let component = job.components[index];
  let top = min(y, (component.height - 1u) / component.shrink_y) * component.shrink_y;
  var line: array<i32, 8>;
  for (var i = 0u; i < 8u; i++) {
    var sum = 0;
    for (var below = 0u; below < component.shrink_y; below++) {
      for (var right = 0u; right < component.shrink_x; right++) {
        sum += sample_at(index, (8u * block_x + i) * component.shrink_x + right, top + below);
      }
    }
    line[i] = mean_of(sum, i, component.shrink_x, component.shrink_y);
  }
  return line;
}

struct Place {
  index: u32,
  x: u32,
  y: u32,
  is_held: bool,
  is_padding: bool,
}

// A block that only completes an MCU stands for the one that is coded before it.
fn place_of(block: u32) -> Place {
  let index = component_at(block % job.blocks_per_mcu);
  let component = job.components[index];
  let own = block % job.blocks_per_mcu - component.start;
  let mcu = block / job.blocks_per_mcu;
  let row = job.first_row + mcu / job.mcus_per_row;
  let x = (mcu % job.mcus_per_row) * component.across + own % component.across;
  let y = row * component.down + own / component.across;
  let is_padding = x >= component.blocks_per_line || y >= component.block_lines;
  return Place(index, x, y, row < job.end_row, is_padding);
}

const GROUP_BLOCKS = 16u;
// Nine words a line keep a column's values in different banks.
var<workgroup> between: array<i32, GROUP_BLOCKS * 72u>;

// In 2^-8, and straight between powers of two.
fn logarithm(value: i32) -> i32 {
  let zeros = countLeadingZeros(u32(value));
  return ((30 - i32(zeros)) << 8u) + i32((u32(value) << zeros) >> 23u);
}

fn is_chroma(index: u32) -> bool {
  return job.has_chroma != 0u && index > 0u;
}

// Eight invocations a block, as in `transform`.
@compute @workgroup_size(8u * GROUP_BLOCKS)
fn rate(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  let block = group_number(id) * GROUP_BLOCKS + lane / 8u;
  let first = 72u * (lane / 8u);
  let at = place_of(block);
  let is_rated = at.is_held && !is_chroma(at.index);
  if (is_rated) {
    let line = line_of(at.index, min(at.x, job.components[at.index].blocks_per_line - 1u), 8u * at.y + lane % 8u);
    for (var x = 0u; x < 8u; x++) {
      between[first + 9u * (lane % 8u) + x] = line[x];
    }
  }
  workgroupBarrier();
  if (!is_rated || lane % 8u != 0u) {
    return;
  }
  var quarters = vec4i();
  var sum = 0;
  for (var i = 0u; i < 64u; i++) {
    let x = i % 8u;
    let y = i / 8u;
    let sample = between[first + 9u * y + x];
    let right = between[first + 9u * y + select(x + 1u, 6u, x == 7u)];
    let below = between[first + 9u * select(y + 1u, 6u, y == 7u) + x];
    quarters[2u * (y / 4u) + x / 4u] += abs(sample - right) + abs(sample - below);
    sum += sample;
  }
  let calmest = min(min(quarters.x, quarters.y), min(quarters.z, quarters.w));
  let least = i32(job.masking_floor);
  let features = vec4i(1, logarithm(calmest + least), logarithm(dot(quarters, vec4i(1)) / 4 + least), sum >> 10u);
  levels[block] = u32(clamp(dot(job.masking, features) >> 16u, 0, 15));
}

// Chroma takes the mean of the luma that it covers.
fn level_of(block: u32, at: Place) -> u32 {
  if (!is_chroma(at.index)) {
    return levels[block];
  }
  let luma = job.components[0];
  var sum = 0u;
  for (var i = 0u; i < luma.across * luma.down; i++) {
    sum += levels[block - block % job.blocks_per_mcu + i];
  }
  return u32(mean_of(i32(sum), at.x, luma.across, luma.down));
}

// One pass of libjpeg's accurate transform, with its constants multiplied out.
fn forward(v: array<i32, 8>) -> array<i32, 8> {
  let front = vec4i(v[0], v[1], v[2], v[3]);
  let back = vec4i(v[7], v[6], v[5], v[4]);
  let even = front + back;
  let odd = front - back;
  return array(
    dot(even, vec4i(8192)),
    dot(odd, vec4i(11363, 9633, 6437, 2260)),
    dot(even, vec4i(10703, 4433, -4433, -10703)),
    dot(odd, vec4i(9633, -2259, -11362, -6436)),
    dot(even, vec4i(8192, -8192, -8192, 8192)),
    dot(odd, vec4i(6437, -11362, 2261, 9633)),
    dot(even, vec4i(4433, -10704, 10704, -4433)),
    dot(odd, vec4i(2260, -6436, 9633, -11363)),
  );
}

// Eight invocations a block: each takes a line, then a column, and then an eighth of the result.
@compute @workgroup_size(8u * GROUP_BLOCKS)
fn transform(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  let block = group_number(id) * GROUP_BLOCKS + lane / 8u;
  let own = lane % 8u;
  let first = 72u * (lane / 8u);
  let at = place_of(block);
  var values: array<i32, 8>;
  if (at.is_held) {
    let component = job.components[at.index];
    let is_below = at.y >= component.block_lines;
    let x = min(select(at.x, at.x | (component.across - 1u), is_below), component.blocks_per_line - 1u);
    values = forward(line_of(at.index, x, 8u * (at.y - u32(is_below)) + own));
    let shift = 11u + job.fraction_bits;
    for (var u = 0u; u < 8u; u++) {
      between[first + 9u * own + u] = ((values[u] + (1 << (shift - 1u))) >> shift) - select(0, 4096, u == 0u);
    }
  }
  workgroupBarrier();
  for (var y = 0u; y < 8u; y++) {
    values[y] = between[first + 9u * y + own];
  }
  workgroupBarrier();
  if (at.is_held) {
    values = forward(values);
    let quantizer = at.index * QUANTIZER_WORDS;
    var zones = quantizer + 64u;
    if (job.fraction_bits > 0u) {
      zones += 64u * level_of(block, at);
    }
    for (var v = 0u; v < 8u; v++) {
      let place = 8u * v + own;
      let value = (values[v] + 16384) >> 15u;
      let divisor = quantizers[quantizer + place];
      let is_dropped = abs(value) < quantizers[zones + place] || (at.is_padding && place > 0u);
      between[first + u32(quantizers[ZIGZAG + place])] = select(sign(value) * ((abs(value) + divisor / 2) / divisor), 0, is_dropped);
    }
  }
  workgroupBarrier();
  if (!at.is_held) {
    return;
  }
  for (var i = own; i < 32u; i += 8u) {
    coefficients[32u * block + i] = (u32(between[first + 2u * i]) & 0xffffu) | (u32(between[first + 2u * i + 1u]) << 16u);
  }
  if (own < 2u) {
    var mask = 0u;
    for (var k = 0u; k < 32u; k++) {
      mask |= u32(between[first + 32u * own + k] != 0) << k;
    }
    masks[2u * block + own] = mask;
  }
}
