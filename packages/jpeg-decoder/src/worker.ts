import { reserveMemory } from '@jpeg-restart/dct/internal';
import { serve } from '@jpeg-restart/workers/internal';
import { DecodeSession, type Setup } from './session.js';

reserveMemory();
serve((setup: Setup) => new DecodeSession(setup));
