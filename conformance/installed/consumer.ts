// Compiled against the installed tarballs, and never run.
import { decode, fileSource, httpSource, openJpeg } from '@jpeg-restart/jpeg-decoder';
import { encode } from '@jpeg-restart/jpeg-encoder';
import { fileSink, openMjpeg, writeMjpeg } from '@jpeg-restart/mjpeg';
import { openImage } from '@jpeg-restart/open-image';
import { openTiff } from '@jpeg-restart/tiff';

/** The names of a module's exports that are `any`. */
export type UntypedExports<Module> = {
  [Name in keyof Module]: 0 extends 1 & Module[Name] ? Name : never;
}[keyof Module];

/** Compiles only if there are no such names. */
export function none<_Names extends never>(): void {}

export async function use(): Promise<number> {
  await using file = await openJpeg(fileSource('a.jpg'));
  await using tiff = await openTiff(httpSource('a.tif', { headers: { Key: 'a' }, retries: 1 }));
  const images = [await file.read(), await tiff.pages[0].read(), await openImage(new Blob([]))];
  await writeMjpeg([await encode(images[0])], fileSink('a.avi', { overwrite: true }));
  // @ts-expect-error A path is no number.
  fileSource(1);
  // @ts-expect-error A string is no source.
  await decode('a.jpg');
  // @ts-expect-error A sink cannot be read.
  await openMjpeg(fileSink('a.avi'));
  return fileSource('a.jpg').size;
}
