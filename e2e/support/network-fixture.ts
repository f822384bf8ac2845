import { test as base } from './fixtures';
import { Network } from './network';

/** Tests whose pages reach the product through a `network` that can fail. */
export const test = base.extend<{ network: Network }>({
  network: async ({ productUrl }, use) => {
    const network = await Network.to(productUrl);
    await use(network);
    network.close();
  },
  baseURL: ({ network }, use) => use(network.url),
});
