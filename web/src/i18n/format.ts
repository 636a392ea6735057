// Numbers and dates in the present language, with the digits 0–9 that the board and the scores use.
import { language } from ".";

const digits = { numberingSystem: "latn" };

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions) =>
  value.toLocaleString(language.value, { ...digits, ...options });

export const formatDate = (date: number | Date, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }) =>
  new Date(date).toLocaleString(language.value, { ...digits, ...options });
