import { parseRoomCode, ROOM_CODE_LENGTH } from '@under-par/protocol';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { FieldForm } from '@/ui/field-form';

import styles from './room.module.css';

/** Takes a room's code, or its whole link. */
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
            const code = parseRoomCode(/\/race\/([^/?#]+)/i.exec(text)?.[1] ?? text);
            if (code !== undefined) router.push(`/race/${code}`);
            return code === undefined ? t('malformed', { length: ROOM_CODE_LENGTH }) : undefined;
          }}
        />
      </div>
    </div>
  );
}
