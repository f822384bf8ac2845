import { layoutWith } from '@/i18n/messages-provider';

export default layoutWith('daily', 'leaderboard', 'medal', 'queue', 'coach');
