// The limits of a Linux control group, as Docker, Kubernetes, systemd and Slurm set them. The system
// still reports all of the machine's cores, and Node 20 does not read the quota.

/** A thread's own heap and buffers, and one photo with its pixels. */
const BYTES_PER_THREAD = 128 << 20;

/** How many threads the processor quota and the memory limit leave room for. `read` gives '' for no file. */
export function containerThreads(read: (path: string) => string): number {
  const groups = read('/proc/self/cgroup');
  const least = (controller: string, limitIn: (folder: string) => number): number =>
    Math.min(...foldersOf(groups, controller).map((folder) => positive(limitIn(folder))));
  const cores = least('cpu', (folder) => {
    const [quota, period] = read(`${folder}/cpu.max`).split(' ');
    const [oldQuota, oldPeriod] = ['quota', 'period'].map((name) => `${folder}/cpu.cfs_${name}_us`);
    return quota ? +quota / +period : +read(oldQuota) / +read(oldPeriod);
  });
  const bytes = least(
    'memory',
    (folder) => +(read(`${folder}/memory.max`) || read(`${folder}/memory.limit_in_bytes`)),
  );
  return Math.max(1, Math.min(Math.ceil(cores), Math.floor(bytes / BYTES_PER_THREAD)));
}

/** The folders of this process's group and those above it, whose limits hold too (cgroups(7)). */
function foldersOf(groups: string, controller: string): string[] {
  const own = new RegExp(`^\\d+:(?:[^:]*,)?${controller}(?:,[^:]*)?:(.*)`, 'm').exec(groups);
  const root = own ? `/sys/fs/cgroup/${controller}` : '/sys/fs/cgroup';
  const names = ((own ?? /^0::(.*)/m.exec(groups))?.[1] ?? '').split('/').filter(Boolean);
  // In a container the root may be the group itself, whatever its path is outside.
  return [root, ...names.map((_, depth) => [root, ...names.slice(0, depth + 1)].join('/'))];
}

/** No limit is written as `max` or -1. */
function positive(limit: number): number {
  return limit > 0 ? limit : Infinity;
}
