// Needs `coefficients` and `masks` from blocks.wgsl. An item is one block of one scan. Each kernel
// walks its tokens, which are those of packages/huffman, and `MODE` says what is done with them:
//
//   symbols  `count` adds them to `table`.
//   bits     `measure`, `sum` and `write` code them by `table`, and append the bits to the zeroed
//            `output`, with the first at the top of a word. `markers` gets a bit for each marker's FF.
//   tokens   the same three leave the tokens themselves in `output`. Runs of blocks are not joined.

override MODE: u32;
const SYMBOLS = 0u;
const BITS = 1u;
const TOKENS = 2u;

@group(0) @binding(4) var<storage, read> coefficients: array<u32>;
@group(0) @binding(5) var<storage, read> masks: array<u32>;
// By a token's key: its count, or `code << 8 | length`.
@group(0) @binding(6) var<storage, read_write> table: array<atomic<u32>>;
@group(0) @binding(7) var<storage, read_write> output: array<atomic<u32>>;
@group(0) @binding(8) var<storage, read_write> markers: array<atomic<u32>>;

const AC_TABLES = 0x400u;
const BARE_BITS = 0xe0u;
const BLOCK_END = 0xfdu;
const RESTART = 0xfeu;

// Only the keys of tables 0 and 1 occur.
const KEYS = 1024u;
var<workgroup> own_table: array<atomic<u32>, KEYS>;

fn short_key(key: u32) -> u32 {
  return (key & 0x1ffu) | ((key & AC_TABLES) >> 1u);
}

fn long_key(short: u32) -> u32 {
  return (short & 0x1ffu) | ((short & 0x200u) << 1u);
}

var<private> is_writing: bool;
var<private> position: u32;
var<private> has_restart: bool;
// The bits of the word that `position` is in.
var<private> word: u32;

fn flush_word(at: u32) {
  if (word != 0u && at < arrayLength(&output)) {
    atomicOr(&output[at], word);
  }
  word = 0u;
}

// From 1 to 31 bits.
fn put(bits: u32, count: u32) {
  let used = position & 31u;
  if (is_writing) {
    let aligned = bits << (32u - count);
    word |= aligned >> used;
    if (used + count >= 32u) {
      flush_word(position >> 5u);
      word = (aligned << 1u) << (31u - used);
    }
  }
  position += count;
}

fn emit(key: u32, size: u32, bits: u32) {
  if (MODE == SYMBOLS) {
    atomicAdd(&own_table[short_key(key)], 1u);
  } else if (MODE == BITS) {
    let code = atomicLoad(&own_table[short_key(key)]);
    put(((code >> 8u) << size) | bits, (code & 31u) + size);
  } else {
    if (is_writing) {
      atomicStore(&output[position], (bits << 17u) | (size << 13u) | key);
    }
    position++;
  }
}

fn emit_restart(number: u32) {
  if (MODE == TOKENS) {
    emit(RESTART, 0u, 0u);
  } else if (MODE == BITS) {
    pad();
    if (is_writing && position >> 8u < arrayLength(&markers)) {
      atomicOr(&markers[position >> 8u], 1u << ((position >> 3u) & 31u));
    }
    put(0xffd0u + (number & 7u), 16u);
    has_restart = true;
  }
}

// T.81 F.1.2.3: a segment is padded to a whole byte with 1-bits.
fn pad() {
  let count = whole_bytes(position) - position;
  if (count > 0u) {
    put((1u << count) - 1u, count);
  }
}

fn emit_value(key: u32, value: i32) {
  let size = 32u - countLeadingZeros(u32(abs(value)));
  emit(key | size, size, u32(value + (value >> 31u)) & ((1u << size) - 1u));
}

fn coefficient(block: u32, k: u32) -> i32 {
  return i32(coefficients[32u * block + (k >> 1u)] << (16u * (1u - (k & 1u)))) >> 16u;
}

// The first position from `k` on with a coefficient that is not zero, or 64 or more.
fn next_nonzero(mask: vec2u, k: u32) -> u32 {
  let low = select(0u, mask.x >> k, k < 32u);
  let from_high = max(k, 32u);
  let high = select(0u, mask.y >> (from_high - 32u), k < 64u);
  return select(from_high + countTrailingZeros(high), k + countTrailingZeros(low), low != 0u);
}

// T.81 F.1.2.2 and G.1.2.2.
fn walk_first(scan: Scan, block: u32, keys: u32) {
  let mask = vec2u(masks[2u * block], masks[2u * block + 1u]);
  var next = max(1u, scan.spectral_start);
  for (var k = next_nonzero(mask, next); k <= scan.spectral_end; k = next_nonzero(mask, k + 1u)) {
    let whole = coefficient(block, k);
    let value = sign(whole) * (abs(whole) >> scan.approximation_low);
    if (value != 0) {
      for (; k - next > 15u; next += 16u) {
        emit(keys | 0xf0u, 0u, 0u);
      }
      emit_value(keys | ((k - next) << 4u), value);
      next = k + 1u;
    }
  }
  if (next <= scan.spectral_end) {
    emit(select(BLOCK_END, keys, scan.spectral_start == 0u), 0u, 0u);
  }
}

// The correction bits of the old coefficients from `start` to `end`.
fn emit_corrections(block: u32, mask: vec2u, bit: u32, start: u32, end: u32) {
  var bits = 0u;
  var count = 0u;
  for (var k = next_nonzero(mask, start); k < end; k = next_nonzero(mask, k + 1u)) {
    let magnitude = u32(abs(coefficient(block, k))) >> bit;
    if (magnitude > 1u) {
      bits = (bits << 1u) | (magnitude & 1u);
      count++;
    }
    if (count == 15u) {
      emit(BARE_BITS | count, count, bits);
      bits = 0u;
      count = 0u;
    }
  }
  if (count > 0u) {
    emit(BARE_BITS | count, count, bits);
  }
}

// T.81 G.1.2.3.
fn walk_refinement(scan: Scan, block: u32, keys: u32) {
  let mask = vec2u(masks[2u * block], masks[2u * block + 1u]);
  let bit = scan.approximation_low;
  var last_new = 0u;
  var old_after = 0u;
  for (var k = next_nonzero(mask, scan.spectral_start); k <= scan.spectral_end; k = next_nonzero(mask, k + 1u)) {
    let magnitude = abs(coefficient(block, k)) >> bit;
    last_new = select(last_new, k, magnitude == 1);
    old_after = select(old_after + u32(magnitude > 1), 0u, magnitude == 1);
  }
  var origin = scan.spectral_start;
  var uncorrected = origin;
  for (var k = next_nonzero(mask, origin); k <= last_new; k = next_nonzero(mask, k + 1u)) {
    let value = coefficient(block, k);
    let magnitude = abs(value) >> bit;
    for (; magnitude > 0 && k - origin > 15u; origin += 16u) {
      emit(keys | 0xf0u, 0u, 0u);
      emit_corrections(block, mask, bit, uncorrected, k);
      uncorrected = k;
    }
    if (magnitude == 1) {
      emit(keys | ((k - origin) << 4u) | 1u, 1u, u32(value > 0));
      emit_corrections(block, mask, bit, uncorrected, k);
      origin = k;
      uncorrected = k + 1u;
    }
    origin += u32(magnitude > 0);
  }
  if (last_new < scan.spectral_end) {
    emit(BLOCK_END, 0u, old_after);
    emit_corrections(block, mask, bit, uncorrected, scan.spectral_end + 1u);
  }
}

// Returns the item's scan.
fn walk(item: u32) -> u32 {
  var which = 0u;
  var own = item;
  for (; which + 1u < job.scan_count && item >= job.scans[which].end_item; which++) {
    own = item - job.scans[which].end_item;
  }
  let scan = job.scans[which];
  var index = scan.component;
  var mcu = scan.first_mcu + own;
  var place = 0u;
  var block: u32;
  if (index == ALL) {
    mcu = scan.first_mcu + own / job.blocks_per_mcu;
    place = own % job.blocks_per_mcu;
    index = component_at(place);
    block = (mcu - job.first_row * job.mcus_per_row) * job.blocks_per_mcu + place;
  } else {
    let width = job.components[index].blocks_per_line;
    block = block_at(job.components[index], mcu % width, mcu / width);
  }
  let begins_segment = mcu == 0u || (scan.restart_interval > 0u && mcu % scan.restart_interval == 0u);
  if (begins_segment && mcu > 0u && place == 0u) {
    emit_restart(mcu / scan.restart_interval - 1u);
  }

  let keys = 256u * u32(job.has_chroma != 0u && index > 0u);
  if (scan.spectral_start == 0u) {
    let component = job.components[index];
    var value = coefficient(block, 0u) >> scan.approximation_low;
    if (scan.approximation_high > 0u) {
      emit(BARE_BITS | 1u, 1u, u32(value & 1));
    } else {
      if (place > component.start) {
        value -= coefficient(block - 1u, 0u) >> scan.approximation_low;
      } else if (!begins_segment) {
        value -= coefficient(block - job.blocks_per_mcu + component.across * component.down - 1u, 0u) >> scan.approximation_low;
      }
      emit_value(keys, value);
    }
  }
  if (scan.spectral_end > 0u) {
    if (MODE == TOKENS && scan.approximation_high > 0u) {
      walk_refinement(scan, block, AC_TABLES + keys);
    } else {
      walk_first(scan, block, AC_TABLES + keys);
    }
  }
  return which;
}

fn load_codes(lane: u32) {
  for (var key = lane; MODE == BITS && key < KEYS; key += LANES) {
    atomicStore(&own_table[key], atomicLoad(&table[long_key(key)]));
  }
  workgroupBarrier();
}

@compute @workgroup_size(LANES)
fn count(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  let item = group_number(id) * LANES + lane;
  if (item < job.item_count) {
    walk(item);
  }
  workgroupBarrier();
  for (var key = lane; key < KEYS; key += LANES) {
    let own = atomicLoad(&own_table[key]);
    if (own > 0u) {
      atomicAdd(&table[long_key(key)], own);
    }
  }
}

@compute @workgroup_size(LANES)
fn measure(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  let group = group_number(id);
  if (group * LANES >= job.item_count) {
    return;
  }
  load_codes(lane);
  if (group * LANES + lane < job.item_count) {
    walk(group * LANES + lane);
  }
  // A restart comes first in its item.
  note_length(group, lane, Move(select(position, 0u, has_restart), select(0u, position, has_restart)));
}

// One workgroup.
@compute @workgroup_size(LANES)
fn sum(@builtin(local_invocation_index) lane: u32) {
  let start = select(0u, progress.length, MODE == BITS);
  storageBarrier();
  let end = sum_groups(lane, job.item_count, start);
  if (lane == LANES - 1u) {
    // It stops growing long past any buffer's end, so that it cannot wrap.
    progress.length = min(end, 0x80000000u);
  }
}

@compute @workgroup_size(LANES)
fn write(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  load_codes(lane);
  let item = group_number(id) * LANES + lane;
  if (item >= job.item_count) {
    return;
  }
  is_writing = true;
  position = place_of_item(item);
  let which = walk(item);
  if (MODE == BITS) {
    flush_word(position >> 5u);
  } else if (item + 1u == job.scans[which].end_item) {
    progress.scan_ends[which] = position;
  }
}
