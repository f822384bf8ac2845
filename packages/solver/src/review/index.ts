export { Appraiser, type Outcome } from './appraiser';
export { type Comparison, compareLines, perfectLineBeside, type Side } from './comparison';
export { type Crossroads, type Fork, weighForks, type Way } from './forks';
export {
  type CostlyMove,
  type Findings,
  type LineReview,
  reviewLine,
  reviewSteps,
} from './line-review';
export { judgeLuck, type Luck, RESHUFFLES } from './luck';
export { type Moment, storyOf } from './story';
