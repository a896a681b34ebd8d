// What compiled sentences call. Numbers are written here, because starting `Intl.NumberFormat`
// takes a phone tens of milliseconds.

type Value = string | number | boolean;
type Cases = Record<string, string>;

/** A number with at most one decimal, and its digits in groups of three. */
export function figure(value: Value, [group, decimal]: string[]): string {
  const [whole, tenths] = `${Number(Number(value).toFixed(1))}`.split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, group);
  return tenths ? grouped + decimal + tenths : grouped;
}

export const spelt = (value: Value, names: string[]): string => names[Number(value)] ?? `${value}`;

export const select = (value: Value, cases: Cases): string => cases[`${value}`] ?? cases.other;

const pluralRules = new Map<string, Intl.PluralRules>();

export function plural(
  value: Value,
  lang: string,
  type: Intl.PluralRuleType,
  cases: Cases,
): string {
  if (`=${value}` in cases) return cases[`=${value}`];
  const rules = pluralRules.get(lang + type) ?? new Intl.PluralRules(lang, { type });
  pluralRules.set(lang + type, rules);
  return select(rules.select(Number(value)), cases);
}
