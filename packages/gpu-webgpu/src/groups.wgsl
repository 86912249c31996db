// Goes before every kernel.

// A dispatch may have only 65,535 workgroups along an axis, so a long one has rows of this many.
const GROUPS_PER_ROW = 32768u;

fn group_number(id: vec3u) -> u32 {
  return id.y * GROUPS_PER_ROW + id.x;
}
