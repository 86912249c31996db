import { serve } from '@jpeg-restart/workers';
import { DecodeSession } from './session.js';

serve(() => new DecodeSession());
