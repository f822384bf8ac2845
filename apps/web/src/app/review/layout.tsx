export { ReviewLayout as default } from '@/features/review/layout';
