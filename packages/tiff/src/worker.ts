import { reserveMemory } from '@jpeg-restart/dct/internal';
import { serve } from '@jpeg-restart/workers/internal';
import { createSession } from './session.js';

reserveMemory();
serve(createSession);
