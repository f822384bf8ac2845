import { describe, expect, it } from 'vitest';

import { after, game } from '../testing/games';
import { judgeLuck } from './luck';

// A 4 or a 6 can be played now, and the other one needs a 3 or a 7 from the stock.
const coinToss = (stock: string) => game('classic', '5H', stock, '4S', '6S');

describe('mistake or bad luck', () => {
  it('calls a toss-up that went wrong unlucky', () => {
    expect(judgeLuck(coinToss('3C KC 7C KD'), '1', 0)).toMatchObject({
      verdict: 'unlucky',
      rival: '2',
      unseen: 4,
    });
  });

  it('calls the same move a mistake once the card that decides it has been seen', () => {
    const luck = judgeLuck(coinToss('3C KC 7C KD'), '1', 1);
    expect(luck).toMatchObject({ verdict: 'mistake', rival: '2', unseen: 3 });
    expect(luck.margin).toBeCloseTo(2, 0);
  });

  it('calls it a mistake when the odds were against it', () => {
    expect(judgeLuck(coinToss('3C 3D 3H 7C'), '1', 0).verdict).toBe('mistake');
  });

  it('calls it unlucky when the odds were for it', () => {
    const luck = judgeLuck(coinToss('3C 7C 7D 7H'), '1', 0);
    expect(luck.verdict).toBe('unlucky');
    expect(luck.margin).toBeLessThan(0);
  });

  it('is exact when the stock is known, or all but one card of it', () => {
    const exact = { verdict: 'mistake', rival: '2', unseen: 0, margin: 2 };
    expect(judgeLuck(coinToss('3C KC 7C KD'), '1', 4)).toEqual(exact);
    expect(judgeLuck(coinToss('3C KC 7C KD'), '1', 3)).toEqual(exact);
  });

  it('leaves the cards that were drawn where they are', () => {
    const position = after(game('classic', 'KH', '5H 3C KC 7C KD', '4S', '6S'), 'd');
    expect(judgeLuck(position, '1', 1)).toMatchObject({ verdict: 'unlucky', unseen: 4 });
  });

  it('gives the same estimate every time', () => {
    const judge = () => judgeLuck(coinToss('3C KC 7C KD QC QD'), '1', 0);
    expect(judge()).toEqual(judge());
  });
});
