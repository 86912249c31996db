import { errorAt } from '@jpeg-restart/core/internal';
import { HAS_INDEX, LIST_HEADER_BYTES } from './riff.js';
import { after, listEnd, type RiffChunk, type RiffFile } from './riff-file.js';

/** What the headers say of the first video stream. */
export interface Video {
  /** The codes of its chunks. */
  ids: string[];
  codec: string;
  fps: number | undefined;
  /** Zero if the recording was not finished. */
  frameCount: number;
  hasIndex: boolean;
  superIndex: RiffChunk | undefined;
  /** The first list of frames. */
  movi: RiffChunk;
}

export async function readHeaders(file: RiffFile): Promise<Video> {
  let video: Omit<Video, 'movi'> | undefined;
  let [streams, isInVideo, microseconds, hasIndex] = [0, false, 0, false];
  let headersEnd: number | undefined;
  for (let offset = 0; ;) {
    const chunk = await file.chunkAt(offset);
    if (chunk?.id === 'movi' && chunk.isList) {
      if (video) return { ...video, movi: chunk };
      throw errorAt('unsupported', 'this AVI holds no video', 0);
    }
    // A chunk with a wrong size leads astray, but the list around it still shows the way on.
    if (!chunk || /^(\d\d..|ix..|idx1|AVIX)$/.test(chunk.id)) {
      if (headersEnd === undefined)
        throw errorAt('truncated', "the AVI's headers break off", file.size);
      [offset, headersEnd] = [headersEnd, undefined];
      continue;
    }
    if (chunk.id === 'hdrl' && offset === LIST_HEADER_BYTES) headersEnd = listEnd(chunk);
    offset = after(chunk);
    const header = await file.read(chunk.start, chunk.isList ? 0 : Math.min(chunk.size, 36));
    if (chunk.id === 'avih') {
      microseconds = header.number(0);
      hasIndex = (header.number(12) & HAS_INDEX) !== 0;
    }
    if (chunk.id === 'strh') {
      isInVideo = !video && header.code(0) === 'vids';
      const fps = [header.number(24) / header.number(20), 1e6 / microseconds].find(
        (each) => each > 0 && each < Infinity,
      );
      const prefix = String(streams++).padStart(2, '0');
      const ids = [`${prefix}dc`, `${prefix}db`];
      const frameCount = header.number(32);
      if (isInVideo) video = { ids, codec: '', fps, frameCount, hasIndex, superIndex: undefined };
    }
    if (video && isInVideo && chunk.id === 'strf') video.codec = header.code(16);
    if (video && isInVideo && chunk.id === 'indx') video.superIndex = chunk;
  }
}
