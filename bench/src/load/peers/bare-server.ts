// The baseline: socket.io that checks and stores nothing, and sends as many messages as we do.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http);
io.on('connection', (socket) => {
  let code = '';
  let leftBefore: unknown;
  socket.on('room:watch', (input: { code: string }, answer: (answer: object) => void) => {
    ({ code } = input);
    void socket.join(code);
    answer({ ok: true });
  });
  socket.on('attempt:act', (input: Record<string, unknown>, answer: (answer: object) => void) => {
    const { seq, left } = input;
    answer({ ok: true, seq });
    if (left === leftBefore) return;
    leftBefore = left;
    io.to(code).emit('room:progress', { code, playerId: socket.id, left });
  });
});
http.listen(0, '127.0.0.1', () => process.send?.((http.address() as AddressInfo).port));
process.on('disconnect', () => process.exit());
