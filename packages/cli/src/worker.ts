import { serve } from '@jpeg-restart/workers/internal';
import { createSession } from './tasks/session.js';

serve(createSession);
