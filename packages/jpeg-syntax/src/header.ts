import {
  type Bytes,
  type ColorSpace,
  type Frame,
  type Resolution,
  toBytes,
} from '@jpeg-restart/core/internal';
import { readComments } from './comments.js';
import { type Subsampling, subsamplingOf } from './frame.js';
import type { MarkerSegment } from './markers.js';
import { EXIF_HEADER_BYTES, findExifSegment, readIccProfile, readOrientation } from './metadata.js';
import { type Jpeg, parseJpeg } from './parse.js';
import { readResources, splitResources } from './photoshop.js';
import { readResolution } from './resolution.js';
import { readXmp } from './xmp/read-xmp.js';

/** What a JPEG says about itself before its first scan. */
export interface JpegHeader {
  /** As stored, before any orientation. */
  width: number;
  /** As stored, before any orientation. */
  height: number;
  progressive: boolean;
  process: Frame['process'];
  coding: Frame['coding'];
  bitsPerSample: number;
  colorSpace: ColorSpace;
  componentCount: number;
  subsampling: Subsampling;
  /** MCUs between the restart markers of the first scan; 0 for none. */
  restartInterval: number;
  /** The Exif orientation, from 1 to 8; 1 if the file gives none. */
  orientation: number;
  /** As stored, before any orientation. Absent if the file gives none. */
  resolution?: Resolution;
  icc?: Uint8Array<ArrayBuffer>;
  /** The Exif data, from its TIFF header on. */
  exif?: Uint8Array<ArrayBuffer>;
  /** The XMP packet, in UTF-8. It includes the extended XMP of a file that has over 64 kB. */
  xmp?: Uint8Array<ArrayBuffer>;
  /** The IPTC records. */
  iptc?: Uint8Array<ArrayBuffer>;
  /** Photoshop's other image resources, such as clipping paths. */
  photoshop?: Uint8Array<ArrayBuffer>;
  /** The text of each comment. */
  comments: string[];
}

/** The segments before the first scan's data. Metadata counts only there, as in browsers. */
export function leadingSegments({ segments, scans }: Jpeg): MarkerSegment[] {
  return segments.filter(({ start }) => start < scans[0].dataStart);
}

/** Summarises a parsed file. The metadata is copied. */
export function headerOf(jpeg: Jpeg): JpegHeader {
  const { frame, scans } = jpeg;
  const leading = leadingSegments(jpeg);
  return {
    width: frame.width,
    height: frame.height,
    progressive: frame.process === 'progressive',
    process: frame.process,
    coding: frame.coding,
    bitsPerSample: frame.bitsPerSample,
    colorSpace: frame.colorSpace,
    componentCount: frame.components.length,
    subsampling: subsamplingOf(frame),
    restartInterval: scans[0].restartInterval,
    orientation: readOrientation(leading, []),
    resolution: readResolution(leading),
    icc: readIccProfile(leading, []),
    exif: findExifSegment(leading)?.payload.slice(EXIF_HEADER_BYTES),
    xmp: readXmp(leading),
    ...splitResources(readResources(leading)),
    comments: readComments(leading),
  };
}

/** Reads a JPEG's size, kind and metadata. The bytes up to its first scan are enough. */
export function readHeader(bytes: Bytes): JpegHeader {
  return headerOf(parseJpeg(toBytes(bytes), { headerOnly: true }));
}
