import type { ImageDecoder } from '../decoder.js';

export const PLATFORM_DECODERS: ImageDecoder[] = [];

export const ADVICE = 'register a decoder for it, such as sharpDecoder(sharp)';
