import { t } from "../i18n";
import { remembered } from "../storage";
import { OneFieldForm } from "./one-field-form";

/** The name that the server last accepted from this browser. */
export const ownName = remembered("name", (stored) => (typeof stored === "string" ? stored : ""));

interface Props {
  action: string;
  initial?: string;
  onName(name: string): Promise<void>;
}

export function NameForm({ action, initial = ownName.peek(), onName }: Props) {
  const submit = async (typed: string) => {
    const name = typed.trim();
    await onName(name);
    ownName.value = name;
  };
  return (
    <OneFieldForm
      input={{ label: t().online.yourName, autocomplete: "nickname", autocapitalize: "words", dir: "auto" }}
      initial={initial}
      action={action}
      onSubmit={submit}
    >
      <p class="soft">{t().online.nameOnly}</p>
    </OneFieldForm>
  );
}
