// Needs the band's blocks in `coefficients`, and each component's steps row by row in `steps`.
// `transform` leaves a plane of bytes for each component in `samples`, and `paint` the band's part of the output,
// turned, in `pixels`. The arithmetic is that of packages/dct, also where invalid data overflows.

@group(0) @binding(2) var<storage, read> steps: array<i32>;
@group(0) @binding(3) var<storage, read> coefficients: array<u32>;
@group(0) @binding(4) var<storage, read_write> samples: array<vec2u>;
@group(0) @binding(5) var<storage, read_write> pixels: array<u32>;

// A component's block, counted in the image, as a number in the band.
fn block_at(component: Component, x: u32, y: u32) -> u32 {
  let row = y / component.down - jobs[image].first_row;
  return jobs[image].blocks_at + row * jobs[image].mcus_per_row * jobs[image].blocks_per_mcu + component.start
    + (y % component.down) * component.line_stride
    + (x / component.across) * component.mcu_stride + x % component.across;
}

// In groups of eight samples. The origin is where the image's first line would be, and may wrap.
struct Plane {
  origin: u32,
  stride: u32,
}

fn plane_of(index: u32) -> Plane {
  let job = &jobs[image];
  var before = 0u;
  for (var i = 0u; i < index; i++) {
    before += (*job).components[i].across * (*job).components[i].down;
  }
  let stride = (*job).mcus_per_row * (*job).components[index].across;
  let start = (*job).blocks_at + before * (*job).mcus_per_row * ((*job).end_row - (*job).first_row);
  return Plane(8u * (start - (*job).first_row * (*job).components[index].down * stride), stride);
}

// One pass of libjpeg's accurate transform, with its constants multiplied out.
fn inverse(f: array<i32, 8>) -> array<i32, 8> {
  let even = vec4i(8192) * f[0] + vec4i(10703, 4433, -4433, -10703) * f[2]
    + vec4i(8192, -8192, -8192, 8192) * f[4] + vec4i(4433, -10704, 10704, -4433) * f[6];
  let odd = vec4i(11363, 9633, 6437, 2260) * f[1] + vec4i(9633, -2259, -11362, -6436) * f[3]
    + vec4i(6437, -11362, 2261, 9633) * f[5] + vec4i(2260, -6436, 9633, -11363) * f[7];
  let front = even + odd;
  let back = even - odd;
  return array(front.x, front.y, front.z, front.w, back.w, back.z, back.y, back.x);
}

const GROUP_BLOCKS = 16u;
// Nine words a line keep a column's values in different banks.
var<workgroup> between: array<i32, GROUP_BLOCKS * 72u>;

// Eight invocations a block: each takes a column, and then a line.
@compute @workgroup_size(8u * GROUP_BLOCKS)
fn transform(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  image = id.z;
  let number = group_number(id) * GROUP_BLOCKS + lane / 8u;
  let own = lane % 8u;
  let first = 72u * (lane / 8u);
  let mcu = number / jobs[image].blocks_per_mcu;
  let columns = jobs[image].end_column - jobs[image].first_column;
  let row = jobs[image].first_row + mcu / columns;
  var place = number % jobs[image].blocks_per_mcu;
  var index = 0u;
  for (; index < 3u && place >= jobs[image].components[index].across * jobs[image].components[index].down; index++) {
    place -= jobs[image].components[index].across * jobs[image].components[index].down;
  }
  let component = jobs[image].components[index];
  let x = (jobs[image].first_column + mcu % columns) * component.across + place % component.across;
  let y = row * component.down + place / component.across;
  let block = block_at(component, x, y);

  var values: array<i32, 8>;
  if (row < jobs[image].end_row) {
    let column_slot = array(0u, 4u, 2u, 6u, 32u, 36u, 34u, 38u)[own];
    for (var v = 0u; v < 8u; v++) {
      let slot = column_slot + array(0u, 16u, 8u, 17u, 1u, 24u, 9u, 25u)[v];
      let coefficient = i32(coefficients[32u * block + (slot >> 1u)] >> (16u * (slot & 1u)));
      values[v] = ((coefficient * steps[256u * image + 64u * index + 8u * v + own]) << 16u) >> 16u;
    }
    values = inverse(values);
    // Column 0 also takes the second pass's rounding and the level shift.
    let bias = 1024 + select(0, 4112 << 11u, own == 0u);
    for (var i = 0u; i < 8u; i++) {
      between[first + 9u * i + own] = clamp((values[i] + bias) >> 11u, -32768, 32767);
    }
  }
  workgroupBarrier();
  if (row < jobs[image].end_row) {
    for (var i = 0u; i < 8u; i++) {
      values[i] = between[first + 9u * own + i];
    }
    values = inverse(values);
    var line = vec2u();
    for (var i = 0u; i < 8u; i++) {
      line[i >> 2u] |= u32(clamp(values[i] >> 18u, 0, 255)) << (8u * (i & 3u));
    }
    let plane = plane_of(index);
    samples[plane.origin + (8u * y + own) * plane.stride + x] = line;
  }
}

fn sample_at(plane: Plane, x: u32, y: u32) -> i32 {
  let line = samples[plane.origin + y * plane.stride + (x >> 3u)];
  return i32((line[(x >> 2u) & 1u] >> (8u * (x & 3u))) & 255u);
}

// The sample on the side of `near` that a doubled one leans to. Edges repeat the last real sample.
fn far_of(near: u32, doubled: u32, size: u32) -> u32 {
  return u32(clamp(i32(near + 2u * (doubled & 1u)) - 1, 0, i32(size) - 1));
}

fn upsampled(index: u32, at: vec2u) -> i32 {
  let component = jobs[image].components[index];
  let x = at.x * component.across / jobs[image].max_across;
  let y = at.y * component.down / jobs[image].max_down;
  let plane = plane_of(index);
  let near = sample_at(plane, x, y);
  if (component.filters == 0u) {
    return near;
  }
  let far_x = far_of(x, at.x, component.width);
  let far_y = far_of(y, at.y, component.height);
  if (component.filters == 1u) {
    return (3 * near + sample_at(plane, far_x, y) + 1 + i32(at.x & 1u)) >> 2u;
  }
  let column = 3 * near + sample_at(plane, x, far_y);
  if (component.filters == 2u) {
    return (column + 1 + i32(at.y & 1u)) >> 2u;
  }
  let beside = 3 * sample_at(plane, far_x, y) + sample_at(plane, far_x, far_y);
  return (3 * column + beside + 8 - i32(at.x & 1u)) >> 4u;
}

// As decode/parameters.ts numbers them.
const GRAY = 0u;
const YCBCR = 1u;
const CMYK = 3u;
const YCCK = 4u;
const TO_GRAY = 0u;
const TO_BGR = 2u;
const TO_CMYK = 3u;

fn pixel_at(at: vec2u) -> u32 {
  var color = vec3i(upsampled(0u, at));
  if (jobs[image].color_space == GRAY) {
    return pack(vec4i(color, 255));
  }
  color = vec3i(color.x, upsampled(1u, at), upsampled(2u, at));
  if (jobs[image].color_space == YCBCR || jobs[image].color_space == YCCK) {
    let change = vec3i(0, -22554, 116130) * (color.y - 128) + vec3i(91881, -46802, 0) * (color.z - 128);
    color = clamp(color.x + ((change + 32768) >> vec3u(16u)), vec3i(0), vec3i(255));
  }
  if (jobs[image].color_space >= CMYK) {
    // Adobe stores CMYK inverted, and YCCK as the YCbCr of the inks themselves.
    let light = vec4i(select(color, 255 - color, jobs[image].color_space == YCCK), upsampled(3u, at));
    if (jobs[image].format == TO_CMYK) {
      return pack(255 - light);
    }
    color = (light.xyz * light.w + 127) / 255;
  }
  if (jobs[image].format == TO_GRAY) {
    color = vec3i((dot(color, vec3i(19595, 38470, 7471)) + 32768) >> 16u);
  }
  return pack(vec4i(select(color, color.zyx, jobs[image].format == TO_BGR), 255));
}

fn pack(channels: vec4i) -> u32 {
  return dot(vec4u(channels), vec4u(1u, 0x100u, 0x10000u, 0x1000000u));
}

fn output_pixel(x: u32, y: u32) -> u32 {
  var at = select(vec2u(x, y), vec2u(y, x), (jobs[image].orientation & 4u) != 0u);
  let last = vec2u(jobs[image].width, jobs[image].height) - 1u;
  at = min(at, last);
  at = select(at, last - at, (vec2u(jobs[image].orientation) & vec2u(1u, 2u)) != vec2u());
  return pixel_at(vec2u(jobs[image].left, jobs[image].top) + at);
}

// An invocation for each word of the output.
@compute @workgroup_size(16, 8)
fn paint(@builtin(global_invocation_id) id: vec3u) {
  image = id.z;
  let size = select(vec2u(jobs[image].width, jobs[image].height), vec2u(jobs[image].height, jobs[image].width), (jobs[image].orientation & 4u) != 0u);
  if (4u * id.x >= size.x * jobs[image].channels || id.y >= size.y) {
    return;
  }
  var word = 0u;
  for (var filled = 0u; filled < 4u;) {
    let byte = 4u * id.x + filled;
    let skipped = byte % jobs[image].channels;
    let pixel = output_pixel(byte / jobs[image].channels, id.y) & (0xffffffffu >> (32u - 8u * jobs[image].channels));
    word |= (pixel >> (8u * skipped)) << (8u * filled);
    filled += jobs[image].channels - skipped;
  }
  pixels[jobs[image].pixels_at + id.y * jobs[image].stride + id.x] = word;
}
