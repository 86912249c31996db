import { reserveMemory } from '@jpeg-restart/dct';
import { serve } from '@jpeg-restart/workers';
import { createEncodeSession } from './tasks/encode.js';

reserveMemory();
serve(createEncodeSession);
