import { Store } from '@/state/store';

/** Chromium's event, which no standard has. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** There while the browser would install the site if asked. */
export const installPrompt = new Store<InstallPrompt | undefined>(undefined);

/** The browser offers this once, as the page loads, and would otherwise ask a newcomer at once. */
export function holdInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.set(event as InstallPrompt);
  });
  addEventListener('appinstalled', () => installPrompt.set(undefined));
}
