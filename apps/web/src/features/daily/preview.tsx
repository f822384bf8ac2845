// A scorecard as a picture, and what a chat program shows for its link.
import { formatScore } from '@under-par/engine';
import { formatPlace, NO_NAME, startOf } from '@under-par/protocol';
import type { Metadata } from 'next';
import { getFormatter, getTranslations } from 'next-intl/server';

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
import { describePage, pageMetadata } from '@/features/shell/metadata';

import { pictureHref, totalsOf } from './round';

export async function roundMetadata(
  day: string | undefined,
  playerId: string | undefined,
): Promise<Metadata> {
  const found = playerId && (await plainOutcome(serverApi.daily.card.query({ day, playerId })));
  if (!found || !found.ok || !found.value.placing) return pageMetadata('meta.pages.daily');
  const t = await getTranslations();
  const { number, name, holes, placing } = found.value;
  const shows = [name, ...holes.map(({ score }) => score), placing.place, placing.of];
  return describePage({
    title: t('meta.pages.daily.title'),
    description: t('meta.pages.daily.description'),
    previewTitle: t('daily.share.preview', { score: formatScore(totalsOf(holes).score), number }),
    picture: { url: pictureHref(found.value.day, playerId, shows), alt: t('daily.share.picture') },
  });
}

export async function cardPicture(day: string, playerId: string): Promise<Response> {
  const found = await plainOutcome(serverApi.daily.card.query({ day, playerId }));
  if (!found.ok) return noPicture(found.code);
  const [t, format] = [await getTranslations(), await getFormatter()];
  const { number, holes, placing, streak } = found.value;
  const total = totalsOf(holes);
  const date = format.dateTime(startOf(day), { dateStyle: 'long' });
  const title = t('daily.kicker', { number, players: 0 });
  const name = found.value.name === NO_NAME ? undefined : drawable(found.value.name);
  const standing = [
    placing &&
      t('daily.share.standing', { place: formatPlace(placing, t('common.tie')), of: placing.of }),
    streak > 1 && t('daily.streak', { days: streak }),
  ];

  return picture([
    <div key="total" style={{ display: 'flex', alignItems: 'center', gap: 40 }}>
      <ScoreFigure
        score={total.score}
        perfect={total.holes > 0 && total.score === total.perfect}
        size={220}
      />
      <div style={{ display: 'flex', flexDirection: 'column', gap: 10, width: 812 }}>
        <div
          style={{
            fontFamily: DISPLAY,
            fontSize: name && name.length > 14 ? 48 : 72,
            wordBreak: 'break-word',
          }}
        >
          {name ?? drawable(title)}
        </div>
        <div style={{ color: COLOURS.brass }}>{drawable(standing.filter(Boolean).join(' · '))}</div>
        <div style={{ color: COLOURS.onFeltSoft, fontSize: 28 }}>
          {drawable(name ? `${title} · ${date}` : date)}
        </div>
      </div>
    </div>,
    <div
      key="holes"
      style={{ display: 'flex', border: `2px solid ${COLOURS.feltLine}`, borderRadius: 18 }}
    >
      {holes.map(({ level, perfect, score }, index) => (
        <div
          key={level}
          style={{
            display: 'flex',
            flex: 1,
            flexDirection: 'column',
            alignItems: 'center',
            gap: 8,
            height: 186,
            paddingTop: 14,
            borderLeft: `${index > 0 ? 2 : 0}px solid ${COLOURS.feltLine}`,
          }}
        >
          <div style={{ color: COLOURS.onFeltSoft, fontSize: 26 }}>
            {drawable(t(`level.name.${level}`))}
          </div>
          {score !== null && <ScoreFigure score={score} perfect={score === perfect} size={116} />}
        </div>
      ))}
    </div>,
  ]);
}
