export interface Ok<Value> {
  readonly ok: true;
  readonly value: Value;
}

export type Refused<Code extends string, Detail = unknown> = {
  readonly ok: false;
  readonly code: Code;
} & Detail;

/** A value, or a coded reason why there is none. Only a bug throws. */
export type Result<Value, Code extends string, Detail = unknown> =
  Ok<Value> | Refused<Code, Detail>;

export function ok<Value>(value: Value): Ok<Value> {
  return { ok: true, value };
}

export function refuse<const Code extends string>(code: Code): Refused<Code>;
export function refuse<const Code extends string, Detail extends object>(
  code: Code,
  detail: Detail,
): Refused<Code, Detail>;
export function refuse(code: string, detail?: object): Refused<string> {
  return { ok: false, code, ...detail };
}

/** The value of a result that cannot be a refusal unless there is a bug. */
export function unwrap<Value>(result: Result<Value, string>): Value {
  if (!result.ok) throw new Error(`Unexpected refusal: ${result.code}`);
  return result.value;
}
