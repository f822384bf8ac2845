import { runTask, type Tasks } from './tasks';

addEventListener('message', ({ data: [task, input] }: MessageEvent<[keyof Tasks, unknown]>) =>
  postMessage({ result: runTask(task, input, (progress) => postMessage({ progress })) }),
);
