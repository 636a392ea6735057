/** Makes a language's chooser between a singular and a plural. Hindi and Bengali, for one, count 0 as singular. */
export function pluralIn(language: string): (count: number, one: string, other: string) => string {
  const rules = new Intl.PluralRules(language);
  return (count, one, other) => (rules.select(count) === "one" ? one : other);
}
