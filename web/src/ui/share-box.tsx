import "./share-box.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button";

type TextField = HTMLInputElement | HTMLTextAreaElement;

interface Props {
  label: string;
  /** A link is what is shown and copied, and the text only goes along when it is shared. */
  data: { url?: string; text?: string };
  words: Record<"share" | "copy" | "copied" | "copyByHand", string>;
}

/** Copies a field's text. Plain HTTP has no `navigator.clipboard`, but may have the older command. */
async function copyFrom(field: TextField): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** Something to pass on, with the buttons that this browser has for that. */
export function ShareBox({ label, data, words }: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const canShare = "share" in navigator;
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(undefined), 3000) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  const copy = async () => field.current && setCopied(await copyFrom(field.current));
  const share = () =>
    navigator.share(data).catch((error) => {
      if (error.name !== "AbortError") void copy();
    });
  const shown = {
    ref: field,
    class: "input share-box",
    readOnly: true,
    "aria-label": label,
    onFocus: () => field.current?.select(),
  };
  return (
    <>
      {data.url ? <input {...shown} value={data.url} /> : <textarea {...shown} rows={4} value={data.text} />}
      <div class="actions" aria-live="polite">
        {canShare && (
          <Button kind="primary" icon="share" onClick={share}>
            {words.share}
          </Button>
        )}
        <Button kind={canShare ? "plain" : "primary"} icon={copied ? "check" : "copy"} onClick={copy}>
          {copied ? words.copied : words.copy}
        </Button>
      </div>
      {copied === false && <p role="alert">{words.copyByHand}</p>}
    </>
  );
}
