import { serve } from '@jpeg-restart/workers';
import { ReadSession } from './session.js';

serve(() => new ReadSession());
