import type { IconName } from '@/ui/icon';

/** Something that can be done to the game on the table. */
export interface MenuAction {
  readonly label: string;
  readonly icon: IconName;
  readonly disabled?: boolean;
  readonly run: () => void;
}
