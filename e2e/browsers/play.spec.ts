import { expect } from '@playwright/test';
import { startPosition } from '@under-par/engine';
import { Client, upToPlay } from '@under-par/server/testing';
import { numberedDeal, solve } from '@under-par/solver';

import { keepToOneDay } from '../support/day';
import { scoutRace } from '../support/race';
import { lostLine, playHole } from '../support/replay';
import { translateForever } from '../support/translator';
import { test } from './fixtures';
import { testId } from './tab';

test('solo: a deal is hinted, left for another, resumed, translated and won', async ({ tab }) => {
  const game = numberedDeal('easy', 3);
  await tab.open('/play?level=easy&deal=3');
  await tab.expectLine(game, '');
  await tab.click(testId('hint'));
  await tab.expect(() => document.querySelectorAll('[data-hinted]').length).toBe(1);
  await tab.click(testId('stock'));
  await tab.expectLine(game, 'd');
  await tab.click(testId('undo'));
  await tab.expectLine(game, '');

  const start = upToPlay(game.line, 10);
  await tab.play(game, start);
  await tab.expectLine(game, start);
  await tab.open('/play?level=hard&deal=2');
  await tab.expectLine(numberedDeal('hard', 2), '');
  await tab.open('/play?level=easy&deal=3');
  await tab.expectLine(game, start);
  await tab.run(translateForever);
  await tab.play(game, game.line, start);
  await tab.expectText(testId('result'), 'Next deal');
});

test('a race is made, started and won against a rival', async ({ tab, productUrl }) => {
  await tab.open('/');
  // The cards come with the script that makes the button work.
  await tab.expect(() => document.querySelectorAll('[data-card]').length).toBe(36);
  await tab.click(testId('create-room'));
  await tab.expectText(testId('link'), '/race/');
  const code = await tab.run(() => location.pathname.slice(-6));
  const rival = await Client.enter(productUrl);
  await rival.api.room.join.mutate({ code });
  await rival.watch(code);
  await tab.expectText(testId('members'), rival.player.name);

  await tab.click(testId('start-race'));
  const { attempt, line, ...game } = await scoutRace(rival, code);
  await tab.expectLine(game, '');
  await rival.play(attempt, upToPlay(line, 4));
  await tab.expectText(testId('lanes'), '31');
  await tab.play(game, line);
  const places = async () =>
    (await rival.api.room.get.query({ code })).seats.map(({ place }) => place);
  await expect.poll(places).toContain(1);
  await rival.api.attempt.resign.mutate({ attemptId: attempt.id });
  await tab.expectText(testId('places'), rival.player.name);
  rival.close();
});

test('a hole is played through an outage, and reaches the board', async ({
  tab,
  network,
  productUrl,
}) => {
  await keepToOneDay(productUrl);
  const { day, game } = await playHole(productUrl, 1, 'lost');
  const { line } = solve(startPosition(game.rules, game.deal));
  await tab.open(`/daily/${day}/1`);
  await tab.expectLine(game, '');
  const start = upToPlay(line, 10);
  await tab.play(game, start);
  network.fail();
  await tab.expectText('main', 'Reconnecting');
  network.mend();
  await tab.expect(() => document.body.innerText).not.toContain('Reconnecting');
  await tab.play(game, line, start);
  await tab.expectText(testId('result'), '1st of');
  await tab.open('/leaderboard?hole=1');
  await tab.expectText(testId('board'), 'You');
});

test('a review finds the move that lost a game', async ({ tab }) => {
  const game = numberedDeal('hard', 3);
  const { line, losing } = lostLine(game);
  await tab.open('/play?level=hard&deal=3');
  await tab.expectLine(game, '');
  await tab.play(game, line);
  await tab.press('This game');
  await tab.press('Review');
  await tab.expectText(testId('finding'), `Move ${losing + 1} lost the deal`);
  await tab.expectText(testId('lead'), 'You gave away');
  await tab.expectLine(game, line.slice(0, losing));
});

test('offline: solo play goes on in the chosen language, and a page returns by itself', async ({
  tab,
  network,
}) => {
  await tab.open('/');
  // It takes control only once it has stored the whole release.
  const isStored = () => tab.run(() => navigator.serviceWorker.controller !== null);
  await expect.poll(isStored, { timeout: 90_000 }).toBe(true);
  await tab.press('Menu');
  await tab.press('Français');
  await tab.expect(() => document.documentElement.lang).toBe('fr');
  network.fail();

  const game = numberedDeal('hard', 2);
  await tab.open('/play?level=hard&deal=2');
  await tab.expectLine(game, '');
  await tab.expectText(testId('undo'), 'Annuler');
  await tab.click(testId('hint'));
  await tab.expect(() => document.querySelectorAll('[data-hinted]').length).toBe(1);
  await tab.open('/solve?pysol=2');
  await tab.expectText(testId('verdict'), '−5');

  await tab.open('/leaderboard?hole=2');
  await tab.expectText('h1', 'Le serveur ne répond pas');
  network.fail(502);
  await tab.expectText('h1', 'Le serveur est en panne');
  network.mend();
  await tab.expectText('title', 'Classement');
  expect(await tab.run(() => location.search)).toBe('?hole=2');
});
