import { reserveMemory } from '@jpeg-restart/dct/internal';
import { serve } from '@jpeg-restart/workers/internal';
import { EncodeSession, type Setup } from './band/session.js';

reserveMemory();
serve((setup: Setup) => new EncodeSession(setup));
