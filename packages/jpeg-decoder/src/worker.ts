import { reserveMemory } from '@jpeg-restart/dct';
import { serve } from '@jpeg-restart/workers';
import { DecodeSession, type Setup } from './session.js';

reserveMemory();
serve((setup: Setup) => new DecodeSession(setup));
