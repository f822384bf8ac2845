// Next runs this in the browser before anything else of ours.
import { tolerateTranslators } from '@/features/translation/tolerance';
import { askInChosenLocale } from '@/i18n/chosen-locale';

tolerateTranslators();
askInChosenLocale();
