import type { Rules } from '@under-par/engine';
import { summarise, type Survey } from '@under-par/solver';
import type { BlindSurvey } from '@under-par/solver/blind';

import blindSurveys from './blind-surveys.json';
import histograms from './surveys.json';

/** The command that produced `surveys.json`, run once for each rule set. */
export const SURVEY_COMMAND = 'under-par survey --rules classic --count 1000000 --seed 1';

/** Blake and Gent's share of winnable classic deals, with the margin that they give. */
export const PUBLISHED = { share: 0.45109, margin: 0.00032 };

export function surveyOf(rules: Rules): Survey {
  const counts = Object.entries(histograms[rules]);
  return summarise(new Map(counts.map(([perfect, deals]) => [Number(perfect), deals])));
}

/** The command that printed each part of `blind-surveys.json`, with `--json`. */
export const BLIND_SURVEY_COMMAND = 'under-par survey --blind --rules classic --count 200 --seed 1';

export function blindSurveyOf(rules: Rules): BlindSurvey {
  // JSON has no tuples, so its intervals are typed as lists.
  return blindSurveys[rules] as unknown as BlindSurvey;
}
