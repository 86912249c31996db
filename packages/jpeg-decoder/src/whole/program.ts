import { defineProgram, type Program } from '@jpeg-restart/workers/internal';
import source from './file-worker.js?inline';
import { createFileDecoder, type FileDecoder } from './session.js';

/**
 * Decodes whole files on a worker, for video frames and TIFF chunks. `decode` has a script of its own
 * without the parser, so that a page that uses only `decode` does not download that twice.
 */
export const fileDecoder: Program<FileDecoder> = /* @__PURE__ */ defineProgram({
  source,
  createSession: createFileDecoder,
});
