import { CodecError } from '@jpeg-restart/core';

/** The same kind of error, with the frame's number in its message and as `frame`. */
export function errorInFrame(error: unknown, frame: number): unknown {
  if (!(error instanceof Error)) return error;
  const message = `frame ${frame}: ${error.message}`;
  const named =
    error instanceof CodecError
      ? new CodecError(error.code, message, error.offset)
      : new (error.constructor as ErrorConstructor)(message, { cause: error });
  return Object.assign(named, { frame });
}
