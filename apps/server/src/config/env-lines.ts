// The syntax of `.env`. Node's `parseEnv` is not used: it cuts a password at any `#`, and skips a bad line in silence.

export interface EnvLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** As it is written. Absent if the line sets nothing. */
  readonly name?: string;
  /** Absent if its quotes do not match. */
  readonly value?: string;
  readonly quote?: 'single' | 'double';
  /** What follows an unquoted value, from its `#` on. */
  readonly comment?: string;
}

/** `NAME=value`, also as sh, cmd, PowerShell and YAML have it. */
const ASSIGNMENT = /^(?:export\s+|set\s+|\$env:)?([a-z_][\w. -]*?)\s*(?:=|:(?=\s|$))(.*)$/is;
/** Word processors turn straight quotes into curly ones. */
const QUOTED = [
  ['single', /^['‘’](.*?)['‘’][;,]?(?:\s*#.*)?$/s],
  ['double', /^["“”]((?:\\"|[^"])*?)["“”][;,]?(?:\s*#.*)?$/s],
] as const;

/** `>` in Windows PowerShell writes UTF-16 after a byte order mark, and `>>` adds it to any file without one. */
export function decodeEnv(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes).replaceAll('\0', '');
}

function readValue(rest: string): Pick<EnvLine, 'value' | 'quote' | 'comment'> {
  const text = rest.trim();
  for (const [quote, shape] of QUOTED) {
    const [, value] = shape.exec(text) ?? [];
    if (value !== undefined)
      return { value: quote === 'double' ? value.replaceAll('\\"', '"') : value, quote };
  }
  if (/^["'“”‘’]/.test(text)) return {};
  const [, value = '', comment] = /^(.*?)(?:\s(#.*))?$/s.exec(rest) ?? [];
  return { value: value.trim(), comment };
}

/** Every line but the blank ones and the comments. */
export function readEnvLines(content: string): EnvLine[] {
  return content.split(/\r\n|[\r\n]/).flatMap((raw, index) => {
    const text = raw.replace(/^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu, '');
    if (!text || /^(#|;|\/\/)/.test(text)) return [];
    // `echo "A=b"` and `set "A=b"` in cmd quote the whole line.
    const [, name, rest = ''] = ASSIGNMENT.exec(text.replace(/^(?:set\s+)?"(\w+=.*)"$/i, '$1')) ?? [];
    return [{ number: index + 1, text, name, ...(name && readValue(rest)) }];
  });
}
