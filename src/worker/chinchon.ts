import { type Advice, advise } from '../chinchon/coach.ts';
import type { View } from '../chinchon/view.ts';

export interface ChinchonJobs {
  chinchonAdvice(view: View): Advice;
}

export const chinchonJobs = (): ChinchonJobs => ({ chinchonAdvice: (view) => advise(view) });
