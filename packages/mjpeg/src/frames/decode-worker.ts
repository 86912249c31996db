import { serve } from '@jpeg-restart/workers';
import { decodeSession } from './decode-session.js';

serve(() => decodeSession);
