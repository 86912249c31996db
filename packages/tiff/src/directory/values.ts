import { decodeText } from '@jpeg-restart/core/internal';

/** A tag's value: text, one number, or several. Rationals and 64-bit integers become doubles. */
export type TagValue =
  | string
  | number
  | Uint8Array
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | Float32Array
  | Float64Array;

export type Numbers = Exclude<TagValue, string | number>;

interface FieldType {
  bytes: number;
  Array: new (length: number) => Numbers;
  get(view: DataView, at: number, isLittleEndian: boolean): number;
}

export const ASCII = 2;
const UNDEFINED = 7;

const BYTE: FieldType = { bytes: 1, Array: Uint8Array, get: (view, at) => view.getUint8(at) };
const LONG: FieldType = {
  bytes: 4,
  Array: Uint32Array,
  get: (view, ...at) => view.getUint32(...at),
};
const SLONG: FieldType = {
  bytes: 4,
  Array: Int32Array,
  get: (view, ...at) => view.getInt32(...at),
};
const double = (get: FieldType['get']): FieldType => ({ bytes: 8, Array: Float64Array, get });
const LONG8 = double((view, ...at) => Number(view.getBigUint64(...at)));
const ratioOf = ({ get }: FieldType): FieldType =>
  double((view, at, order) => get(view, at, order) / (get(view, at + 4, order) || Infinity));

/** TIFF 6.0 section 2, and BigTIFF from 16 on. */
export const FIELD_TYPES: Record<number, FieldType | undefined> = {
  1: BYTE,
  [ASCII]: BYTE,
  3: { bytes: 2, Array: Uint16Array, get: (view, ...at) => view.getUint16(...at) },
  4: LONG,
  5: ratioOf(LONG),
  6: { bytes: 1, Array: Int8Array, get: (view, at) => view.getInt8(at) },
  [UNDEFINED]: BYTE,
  8: { bytes: 2, Array: Int16Array, get: (view, ...at) => view.getInt16(...at) },
  9: SLONG,
  10: ratioOf(SLONG),
  11: { bytes: 4, Array: Float32Array, get: (view, ...at) => view.getFloat32(...at) },
  12: double((view, ...at) => view.getFloat64(...at)),
  13: LONG,
  16: LONG8,
  17: double((view, ...at) => Number(view.getBigInt64(...at))),
  18: LONG8,
};

/** A copy of the numbers that some bytes hold. */
export function toNumbers(bytes: Uint8Array, type: number, isLittleEndian: boolean): Numbers {
  const field = FIELD_TYPES[type] as FieldType;
  if (field === BYTE) return bytes.slice();
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const numbers = new field.Array(bytes.length / field.bytes);
  for (let i = 0; i < numbers.length; i++)
    numbers[i] = field.get(view, i * field.bytes, isLittleEndian);
  return numbers;
}

export function toValue(bytes: Uint8Array, type: number, isLittleEndian: boolean): TagValue {
  if (type === ASCII) return decodeText(bytes);
  const numbers = toNumbers(bytes, type, isLittleEndian);
  return numbers.length === 1 && type !== UNDEFINED ? numbers[0] : numbers;
}
