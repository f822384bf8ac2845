import { metadataFrom } from '@/features/shell/metadata';

export { QueuePage as default } from '@/features/queue/queue-page';

export const generateMetadata = metadataFrom('meta.pages.queue');
