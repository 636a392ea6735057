import "./invitation.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Invite } from "../engine/generated";
import { t } from "../i18n";
import { Button } from "../ui/button";
import { apiUrl, ask } from "./api";

const isLocal = (link: string) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);

/** This page's address, unless that is the machine's own: under `--lan` the server knows a better one. */
function useLink(table: string): { link: string; settled: boolean } {
  const own = new URL(`#/table/${table}`, location.origin + location.pathname).href;
  const [link, setLink] = useState(isLocal(own) ? undefined : own);
  useEffect(() => {
    if (link) return;
    ask<Invite>(`tables/${table}/invite`, { tries: 3 }).then(
      (invite) => setLink(invite.link),
      () => setLink(own),
    );
  }, [table]);
  return { link: link ?? own, settled: Boolean(link) };
}

/** Copies a field's text. Plain HTTP has no `navigator.clipboard`, but may have the older command. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** The three ways to a table: its link, its QR code and its short code. */
export function Invitation({ table, code }: { table: string; code: string }) {
  const words = t().online;
  const { link, settled } = useLink(table);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const canShare = "share" in navigator;
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(undefined), 3000) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  const copy = async () => field.current && setCopied(await copyFrom(field.current));
  const share = () =>
    navigator.share({ text: words.shareText, url: link }).catch((error) => {
      if (error.name !== "AbortError") void copy();
    });
  return (
    <div class="invitation stack">
      <input
        ref={field}
        class="input"
        readOnly
        aria-label={words.link}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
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
      <div class="invitation-nearby">
        <img src={apiUrl(`tables/${table}/qr`).href} alt={words.qr} width={132} height={132} />
        <p>
          <span class="soft">{words.orCode}</span>
          <b class="invitation-code" translate={false}>
            {code.slice(0, 3)} {code.slice(3)}
          </b>
        </p>
      </div>
      {settled && isLocal(link) && (
        <p class="soft">
          {words.localOnly} <code>carrom serve --lan</code>
        </p>
      )}
    </div>
  );
}
