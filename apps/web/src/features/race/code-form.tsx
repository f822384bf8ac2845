import { parseRoomCode, ROOM_CODE_LENGTH, TOURNAMENT_CODE_LENGTH } from '@under-par/protocol';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { FieldForm } from '@/ui/field-form';

import styles from './room.module.css';

/** Takes a room's or a tournament's code, or its whole link. */
export function CodeForm(): ReactNode {
  const t = useTranslations('room.code');
  const router = useRouter();
  return (
    <div className="paper">
      <div className={styles.part}>
        <FieldForm
          label={t('label')}
          action={t('join')}
          placeholder="K7M2QX"
          autoCapitalize="characters"
          onSubmit={(text) => {
            const typed = /\/(?:race|tournament)\/([^/?#]+)/i.exec(text)?.[1] ?? text;
            const [room, id] = [parseRoomCode(typed), parseRoomCode(typed, TOURNAMENT_CODE_LENGTH)];
            if (!room && !id) return t('malformed', { length: ROOM_CODE_LENGTH });
            router.push(room ? `/race/${room}` : `/tournament/${id ?? ''}`);
            return undefined;
          }}
        />
      </div>
    </div>
  );
}
