import { serve } from '@jpeg-restart/workers';
import { EncodeSession } from './band/session.js';

serve(() => new EncodeSession());
