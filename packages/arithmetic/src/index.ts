export { ArithmeticDecoder } from './decoder.js';
