// Needs `clean` and `segments` from unstuff.wgsl, and `chunks` and `coefficients` zeroed.
// Leaves the band's blocks in `coefficients`, in the scan's order and that of `COEFFICIENT_SLOTS`.
//
// A short segment is one invocation's. Longer ones are cut into chunks, each of which holds the
// blocks that begin in it. `settle` and `sum_chunks` find where those begin.

struct Chunk {
  // Cursors, packed. The first is the one that the rest was worked out from, plus 1.
  start: u32,
  end: atomic<u32>,
  // Its blocks; after `sum_chunks`, the number of its first.
  blocks: u32,
  // Bit 0: it has a restart. Bit 1: it has a wrong code.
  flags: u32,
  // Its DC differences since any restart; after `sum_chunks`, the predictors at its start.
  predictors: vec4i,
}

@group(0) @binding(2) var<storage, read> tables: array<u32>;
@group(0) @binding(3) var<storage, read> clean: array<u32>;
@group(0) @binding(4) var<storage, read> segments: array<u32>;
@group(0) @binding(5) var<storage, read_write> chunks: array<Chunk>;
@group(0) @binding(6) var<storage, read_write> coefficients: array<u32>;

const LANES = 128u;
const CHUNK_BITS = 1024u;

// As decode/tables.ts lays them out.
const LOOKUP_BITS = 9u;
const LIMITS = 256u;
const OFFSETS = 264u;
const SYMBOLS = 272u;
const TABLE_WORDS = 336u;
const SLOTS = 8u * TABLE_WORDS;

var<workgroup> codes: array<u32, SLOTS + 64u>;

fn load_tables(lane: u32) {
  for (var i = lane; i < 2u * jobs[image].component_count * TABLE_WORDS; i += LANES) {
    codes[i] = tables[image * (SLOTS + 64u) + i];
  }
  if (lane < 64u) {
    codes[SLOTS + lane] = tables[SLOTS + lane];
  }
  workgroupBarrier();
}

// The cursor: a bit of `clean`, and the next block's place in its MCU.
var<private> position: u32;
var<private> place: u32;
var<private> segment: u32;
var<private> predictors: vec4i;
var<private> is_damaged: bool;

fn peek() -> u32 {
  let shift = position & 31u;
  let at = position >> 5u;
  return (clean[jobs[image].clean_at + at] << shift) | ((clean[jobs[image].clean_at + at + 1u] >> 1u) >> (31u - shift));
}

// The code at the top of `bits`, as `symbol << 5 | length`, or 0 if there is none.
fn look_up(table: u32, bits: u32) -> u32 {
  let index = bits >> (32u - LOOKUP_BITS);
  let entry = (codes[table + (index >> 1u)] >> (16u * (index & 1u))) & 0xffffu;
  if (entry != 0u) {
    return entry;
  }
  for (var i = 0u; i < 16u - LOOKUP_BITS; i++) {
    let length = LOOKUP_BITS + 1u + i;
    let code = bits >> (32u - length);
    if (code < codes[table + LIMITS + i]) {
      let at = (code + codes[table + OFFSETS + i]) & 255u;
      return (((codes[table + SYMBOLS + (at >> 2u)] >> (8u * (at & 3u))) & 255u) << 5u) | length;
    }
  }
  return 0u;
}

// T.81 F.2.2.1.
fn extend(bits: u32, size: u32) -> i32 {
  return i32((bits >> 1u) >> (31u - size)) + select(1 - (1 << size), 0, i32(bits) < 0);
}

const NOWHERE = 0xffffffffu;

// Decodes one block into the words from `out` on. It always moves on, by a bit at least.
fn read_block(out: u32) {
  let component = (jobs[image].mcu_components >> (2u * place)) & 3u;
  place = select(place + 1u, 0u, place + 1u == jobs[image].blocks_per_mcu);
  // DC and AC share the loop, so that the lanes of a wave stay together.
  for (var k = 0u; k < 64u; k++) {
    let is_dc = k == 0u;
    let bits = peek();
    let entry = look_up((2u * component + u32(!is_dc)) * TABLE_WORDS, bits);
    let size = (entry >> 5u) & 15u;
    let zeros = entry >> 9u;
    k += zeros;
    if (entry == 0u || (is_dc && zeros > 0u) || (size > 0u && k > 63u)) {
      is_damaged = true;
      position++;
      return;
    }
    position += (entry & 31u) + size;
    var value = extend(bits << (entry & 31u), size);
    if (is_dc) {
      value += predictors[component];
      predictors[component] = value;
    } else if (size == 0u && zeros != 15u) {
      return;
    }
    if (out != NOWHERE && value != 0) {
      let slot = codes[SLOTS + k];
      coefficients[out + (slot >> 1u)] |= (u32(value) & 0xffffu) << (16u * (slot & 1u));
    }
  }
}

// Without a count of blocks, a segment's end is known by its padding (T.81 F.1.2.3).
fn pass_segment_end() -> bool {
  let end = 8u * segments[jobs[image].segments_at + segment + 1u];
  let left = end - position;
  if (position > end) {
    is_damaged = true;
  } else if (place != 0u || left > 7u || (~peek() >> 1u) >> (31u - left) != 0u) {
    return false;
  }
  position = end;
  place = 0u;
  segment++;
  predictors = vec4i();
  return true;
}

// A packed cursor counts from the start of the chunk that it is for.
fn pack_cursor(chunk: u32) -> u32 {
  return ((max(position, chunk * CHUNK_BITS) - chunk * CHUNK_BITS) << 4u) | place;
}

fn enter_chunk(chunk: u32, cursor: u32) {
  position = chunk * CHUNK_BITS + (cursor >> 4u);
  place = cursor & 15u;
  segment = 0u;
  for (var step = 1u << firstLeadingBit(jobs[image].segment_count); step > 0u; step >>= 1u) {
    if (segment + step <= jobs[image].segment_count && 8u * segments[jobs[image].segments_at + segment + step] <= position) {
      segment += step;
    }
  }
}

fn is_in_chunk(chunk: u32) -> bool {
  return position < (chunk + 1u) * CHUNK_BITS && segment < jobs[image].segment_count;
}

var<workgroup> ends: array<u32, LANES + 1u>;
var<workgroup> has_changed: atomic<u32>;
var<workgroup> goes_on: u32;

// Each chunk is first read from its own first bit, and then again from where the one before ended,
// for as long as that changes. Codes resynchronise, so it soon does not. Each further dispatch
// carries the ends across the edges of workgroups.
@compute @workgroup_size(LANES)
fn settle(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  image = id.z;
  load_tables(lane);
  let chunk = group_number(id) * LANES + lane;
  let exists = chunk < jobs[image].chunk_count && atomicLoad(&statuses[image].is_irregular) == 0u;
  var known = 0u;
  if (exists) {
    known = chunks[jobs[image].chunks_at + chunk].start;
    ends[lane + 1u] = atomicLoad(&chunks[jobs[image].chunks_at + chunk].end);
    if (lane == 0u && chunk > 0u) {
      ends[0] = atomicLoad(&chunks[jobs[image].chunks_at + chunk - 1u].end);
    }
  }
  for (var round = 0u; round < LANES; round++) {
    workgroupBarrier();
    let start = ends[lane];
    workgroupBarrier();
    if (exists && start + 1u != known) {
      known = start + 1u;
      enter_chunk(chunk, start);
      predictors = vec4i();
      is_damaged = false;
      var blocks = 0u;
      var has_restart = false;
      for (; blocks < CHUNK_BITS && is_in_chunk(chunk); blocks++) {
        read_block(NOWHERE);
        has_restart |= pass_segment_end();
      }
      ends[lane + 1u] = pack_cursor(chunk + 1u);
      chunks[jobs[image].chunks_at + chunk].start = known;
      atomicStore(&chunks[jobs[image].chunks_at + chunk].end, ends[lane + 1u]);
      chunks[jobs[image].chunks_at + chunk].blocks = blocks;
      chunks[jobs[image].chunks_at + chunk].flags = u32(has_restart) + 2u * u32(is_damaged);
      chunks[jobs[image].chunks_at + chunk].predictors = predictors;
      atomicStore(&has_changed, 1u);
    }
    workgroupBarrier();
    if (lane == 0u) {
      goes_on = atomicExchange(&has_changed, 0u);
    }
    if (workgroupUniformLoad(&goes_on) == 0u) {
      break;
    }
  }
}

struct Sum {
  predictors: vec4i,
  blocks: u32,
  has_restart: u32,
}

fn sum_of(chunk: u32) -> Sum {
  return Sum(chunks[jobs[image].chunks_at + chunk].predictors, chunks[jobs[image].chunks_at + chunk].blocks, chunks[jobs[image].chunks_at + chunk].flags & 1u);
}

fn followed_by(a: Sum, b: Sum) -> Sum {
  let carried = select(a.predictors, vec4i(), b.has_restart != 0u);
  return Sum(carried + b.predictors, a.blocks + b.blocks, a.has_restart | b.has_restart);
}

var<workgroup> sums: array<Sum, LANES>;

// One workgroup for each image.
@compute @workgroup_size(LANES)
fn sum_chunks(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  image = id.z;
  let share = (jobs[image].chunk_count + LANES - 1u) / LANES;
  let end = min(jobs[image].chunk_count, (lane + 1u) * share);
  var sum = Sum();
  for (var chunk = lane * share; chunk < end; chunk++) {
    sum = followed_by(sum, sum_of(chunk));
    let is_settled = chunk == 0u || chunks[jobs[image].chunks_at + chunk].start == atomicLoad(&chunks[jobs[image].chunks_at + chunk - 1u].end) + 1u;
    if (!is_settled || chunks[jobs[image].chunks_at + chunk].flags > 1u) {
      refuse();
    }
  }
  sums[lane] = sum;
  workgroupBarrier();
  sum = Sum();
  for (var before = 0u; before < lane; before++) {
    sum = followed_by(sum, sums[before]);
  }
  for (var chunk = lane * share; chunk < end; chunk++) {
    let own = sum_of(chunk);
    chunks[jobs[image].chunks_at + chunk].blocks = sum.blocks;
    chunks[jobs[image].chunks_at + chunk].predictors = sum.predictors;
    sum = followed_by(sum, own);
  }
  if (lane == LANES - 1u && jobs[image].chunk_count > 0u && sum.blocks != jobs[image].block_count) {
    refuse();
  }
}

fn row_blocks() -> u32 {
  return jobs[image].mcus_per_row * jobs[image].blocks_per_mcu;
}

// Whether the band may have any of the blocks from `first` to `end`.
fn is_needed(first: u32, end: u32) -> bool {
  let row = first / row_blocks();
  let start = row * row_blocks() + jobs[image].first_column * jobs[image].blocks_per_mcu;
  let stop = row * row_blocks() + jobs[image].end_column * jobs[image].blocks_per_mcu;
  let is_beside = end <= start || (first >= stop && end <= start + row_blocks());
  return first < end && row < jobs[image].end_row && end > jobs[image].first_row * row_blocks() && !is_beside;
}

fn words_of(block: u32) -> u32 {
  let at = block - jobs[image].first_row * row_blocks();
  return select(NOWHERE, 32u * (jobs[image].blocks_at + at), at < (jobs[image].end_row - jobs[image].first_row) * row_blocks());
}

@compute @workgroup_size(LANES)
fn read_chunks(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  image = id.z;
  load_tables(lane);
  let chunk = group_number(id) * LANES + lane;
  if (chunk >= jobs[image].chunk_count || atomicLoad(&statuses[image].is_irregular) != 0u) {
    return;
  }
  let first = chunks[jobs[image].chunks_at + chunk].blocks;
  var end = jobs[image].block_count;
  if (chunk + 1u < jobs[image].chunk_count) {
    end = chunks[jobs[image].chunks_at + chunk + 1u].blocks;
  }
  if (!is_needed(first, end)) {
    return;
  }
  enter_chunk(chunk, chunks[jobs[image].chunks_at + chunk].start - 1u);
  predictors = chunks[jobs[image].chunks_at + chunk].predictors;
  for (var block = first; block < min(end, first + CHUNK_BITS); block++) {
    is_damaged |= segment != block / jobs[image].segment_blocks;
    read_block(words_of(block));
    let is_last = (block + 1u) % jobs[image].segment_blocks == 0u || block + 1u == jobs[image].block_count;
    is_damaged |= pass_segment_end() != is_last;
  }
  if (is_damaged) {
    refuse();
  }
}

// Its invocations count from the segment in which the band begins.
@compute @workgroup_size(LANES)
fn read_segments(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  image = id.z;
  load_tables(lane);
  segment = jobs[image].first_row * row_blocks() / jobs[image].segment_blocks + group_number(id) * LANES + lane;
  let first = segment * jobs[image].segment_blocks;
  let end = min(jobs[image].block_count, first + jobs[image].segment_blocks);
  if (jobs[image].chunk_count > 0u || !is_needed(first, end) || atomicLoad(&statuses[image].is_irregular) != 0u) {
    return;
  }
  position = 8u * segments[jobs[image].segments_at + segment];
  for (var block = first; block < end; block++) {
    read_block(words_of(block));
  }
  if (is_damaged || (position + 7u) >> 3u != segments[jobs[image].segments_at + segment + 1u]) {
    refuse();
  }
}
