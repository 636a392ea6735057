export { common } from "./common";
export { game } from "./game";
export { rulings } from "./rulings";
