import { reserveMemory } from '@jpeg-restart/dct/internal';
import { serve } from '@jpeg-restart/workers/internal';
import { createEncodeSession } from './tasks/encode.js';

reserveMemory();
serve(createEncodeSession);
