import { BOT_STRENGTHS, LIMITS, type MemberView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { api } from '@/api/client';
import { ReportButton, ReportDialog } from '@/features/moderation/report';
import { Avatar } from '@/features/players/player-name';
import { RenameDialog } from '@/features/players/rename-dialog';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Icon } from '@/ui/icon';
import { Sentence } from '@/ui/sentence';

import { Confirm } from './confirm';
import styles from './members.module.css';
import { nameIn, RacerName } from './names';
import { ReactionBar } from './reactions';
import type { RoomProps } from './room-session';
import { forfeitOnRemoval } from './room-view';

type Status = 'ready' | 'notReady' | 'away' | 'host' | 'watching' | 'waiting' | 'racing';

/** Who is here, with their ready marks, and all that can be done about them. */
export function Members(props: RoomProps): ReactNode {
  const { room, playerId, session } = props;
  const t = useTranslations();
  const [renaming, setRenaming] = useState(false);
  const [chosenId, choose] = useState<string>();
  const chosen = room.members.find((member) => member.playerId === chosenId);
  const own = room.members.find((member) => member.playerId === playerId);
  const hosts = own !== undefined && room.hostId === playerId;
  const underWay = room.phase === 'countdown' || room.phase === 'running';

  function statusOf(member: MemberView): Status {
    if (member.away && member !== own) return 'away';
    const seat = room.seats.find((one) => one.playerId === member.playerId);
    if (underWay && seat?.final === false) return 'racing';
    if (member.spectating) return 'watching';
    if (!member.seated || underWay) return 'waiting';
    if (member.ready) return 'ready';
    // Before the first race, the host shows that they are ready by starting.
    return member.playerId === room.hostId && !room.race?.tonight ? 'host' : 'notReady';
  }
  const seated = room.members.filter((member) => member.seated);
  const ready = seated.filter((member) => ['ready', 'host'].includes(statusOf(member)));

  return (
    <section className="paper">
      <div className={clsx('band', styles.head)}>
        <h2 className="label">{t('room.inTheRoom')}</h2>
        {!underWay && <b>{t('room.readyCount', { ready: ready.length, all: seated.length })}</b>}
      </div>
      <ul className={styles.managed} data-testid="members">
        {room.members.map((member) => {
          const status = statusOf(member);
          const role = member.strength
            ? t(`room.strength.${member.strength}`)
            : member.playerId === room.hostId && status !== 'host' && t('room.status.host');
          return (
            <li key={member.playerId} className={clsx(styles.member, member === own && styles.own)}>
              {member.bot ? (
                <span className={styles.bot}>
                  <Icon name="bot" />
                </span>
              ) : (
                <Avatar name={member.name} own={member === own} />
              )}
              <span className={styles.who}>
                <RacerName racer={member} among={room.members} playerId={playerId} />
                {role && <small>{role}</small>}
              </span>
              {member === own ? (
                <Button look="bare" icon="pencil" iconOnly onClick={() => setRenaming(true)}>
                  {t('player.rename')}
                </Button>
              ) : (
                (hosts || !member.bot) && (
                  <Button
                    look="bare"
                    icon={member.bot ? 'x' : 'more'}
                    iconOnly
                    onClick={() =>
                      member.bot && !forfeitOnRemoval(room, member.playerId)
                        ? void session.command((at) =>
                            api.room.remove.mutate({ ...at, playerId: member.playerId }),
                          )
                        : choose(member.playerId)
                    }
                  >
                    <Sentence>
                      {t(member.bot ? 'room.removeBot' : hosts ? 'room.manage' : 'report.title', {
                        name: nameIn(room.members, member),
                      })}
                    </Sentence>
                  </Button>
                )
              )}
              <span className={styles.status} data-status={status}>
                {t(`room.status.${status}`)}
                <span className={styles.mark}>
                  {status === 'ready' && <Icon name="check" size={15} />}
                  {status === 'host' && <Icon name="flag" size={15} />}
                </span>
              </span>
            </li>
          );
        })}
      </ul>
      {room.members.length === 1 && <p className={styles.alone}>{t('room.alone')}</p>}
      {hosts && seated.length < LIMITS.seatsInRoom && <BotPicker {...props} />}
      {own && (
        <div className={styles.foot}>
          <ReactionBar session={session} />
          <OwnChoices {...props} own={own} />
        </div>
      )}
      {renaming && <RenameDialog onClose={() => setRenaming(false)} />}
      {chosen && hosts && (
        <MemberDialog {...props} member={chosen} onClose={() => choose(undefined)} />
      )}
      {chosen && !hosts && (
        <ReportDialog
          of={{ playerId: chosen.playerId, name: chosen.name }}
          onClose={() => choose(undefined)}
        />
      )}
    </section>
  );
}

function BotPicker({ session }: RoomProps): ReactNode {
  const t = useTranslations('room');
  return (
    <fieldset className={styles.bots}>
      <legend className="label">{t('addBot')}</legend>
      {BOT_STRENGTHS.map((strength) => (
        <Button
          key={strength}
          icon="plus"
          onClick={() => void session.command((at) => api.room.addBot.mutate({ ...at, strength }))}
        >
          {t(`strength.${strength}`)}
        </Button>
      ))}
    </fieldset>
  );
}

function OwnChoices({ room, playerId, session, own }: RoomProps & { own: MemberView }): ReactNode {
  const t = useTranslations('room');
  const [asking, setAsking] = useState(false);
  const spectating = !own.spectating;
  const leavesMatch =
    spectating && room.nextLeg > 1 && forfeitOnRemoval(room, playerId) !== undefined;
  const toggle = (): void =>
    void session.command((at) => api.room.spectate.mutate({ ...at, spectating }));
  return (
    <div className={styles.choices}>
      <Button look="bare" onClick={leavesMatch ? () => setAsking(true) : toggle}>
        {t(own.spectating ? 'takeSeat' : 'justWatch')}
      </Button>
      {asking && (
        <Confirm
          title={t('leaving.match.title')}
          note={t('leaving.match.note')}
          action={t('justWatch')}
          cancel={t('leaving.stay')}
          onConfirm={toggle}
          onClose={() => setAsking(false)}
        />
      )}
      {room.ownerId === playerId && room.hostId !== playerId && (
        <Button
          look="bare"
          onClick={() =>
            void session.command((at) => api.room.passHost.mutate({ ...at, playerId }))
          }
        >
          {t('takeHost')}
        </Button>
      )}
    </div>
  );
}

interface Props extends RoomProps {
  readonly member: MemberView;
  readonly onClose: () => void;
}

/** What the host can do about another person, or about a bot that has something to lose. */
function MemberDialog({ room, session, member, onClose }: Props): ReactNode {
  const t = useTranslations('room');
  const { playerId, bot } = member;
  const name = nameIn(room.members, member);
  const forfeit = forfeitOnRemoval(room, playerId);
  const [ending, setEnding] = useState(false);
  const isPlaying = room.seats.some((seat) => seat.playerId === playerId && !seat.final);
  const canEnd = room.phase === 'running' && isPlaying && member.away;
  const run = (procedure: 'endAttempt' | 'passHost' | 'remove'): void => {
    onClose();
    void session.command((at) => api.room[procedure].mutate({ ...at, playerId }));
  };
  if (ending && canEnd) {
    return (
      <Confirm
        title={t('endAttempt.title')}
        note={t('endAttempt.note', { name })}
        action={t('endAttempt.action')}
        cancel={t('endAttempt.cancel')}
        onConfirm={() => run('endAttempt')}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {canEnd && <Button onClick={() => setEnding(true)}>{t('endAttempt.action')}</Button>}
      {!bot && (
        <Button icon="flag" disabled={!member.online} onClick={() => run('passHost')}>
          {t('makeHost')}
        </Button>
      )}
      {playerId !== room.ownerId && (
        <>
          <Button icon="x" onClick={() => run('remove')}>
            <Sentence>{bot ? t('removeBot', { name }) : t('remove')}</Sentence>
          </Button>
          <p className="soft">
            {forfeit && <b>{t(`removeCost.${forfeit}`)}</b>} {!bot && t('removeNote')}
          </p>
        </>
      )}
      {!bot && <ReportButton look="plain" of={{ playerId, name: member.name }} />}
    </Dialog>
  );
}
