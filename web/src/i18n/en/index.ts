export { coach } from "./coach";
export { common } from "./common";
export { game } from "./game";
export { help } from "./help";
export { house } from "./house";
export { online } from "./online";
export { rulings } from "./rulings";
export { start } from "./start";
