import { fileURLToPath } from 'node:url';
import { checkLayers } from './layers.js';

const faults = checkLayers(fileURLToPath(new URL('../packages', import.meta.url)));
console.log(faults.join('\n') || 'Every package imports only from lower layers.');
process.exitCode = faults.length > 0 ? 1 : 0;
