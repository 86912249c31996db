// WebGPU's flags. Node has no globals for them.

const [MAP_READ, COPY_SRC, COPY_DST, UNIFORM, STORAGE, QUERY_RESOLVE] = [
  1, 4, 8, 0x40, 0x80, 0x200,
];

export const BUFFER_USAGES: Record<'storage' | 'uniform' | 'readback' | 'timestamps', number> = {
  storage: STORAGE | COPY_SRC | COPY_DST,
  uniform: UNIFORM | COPY_DST,
  timestamps: QUERY_RESOLVE | COPY_SRC,
  readback: MAP_READ | COPY_DST,
};

/** Copies both ways, sampling, and rendering. */
export const TEXTURE_USAGE: number = 1 | 2 | 4 | 0x10;

/** The flag COPY_SRC, which differs between the two. */
export const COPY_SOURCE: Record<'buffer' | 'texture', number> = { buffer: COPY_SRC, texture: 1 };

export const MAP_MODE_READ = 1;
