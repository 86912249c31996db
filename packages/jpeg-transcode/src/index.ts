export { type Bytes, CodecError, type Limits, type Warning } from '@jpeg-restart/core/internal';
export type { RestartInterval } from '@jpeg-restart/jpeg-coefficients/internal';
export { compareRewrite, type Difference } from './compare.js';
export { findDamage, type Inspection, inspect } from './inspect.js';
export type {
  CompareOptions,
  InsertOptions,
  RemoveOptions,
  RewriteCompareOptions,
} from './options.js';
export { type RefusalReason, RewriteRefused } from './refusal.js';
export { insertRestarts, isPrepared, type Rewritten, removeRestarts, rewrite } from './rewrite.js';
export { sameCoefficients } from './same-coefficients.js';
