import { layoutWith } from '@/i18n/messages-provider';

export default layoutWith('room', 'report');
