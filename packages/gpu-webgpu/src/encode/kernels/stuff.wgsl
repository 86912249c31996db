// Needs the whole scan in `output` and `markers`, from tokens.wgsl. An item is sixteen bytes of it.
// Leaves the scan in the zeroed `stuffed` as a file holds it: padded, and with a zero after each FF.

@group(0) @binding(4) var<storage, read> output: array<vec4u>;
@group(0) @binding(5) var<storage, read> markers: array<u32>;
@group(0) @binding(6) var<storage, read_write> stuffed: array<atomic<u32>>;

fn byte_count() -> u32 {
  return min(whole_bytes(progress.length) >> 3u, 16u * arrayLength(&output));
}

// Returns the item's end, and writes it if `is_writing`.
fn stuff_item(item: u32, start: u32, is_writing: bool) -> u32 {
  let count = min(16u, byte_count() - min(byte_count(), 16u * item));
  var place = start;
  var word = 0u;
  for (var i = 0u; i < count; i++) {
    var byte = (output[item][i >> 2u] >> (24u - 8u * (i & 3u))) & 255u;
    if (16u * item + i == progress.length >> 3u) {
      byte |= 255u >> (progress.length & 7u);
    }
    let is_marker = ((markers[item >> 1u] >> (16u * (item & 1u) + i)) & 1u) != 0u;
    let next = place + 1u + u32(byte == 255u && !is_marker);
    word |= byte << (8u * (place & 3u));
    if (is_writing && (next >> 2u != place >> 2u || i + 1u == count) && place >> 2u < arrayLength(&stuffed)) {
      atomicOr(&stuffed[place >> 2u], word);
      word = 0u;
    }
    place = next;
  }
  return place;
}

var<workgroup> total: u32;

// Its workgroups cover the whole buffer, because only the GPU knows the length.
@compute @workgroup_size(LANES)
fn measure_bytes(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  if (lane == 0u) {
    total = byte_count();
  }
  let group = group_number(id);
  if (16u * LANES * group >= workgroupUniformLoad(&total)) {
    return;
  }
  note_length(group, lane, Move(stuff_item(group * LANES + lane, 0u, false), 0u));
}

// One workgroup.
@compute @workgroup_size(LANES)
fn sum_bytes(@builtin(local_invocation_index) lane: u32) {
  let end = sum_groups(lane, (byte_count() + 15u) / 16u, 0u);
  if (lane == LANES - 1u) {
    progress.stuffed_length = end;
  }
}

@compute @workgroup_size(LANES)
fn write_bytes(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  let item = group_number(id) * LANES + lane;
  if (16u * item < byte_count()) {
    stuff_item(item, place_of_item(item), true);
  }
}
