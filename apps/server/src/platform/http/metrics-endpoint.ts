import type { RequestListener } from 'node:http';

import type { Metrics } from './metrics';

/** Answers GET /metrics, on a port that players are never sent to. */
export function metricsEndpoint({ registry }: Metrics): RequestListener {
  return (request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') {
      response.writeHead(404).end();
      return;
    }
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  };
}
