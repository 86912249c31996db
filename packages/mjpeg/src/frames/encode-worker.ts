import { serve } from '@jpeg-restart/workers';
import { encodeSession } from './encode-session.js';

serve(() => encodeSession);
