// What a chat program shows for a replay's link.
import { DRAW, formatScore, PAR, parseBoard, rankOf, suitOf, unwrap } from '@under-par/engine';
import { positionAt } from '@under-par/engine/replay';
import { NO_NAME, type ReplaySummary } from '@under-par/protocol';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';

import { plainOutcome } from '@/api/outcome';
import { serverApi } from '@/api/server-client';
import {
  COLOURS,
  DISPLAY,
  drawable,
  noPicture,
  picture,
  ScoreFigure,
} from '@/features/pictures/picture';
import { describePage, UNLISTED } from '@/features/shell/metadata';
import { isolate } from '@/ui/isolate';

import { describeContest } from './subject';

export async function replayMetadata(id: string): Promise<Metadata> {
  const t = await getTranslations();
  const found = await plainOutcome(serverApi.replay.summary.query({ id }));
  if (!found.ok) {
    const why =
      found.code === 'replay-closed'
        ? 'closed'
        : found.code === 'unknown-replay'
          ? 'unknown'
          : 'any';
    const description = t(`review.meta.replay.${why}`);
    const page = await describePage({ title: t('review.meta.replay.title'), description });
    return { ...page, ...UNLISTED };
  }
  const replay = found.value;
  const name = replay.name === NO_NAME ? t('player.nameless') : isolate(replay.name);
  const title = `${name} · ${formatScore(replay.score)}`;
  const description = `${describeContest(t, replay)}. ${await describeResult(replay)}.`;
  const invitation = replay.score === replay.perfect ? 'perfect' : 'any';
  // Chat programs cache a picture by its address, so the name, which can change, is part of it.
  const url = `/replay/${id}/picture?v=${encodeURIComponent(replay.name)}`;
  return describePage({
    title,
    description: `${description} ${t(`review.meta.replay.${invitation}`)}`,
    picture: { url, alt: `${title}. ${description}` },
  });
}

export async function replayPicture(id: string): Promise<Response> {
  const t = await getTranslations();
  const found = await plainOutcome(serverApi.replay.summary.query({ id }));
  if (!found.ok) return noPicture(found.code);
  const replay = found.value;
  const { rules, board, line, score, perfect } = replay;
  const cards = positionAt({ rules, deal: unwrap(parseBoard(board)) }, line).pile.slice(1);
  const name =
    (replay.name === NO_NAME ? undefined : drawable(replay.name)) ?? t('review.meta.replay.title');

  return picture([
    <div key="result" style={{ display: 'flex', alignItems: 'center', gap: 48 }}>
      <ScoreFigure score={score} perfect={score === perfect} size={250} />
      <div style={{ display: 'flex', flexDirection: 'column', gap: 12, width: 774 }}>
        <div
          style={{
            fontFamily: DISPLAY,
            fontSize: name.length > 14 ? 52 : 84,
            wordBreak: 'break-word',
          }}
        >
          {name}
        </div>
        <div style={{ color: COLOURS.brass }}>{drawable(await describeResult(replay))}</div>
        <div style={{ color: COLOURS.onFeltSoft, fontSize: 28 }}>
          {drawable(describeContest(t, replay))}
        </div>
      </div>
    </div>,
    <div
      key="line"
      style={{ display: 'flex', flexWrap: 'wrap', gap: 5, fontFamily: DISPLAY, fontSize: 23 }}
    >
      {cards.map((card, index) => {
        const isDrawn = line[index] === DRAW;
        const ink = 'DH'.includes(suitOf(card)) ? COLOURS.cardRed : COLOURS.cardBlack;
        return (
          <div
            key={card}
            style={{
              display: 'flex',
              alignItems: 'center',
              justifyContent: 'center',
              width: 36,
              height: 50,
              border: `2px solid ${isDrawn ? COLOURS.feltLine : COLOURS.card}`,
              borderRadius: 6,
              backgroundColor: isDrawn ? 'transparent' : COLOURS.card,
              color: isDrawn ? COLOURS.onFeltSoft : ink,
            }}
          >
            {t(`card.face.${rankOf(card)}`)}
          </div>
        );
      })}
    </div>,
  ]);
}

async function describeResult({ score, perfect }: ReplaySummary): Promise<string> {
  const t = await getTranslations('score');
  const toPar =
    score > PAR
      ? `${score} ${t('cardsLeft', { count: score })}`
      : t('underPar', { strokes: PAR - score });
  return `${toPar} · ${t('offPerfect', { strokes: score - perfect })}`;
}
