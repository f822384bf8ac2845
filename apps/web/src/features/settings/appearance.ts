export const SETTINGS_KEY = 'under-par.settings';

interface Appearance {
  readonly theme?: string;
  readonly reduceMotion?: boolean;
  readonly leftHanded?: boolean;
}

/** Sets the attributes that stylesheets read. It is also inlined, so it must be self-contained. */
export function applyAppearance(chosen: Appearance): void {
  const { dataset } = document.documentElement;
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const systemIsStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  dataset.theme =
    chosen.theme === 'dark' || (chosen.theme !== 'light' && systemIsDark) ? 'dark' : 'light';
  dataset.motion = chosen.reduceMotion === true || systemIsStill ? 'reduced' : 'full';
  dataset.hand = chosen.leftHanded === true ? 'left' : 'right';
}

/** Runs before the first paint, so that the page never flashes in the wrong theme. */
export function appearanceScript(): string {
  return `{let saved;try{saved=JSON.parse(localStorage.getItem('${SETTINGS_KEY}')).value}catch{}(${String(applyAppearance)})(saved||{})}`;
}

export function isMotionReduced(): boolean {
  return document.documentElement.dataset.motion === 'reduced';
}
