// What the other packages of this project use. Any release may change what index.ts does not list.
export { addressSpaceShares, copyBytes, fileSink, fileSource, readSystemFile } from '#platform';
export { onAbort, unlessAborted } from './abort.js';
export { firstWhere } from './bisect.js';
export {
  addWarning,
  CodecError,
  type CodecErrorCode,
  errorAt,
  formatCount,
  type Warning,
  type WarningCode,
  warningAt,
} from './errors.js';
export { describeFormat, formatOf, notThisFormat } from './formats.js';
export { COEFFICIENT_PLACES, COEFFICIENT_SLOTS } from './image/block-order.js';
export {
  byteLengthOf,
  type Canvas,
  copyCanvas,
  copyCanvasInSteps,
  fillCanvas,
  intersect,
  offsetIn,
} from './image/canvas.js';
export {
  type CodedBlocks,
  checkGpuOptions,
  type DecodedBlocks,
  type GpuBackend,
  type GpuCallOptions,
  type GpuDecodeJob,
  type GpuDecodeResult,
  type GpuEncodeJob,
  type GpuEncodeResult,
  GpuError,
  type GpuPixels,
  type GpuTargetKind,
  type GpuWork,
  type GpuWorkKind,
  refuseGpu,
  unlessGpuFails,
} from './image/gpu-backend.js';
export {
  type Orientation,
  orientationOf,
  type Size,
  toOutput,
  toStored,
} from './image/orientation.js';
export {
  CHANNELS,
  CHROMA_RATIOS,
  FORMATS,
  type NativeRaster,
  type NativeSamples,
  type PixelFormat,
  type PlanarFormat,
  type PlanarRaster,
  type Plane,
  profileFits,
  type Raster,
  type Region,
} from './image/raster.js';
export {
  CM_PER_INCH,
  RESOLUTION_UNITS,
  type Resolution,
  readPngResolution,
  resolutionOf,
  scaleResolution,
} from './image/resolution.js';
export {
  type Band,
  type BlockPlane,
  type BlockTarget,
  type ColorSpace,
  type Component,
  type EntryPoint,
  type Frame,
  type HuffmanTable,
  MAX_SCAN_COMPONENTS,
  type McuDecoder,
  type Scan,
  type ScanComponent,
  type ScanIndex,
} from './image/scan-layout.js';
export {
  CALL_OPTION_KEYS,
  type CallOptions,
  checkCallOptions,
  type Stats,
} from './options/call-options.js';
export {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkKeys,
  checkType,
  describeValue,
} from './options/checks.js';
export { DEFAULT_LIMITS, enforceLimit, type Limits, resolveLimits } from './options/limits.js';
export {
  allocateImage,
  checkInto,
  checkReadOptions,
  checkRegion,
  type DecodeReport,
  type Field,
  type MemoryOf,
  READ_OPTION_KEYS,
  type ReadOptions,
  type RowRange,
  rowsTouched,
} from './options/read-options.js';
export { type HttpOptions, httpSource } from './sources/http/http-source.js';
export { type ByteRange, inParallel, mergeRanges, readRanges } from './sources/ranges.js';
export {
  abortable,
  type ByteSink,
  type ByteSource,
  type Bytes,
  changedError,
  concatenate,
  isBytes,
  isShared,
  isSourceFailure,
  type Source,
  toByteSource,
  toBytes,
} from './sources/source.js';
export { finish, type Steps } from './steps.js';
export { decodeText } from './text.js';
export { keepLayout } from './v8/keep-layout.js';
export { type Weak, weakly } from './v8/weakly.js';
