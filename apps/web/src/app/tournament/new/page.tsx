import { metadataFrom } from '@/features/shell/metadata';

export { NewTournamentPage as default } from '@/features/tournament/new-page';

export const generateMetadata = metadataFrom('meta.pages.newTournament');
