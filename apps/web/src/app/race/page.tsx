import { metadataFrom } from '@/features/shell/metadata';

export { RaceLanding as default } from '@/features/race/race-landing';

export const generateMetadata = metadataFrom('meta.pages.race');
