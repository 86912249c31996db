import type { Contenders } from '../contenders.js';
import type { Inputs } from '../inputs.js';
import type { Settings } from '../race.js';

/** What a suite is given. */
export interface Bench {
  inputs: Inputs;
  settings: Settings;
  run: Contenders;
}
