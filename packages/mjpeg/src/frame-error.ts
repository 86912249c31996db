import { CodecError, GpuError } from '@jpeg-restart/core/internal';

/** An error of the same kind, if that is one of the library's, with the frame's number in its message and as `frame`. */
export function errorInFrame(error: unknown, frame: number): unknown {
  if (!(error instanceof Error)) return error;
  const message = `frame ${frame}: ${error.message}`;
  // A source may throw any class, whose constructor need not take a message.
  const Kind = [TypeError, RangeError, GpuError].find((kind) => error instanceof kind) ?? Error;
  const named =
    error instanceof CodecError
      ? new CodecError(error.code, message, error.offset)
      : new Kind(message, { cause: error });
  return Object.assign(named, { frame });
}
