// Reads a `_headers` file: a path, where `*` stands for anything, then its headers, indented.

function matches(pattern, path) {
  const parts = pattern.split('*').map((part) => part.replace(/[^\w/-]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`).test(path);
}

/** The headers of every rule that matches a path. */
export function headersFor(rules, path) {
  const headers = {};
  let applies = false;
  for (const line of rules.split('\n')) {
    const [, name, value] = /^\s+([\w-]+):\s*(.*)$/.exec(line) ?? [];
    if (line.startsWith('/')) applies = matches(line.trim(), path);
    else if (applies && name) headers[name] = value;
  }
  return headers;
}
