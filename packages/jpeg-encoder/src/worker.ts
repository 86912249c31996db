import { reserveMemory } from '@jpeg-restart/dct';
import { serve } from '@jpeg-restart/workers';
import { EncodeSession, type Setup } from './band/session.js';

reserveMemory();
serve((setup: Setup) => new EncodeSession(setup));
