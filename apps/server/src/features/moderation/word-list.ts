import {
  DataSet,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from 'obscenity';

/** The library knows only English. A bar is the edge of a word, and its transformers undouble most letters. */
const FRENCH = [
  'conard',
  'conasse',
  'encule',
  'merde',
  'putain',
  '|pute|',
  'salope',
  'salaud',
  '|nique|',
  '|niquer',
  '|pede|',
  'bougnoul',
  '|negre',
  'youpin',
  '|fdp|',
  '|ntm|',
];

const words = new DataSet<{ originalWord: string }>().addAll(englishDataset);
for (const word of FRENCH) words.addPhrase((phrase) => phrase.addPattern(parseRawPattern(word)));
const matcher = new RegExpMatcher({ ...words.build(), ...englishRecommendedTransformers });

/** It also finds honest names, such as Dickson, so it must never refuse one. */
export function holdsListedWord(name: string): boolean {
  return matcher.hasMatch(name.normalize('NFKD').replace(/\p{M}/gu, ''));
}
