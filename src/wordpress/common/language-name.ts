// The name of a language, as its own speakers write it.

export function languageName(lang: string): string {
  const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang)!;
  return name[0].toUpperCase() + name.slice(1);
}
