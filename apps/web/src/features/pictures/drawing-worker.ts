// Draws pictures on a thread of its own. One takes as long as a dozen pages.
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';

import { draw, type Font } from './draw';

// Only on Linux does a thread have a priority of its own.
if (process.platform === 'linux') {
  setPriority(Math.min(getPriority() + 5, constants.priority.PRIORITY_LOW));
}

const { fonts } = workerData as { fonts: Font[] };

// A failure ends the thread, which is how its parent learns of it.
parentPort?.on('message', (scene: string) => {
  void draw(scene, fonts).then((png) => parentPort?.postMessage(png));
});
