import * as z from 'zod';

export const id = z.string().regex(/^[\w-]{1,64}$/, 'not an id');
