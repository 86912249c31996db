import { reserveMemory } from '@jpeg-restart/dct';
import { serve } from '@jpeg-restart/workers';
import { createFileDecoder } from './session.js';

reserveMemory();
serve(createFileDecoder);
