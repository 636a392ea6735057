import { explain } from "../engine/errors";
import { notify } from "../ui/notices";

/** Makes a button's handler of a command, which says why if it fails. */
export const attempt = (command: () => Promise<unknown>) => () =>
  void command().catch((error) => notify(explain(error)));
