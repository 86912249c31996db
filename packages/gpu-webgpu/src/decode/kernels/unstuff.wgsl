// Needs the file from the scan's first byte on, and `clean` zeroed.
// Leaves the scan without stuffing or markers in `clean`, with its first bit at the top of a word,
// and in `segments` the byte at which each segment begins there, and then the end of the last.

@group(0) @binding(2) var<storage, read> file: array<vec4u>;
// For each tile, its data bytes and its restart markers; after `sum_tiles`, those before it.
@group(0) @binding(3) var<storage, read_write> tiles: array<vec2u>;
@group(0) @binding(4) var<storage, read_write> clean: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> segments: array<u32>;

const LANES = 128u;
const TILE_BYTES = 16u * LANES;

const DATA = 0u;
const DROPPED = 1u;
const RESTART = 2u;
const END = 3u;

// An invocation's sixteen bytes, with one on either side.
var<private> bytes: array<u32, 18>;

fn load(at: u32) {
  let words = file[jobs[image].file_at + at];
  bytes[0] = select(0u, file[jobs[image].file_at + max(at, 1u) - 1u].w >> 24u, at > 0u);
  for (var i = 0u; i < 16u; i++) {
    bytes[i + 1u] = (words[i >> 2u] >> (8u * (i & 3u))) & 255u;
  }
  bytes[17] = file[jobs[image].file_at + at + 1u].x & 255u;
}

fn kind_of(at: u32, i: u32) -> u32 {
  if (16u * at + i + 1u >= jobs[image].byte_count || bytes[i] == 255u) {
    return DROPPED;
  }
  let next = bytes[i + 2u];
  if (bytes[i + 1u] != 255u || next == 0u) {
    return DATA;
  }
  return select(END, RESTART, (next & 0xf8u) == 0xd0u);
}

fn count(at: u32) -> vec2u {
  var counts = vec2u();
  for (var i = 0u; i < 16u; i++) {
    let kind = kind_of(at, i);
    counts += vec2u(u32(kind == DATA), u32(kind == RESTART));
  }
  return counts;
}

var<workgroup> sums: array<vec2u, LANES>;

// The sum of the values of this lane and all before it.
fn running_sum(lane: u32, value: vec2u) -> vec2u {
  var sum = value;
  for (var step = 1u; step < LANES; step <<= 1u) {
    sums[lane] = sum;
    workgroupBarrier();
    if (lane >= step) {
      sum += sums[lane - step];
    }
    workgroupBarrier();
  }
  return sum;
}

fn tile_count(which: u32) -> u32 {
  return (jobs[which].byte_count + TILE_BYTES - 1u) / TILE_BYTES;
}

@compute @workgroup_size(LANES)
fn count_tiles(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  image = id.z;
  let tile = group_number(id);
  if (tile >= tile_count(id.z)) {
    return;
  }
  let at = tile * LANES + lane;
  load(at);
  for (var i = 0u; i < 16u; i++) {
    if (kind_of(at, i) == END) {
      atomicMax(&statuses[image].end_complement, ~(16u * at + i));
      break;
    }
  }
  let sum = running_sum(lane, count(at));
  if (lane == LANES - 1u) {
    tiles[jobs[image].tiles_at + tile] = sum;
  }
}

// One workgroup for each image.
@compute @workgroup_size(LANES)
fn sum_tiles(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  image = id.z;
  let share = (tile_count(id.z) + LANES - 1u) / LANES;
  let end = min(tile_count(id.z), (lane + 1u) * share);
  var own = vec2u();
  for (var tile = lane * share; tile < end; tile++) {
    own += tiles[jobs[image].tiles_at + tile];
  }
  var before = running_sum(lane, own) - own;
  for (var tile = lane * share; tile < end; tile++) {
    let counts = tiles[jobs[image].tiles_at + tile];
    tiles[jobs[image].tiles_at + tile] = before;
    before += counts;
  }
  if (atomicLoad(&statuses[image].end_complement) == 0u) {
    refuse();
  }
}

@compute @workgroup_size(LANES)
fn gather(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  image = id.z;
  let tile = group_number(id);
  if (tile >= tile_count(id.z)) {
    return;
  }
  let at = tile * LANES + lane;
  load(at);
  let own = count(at);
  let before = tiles[jobs[image].tiles_at + tile] + running_sum(lane, own) - own;
  let end = ~atomicLoad(&statuses[image].end_complement);
  var length = before.x;
  var restarts = before.y;
  var word = 0u;
  for (var i = 0u; i < 16u && 16u * at + i <= end; i++) {
    let kind = kind_of(at, i);
    if (kind == DATA) {
      word |= bytes[i + 1u] << (24u - 8u * (length & 3u));
      length++;
      if ((length & 3u) == 0u) {
        atomicOr(&clean[jobs[image].clean_at + (length >> 2u) - 1u], word);
        word = 0u;
      }
    } else if (kind != DROPPED) {
      let is_last = restarts + 1u == jobs[image].segment_count;
      let expected = select(0xd0u + (restarts & 7u), 0xd9u, is_last);
      restarts++;
      if (bytes[i + 2u] == expected && restarts <= jobs[image].segment_count) {
        segments[jobs[image].segments_at + restarts] = length;
      } else {
        refuse();
      }
    }
  }
  if (word != 0u) {
    atomicOr(&clean[jobs[image].clean_at + (length >> 2u)], word);
  }
}
