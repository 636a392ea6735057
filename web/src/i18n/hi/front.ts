export { common } from "./common";
export { start } from "./start";
