import { reserveMemory } from '@jpeg-restart/dct/internal';
import { serve } from '@jpeg-restart/workers/internal';
import { createFileDecoder } from './session.js';

reserveMemory();
serve(createFileDecoder);
