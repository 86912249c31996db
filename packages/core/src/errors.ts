/** Why an input was refused, or with `'network'`, why it could not be fetched. */
export type CodecErrorCode =
  'unknown-format' | 'truncated' | 'corrupt' | 'unsupported' | 'limit' | 'network';

/** The only error that bad input causes. A wrong option is a `TypeError` or `RangeError`. */
export class CodecError extends Error {
  override readonly name: string = 'CodecError';
  readonly code: CodecErrorCode;
  /** The byte where the fault was found. */
  readonly offset: number | undefined;

  constructor(code: CodecErrorCode, message: string, offset?: number) {
    super(message);
    this.code = code;
    this.offset = offset;
  }
}

/** The ways in which a file can deviate from its standard and still be read. */
export type WarningCode =
  | 'junk-bytes'
  | 'fill-bytes'
  | 'no-end-marker'
  | 'scan-parameters'
  | 'progression'
  | 'stray-marker'
  | 'marker-number'
  | 'unread-bytes'
  | 'broken-metadata'
  | 'broken-directory'
  | 'broken-index'
  | 'byte-counts'
  | 'cut-off'
  | 'pixels-lost';

/** A deviation that did not stop the call. */
export interface Warning {
  code: WarningCode;
  message: string;
  /** The byte where it was found. */
  offset: number;
}

/** Writes a count with thousands separators, without the start-up cost of `Intl`. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A `CodecError` whose message ends with the byte where it was found. */
export function errorAt(code: CodecErrorCode, cause: string, offset: number): CodecError {
  return new CodecError(code, `${cause} (byte ${formatCount(offset)})`, offset);
}

/** A `Warning` whose message ends with the byte where it was found. */
export function warningAt(code: WarningCode, cause: string, offset: number): Warning {
  return { code, message: `${cause} (byte ${formatCount(offset)})`, offset };
}

/** Adds to a list that holds only the earliest warning of each kind, and so stays short. */
export function addWarning(warnings: Warning[], warning: Warning): void {
  const at = warnings.findIndex(({ code }) => code === warning.code);
  if (at < 0) warnings.push(warning);
  else if (warning.offset < warnings[at].offset) warnings[at] = warning;
}
