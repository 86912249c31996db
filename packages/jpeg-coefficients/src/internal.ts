// What the other packages of this project use. Any release may change what index.ts does not list.

export { lossError, mergeFindings, shortageError, unreadWarning } from './damage.js';
export { checkRestartInterval, intervalOfScan, type RestartInterval } from './restart-interval.js';
export {
  componentOrder,
  type RowLayout,
  rowLayout,
  type ScanGroup,
  scanGroups,
} from './row-layout.js';
export { type Findings, RowReader, type ScanLoss } from './row-reader.js';
export { type BlockRow, RowWriter } from './row-writer.js';
export {
  endOfSegment,
  firstMcuOfRow,
  indexScans,
  isEntryRow,
  locateWindow,
  type McuWindow,
  rowOfMcu,
  wholeScans,
} from './scan-access.js';
export { bandWriter, ScanJoiner } from './scan-joiner.js';
export { perceptualScans, standardScans } from './scan-scripts.js';
export { BlockSmoother, needsSmoothing } from './smoothing.js';
export { type CodedScan, writeOptimalScans } from './write-scans.js';
