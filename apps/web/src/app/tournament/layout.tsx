import { layoutWith } from '@/i18n/messages-provider';

export default layoutWith('tournament', 'room', 'leaderboard', 'report');
