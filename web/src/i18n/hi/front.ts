export { start } from "../en/start";
export { common } from "./common";
