// Every other /race/CODE is rewritten to this page, so that one render serves all rooms.
import { metadataFrom, UNLISTED } from '@/features/shell/metadata';

export { AddressedRoom as default } from '@/features/race/addressed-room';

export const generateMetadata = metadataFrom('meta.pages.room', UNLISTED);
