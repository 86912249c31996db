// The memory of decoded images, which their owners can hand back.
import { allocateImage, checkType } from '@jpeg-restart/core/internal';
import { Spares } from './spares.js';

/** An image as `release` sees it. */
interface Pixels {
  data: ArrayBufferView;
  planes?: { data: ArrayBufferView }[];
}

/** The most that released images keep from the garbage collector, beside the last one. */
const MAX_SPARE_BYTES = 256 << 20;
const MAX_SPARES = 64;
/** Less than this comes from the allocator's own free lists, without page faults. */
const MIN_SPARE_BYTES = 64 << 10;

const spares = /* @__PURE__ */ new Spares();
/** The arrays whose memory a decoder made for them, unlike those in a caller's `into`. */
const owned = /* @__PURE__ */ new WeakSet<ArrayBufferView>();

/** The memory of a released image, if one had exactly this length. A longer one would show its last bytes. */
export function takeReleased(byteLength: number): Uint8Array<ArrayBuffer> | undefined {
  const buffer = spares.take(byteLength, byteLength);
  return buffer && new Uint8Array(buffer);
}

/** Memory for a result, whose every byte the caller must write. */
export function allocateResult(byteLength: number): Uint8Array<ArrayBuffer> {
  return takeReleased(byteLength) ?? allocateImage(byteLength);
}

/** Lets a result be declared with `using`. `ownsMemory` is false if its memory is the caller's. */
export function disposable<Image extends Pixels>(
  image: Image,
  ownsMemory: boolean,
): Image & Disposable {
  if (ownsMemory) owned.add(image.data);
  // Compilers use this key where the engine has no `using` yet.
  const key = Symbol.dispose ?? Symbol.for('Symbol.dispose');
  return Object.defineProperty(image, key, { value: dispose, configurable: true }) as Image &
    Disposable;
}

function dispose(this: Pixels): void {
  release(this);
}

/**
 * Hands a decoded image's memory back, for a later call to use. That spares the call its page faults,
 * and the program a garbage collection. The image's `data` is emptied, with every other view of that
 * memory. Memory that was given as `into` stays the caller's. Releasing twice does nothing.
 */
export function release(image: { data: ArrayBufferView }): void {
  checkType('image', image, ArrayBuffer.isView(image?.data), 'a decoded image');
  const { buffer } = image.data;
  const isOwned = owned.delete(image.data);
  for (const part of [image, ...((image as Pixels).planes ?? [])])
    part.data = new (part.data.constructor as Uint8ArrayConstructor)(0);
  // Its owner may have transferred it.
  if (!isOwned || buffer.byteLength === 0) return;
  const moved = structuredClone(buffer as ArrayBuffer, { transfer: [buffer as ArrayBuffer] });
  if (moved.byteLength < MIN_SPARE_BYTES) return;
  const { buffers } = spares;
  const held = (): number => buffers.reduce((sum, { byteLength }) => sum + byteLength, 0);
  while (buffers.length >= MAX_SPARES || held() > MAX_SPARE_BYTES) buffers.shift();
  spares.add(moved);
}
