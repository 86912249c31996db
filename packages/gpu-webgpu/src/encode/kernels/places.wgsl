// Gives each item its place in an output, from the lengths of all before it. A kernel of one item an
// invocation calls `note_length`; `sum_groups` runs; and another such kernel calls `place_of_item`.

struct Progress {
  // The output's length so far, over all bands.
  length: u32,
  // That of the stuffed bytes.
  stuffed_length: u32,
  // Where each scan's tokens end.
  scan_ends: array<u32, MAX_SCANS>,
}

// What some items do to a place: they add `before`. If `after` is not 0, a restart marker then rounds
// it up to a whole byte, and they add `after`, the marker included.
struct Move {
  before: u32,
  after: u32,
}

@group(0) @binding(1) var<storage, read_write> progress: Progress;
// For each item, the move of those before it in its workgroup.
@group(0) @binding(2) var<storage, read_write> item_moves: array<Move>;
// For each workgroup, its move; after `sum_groups`, that of all before it.
@group(0) @binding(3) var<storage, read_write> group_moves: array<Move>;

const LANES = 128u;

fn whole_bytes(bits: u32) -> u32 {
  return (bits + 7u) & ~7u;
}

fn moved(place: u32, by: Move) -> u32 {
  return select(place + by.before, whole_bytes(place + by.before) + by.after, by.after != 0u);
}

fn followed_by(a: Move, b: Move) -> Move {
  if (a.after == 0u) {
    return Move(a.before + b.before, b.after);
  }
  return Move(a.before, moved(a.after, b));
}

var<workgroup> moves: array<Move, LANES>;

// The move of all lanes before this one.
fn move_before(lane: u32, own: Move) -> Move {
  var sum = own;
  for (var step = 1u; step < LANES; step <<= 1u) {
    moves[lane] = sum;
    workgroupBarrier();
    if (lane >= step) {
      sum = followed_by(moves[lane - step], sum);
    }
    workgroupBarrier();
  }
  moves[lane] = sum;
  workgroupBarrier();
  if (lane == 0u) {
    return Move();
  }
  return moves[lane - 1u];
}

fn note_length(group: u32, lane: u32, own: Move) {
  let before = move_before(lane, own);
  item_moves[group * LANES + lane] = before;
  if (lane == LANES - 1u) {
    group_moves[group] = followed_by(before, own);
  }
}

// For one workgroup. Returns the end of the output that begins at `start`, in its last lane.
fn sum_groups(lane: u32, item_count: u32, start: u32) -> u32 {
  let count = (item_count + LANES - 1u) / LANES;
  let share = (count + LANES - 1u) / LANES;
  let end = min(count, (lane + 1u) * share);
  var own = Move();
  for (var group = lane * share; group < end; group++) {
    own = followed_by(own, group_moves[group]);
  }
  var place = moved(start, move_before(lane, own));
  for (var group = lane * share; group < end; group++) {
    let by = group_moves[group];
    group_moves[group].before = place;
    place = moved(place, by);
  }
  return place;
}

fn place_of_item(item: u32) -> u32 {
  return moved(group_moves[item / LANES].before, item_moves[item]);
}
