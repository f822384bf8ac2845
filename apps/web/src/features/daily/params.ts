export type Search = Promise<Record<string, string | string[] | undefined>>;
export type HoleParams = Promise<{ day: string; hole: string }>;

/** A parameter of the address, cut to a length that the server accepts. The server validates it. */
export function readText(value: string | string[] | undefined): string | undefined {
  return [value].flat()[0]?.slice(0, 64);
}

export async function readHole(params: HoleParams): Promise<{ day: string; hole: number }> {
  const { day, hole } = await params;
  return { day: readText(day) ?? '', hole: /^\d$/.test(hole) ? Number(hole) : 0 };
}
