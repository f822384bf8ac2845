// Next runs this in the browser before anything else of ours.
import { stopStrayPresses } from '@/features/input/stray-presses';
import { wakeSoundOnGestures } from '@/features/table/sound';
import { tolerateTranslators } from '@/features/translation/tolerance';
import { holdInstallPrompt } from '@/features/welcome/install';
import { askInChosenLocale } from '@/i18n/chosen-locale';

tolerateTranslators();
askInChosenLocale();
stopStrayPresses();
wakeSoundOnGestures();
holdInstallPrompt();
