import { serve } from '@jpeg-restart/workers';
import { createSession } from './tasks/session.js';

serve(createSession);
