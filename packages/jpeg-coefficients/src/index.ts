export {
  type Findings,
  indexScans,
  type McuWindow,
  type RestartInterval,
  type RowLayout,
  RowReader,
  type ScanLoss,
  wholeScans,
} from './internal.js';
