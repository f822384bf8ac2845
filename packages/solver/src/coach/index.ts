export { type Advice, adviseRun, type RunAdvice } from './advice';
export {
  coach,
  coachField,
  type Coaching,
  type CoachOptions,
  type Game,
  type Totals,
} from './coach';
export { explainHint, type HintReason } from './hint-reason';
export { type Contrast, type Judgement, MISTAKE, type Verdict } from './judgement';
export type { Option } from './options';
export { type Reason, reasonsFor } from './reasons';
export { type Tip, TIP_OF_REASON, TIPS } from './tips';
export { runKey } from '../runs';
