import { serve } from '@jpeg-restart/workers';
import { createEncodeSession } from './tasks/encode.js';

serve(createEncodeSession);
