import { reserveMemory } from '@jpeg-restart/dct';
import { serve } from '@jpeg-restart/workers';
import { createSession } from './session.js';

reserveMemory();
serve(createSession);
