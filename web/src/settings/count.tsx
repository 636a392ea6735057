import { useState } from "preact/hooks";

interface Props {
  label: string;
  hint: string;
  value: number;
  onChange(value: number): void;
}

/** Devanagari and Bengali keyboards type their own digits, which both end in 6 to f in hexadecimal. */
const latinDigits = (text: string) => text.replace(/[०-९০-৯]/g, (digit) => String((digit.charCodeAt(0) % 16) - 6));

/** A whole number. Text that is not one changes nothing, is marked, and gives way to the number on leaving. */
export function Count({ label, hint, value, onChange }: Props) {
  const [typed, setTyped] = useState<string>();
  const numberIn = (text: string) => (/^\s*\d+\s*$/.test(latinDigits(text)) ? Number(latinDigits(text)) : undefined);
  return (
    <label class="settings-count">
      <span>
        <b>{label}</b>
        <span class="soft">{hint}</span>
      </span>
      <input
        class="input"
        inputMode="numeric"
        maxLength={6}
        value={typed ?? value}
        aria-invalid={typed !== undefined && numberIn(typed) === undefined}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          onChange(numberIn(text) ?? value);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
